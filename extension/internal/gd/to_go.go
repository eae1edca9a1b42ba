package gd

import (
	"fmt"
	"slices"
)

// A script can make an Array or a Dictionary that holds itself, or that holds another so many times over that it
// unfolds to billions of values. So every conversion has a budget.
const (
	maxDepth  = 16
	maxValues = 10_000
	// maxListed is how long the outermost array may be in a result, such as a list of every node in a level.
	maxListed = 1 << 20
	// bytesPerValue is the length of text or bytes that counts as one value inside an array or dictionary.
	bytesPerValue = 256
)

var errTooLarge = fmt.Errorf("an Array or Dictionary that is over %d deep or has over %d values", maxDepth, maxValues)

// Value converts to Go: nil, bool, int64, float64, string, the types of values.go, Object, []byte, []any for other arrays,
// or map[string]any. Other kinds give nil. An Object is borrowed: a RefCounted one lives only while something holds it.
// An array or dictionary that is too deep or too large comes back with one element, an error that says so.
func (v Variant) Value() any {
	c := conversion{budget: maxValues + min(v.size(), maxListed)}
	switch value := c.convert(v, 0); {
	case c.budget >= 0:
		return value
	case v.kind == kindDictionary:
		return map[string]any{"": errTooLarge}
	default:
		return []any{errTooLarge}
	}
}

// argumentValue is Value for an argument from a script. It panics with errTooLarge, which thunk.contain reports.
func argumentValue(v Variant) any {
	c := conversion{budget: maxValues}
	value := c.convert(v, 0)
	if c.budget < 0 {
		panic(errTooLarge)
	}
	return value
}

// take converts v to Go and frees it.
func (v Variant) take() any {
	defer v.Free()
	return v.Value()
}

// Field converts an element of an array or dictionary to Go.
func (v Variant) Field(key any) any { return v.Get(key).take() }

// conversion has failed once its budget, a number of values, is below zero.
type conversion struct{ budget int }

func (c *conversion) convert(v Variant, depth int) any {
	if !v.kind.isContainer() {
		value := v.plainValue()
		if depth > 0 {
			c.budget -= byteLength(value) / bytesPerValue
		}
		return value
	}
	size := v.size()
	if c.budget -= size; c.budget < 0 || depth >= maxDepth {
		c.budget = -1
		return nil
	}
	if v.kind != kindDictionary {
		return c.elements(v, size, depth+1)
	}
	keys, values := Dictionary{v}.keysAndValues()
	defer keys.Free()
	defer values.Free()
	entries, converted := map[string]any{}, c.elements(values, size, depth+1)
	for i, key := range c.elements(keys, size, depth+1) {
		entries[fmt.Sprint(key)] = converted[i]
	}
	return entries
}

func (c *conversion) elements(array Variant, size, depth int) []any {
	elements := make([]any, size)
	for i := 0; i < size && c.budget >= 0; i++ {
		element := array.Get(i)
		elements[i] = c.convert(element, depth)
		element.Free()
	}
	return elements
}

func byteLength(value any) int {
	switch x := value.(type) {
	case string:
		return len(x)
	case []byte:
		return len(x)
	}
	return 0
}

// plainValue converts anything but a container.
func (v Variant) plainValue() any {
	s := borrowScratch()
	defer s.release()
	s.self = v
	switch v.kind {
	case kindBool:
		return inlineValue[bool](v)
	case kindInt:
		return inlineValue[int64](v)
	case kindFloat:
		return inlineValue[float64](v)
	case kindVector2:
		return inlineValue[Vector2](v)
	case kindVector3:
		return inlineValue[Vector3](v)
	case kindColor:
		return inlineValue[Color](v)
	case kindPlane:
		return inlineValue[Plane](v)
	case kindRID:
		return inlineValue[RID](v)
	case kindTransform:
		return *at[Transform](payload(addressOf(&s.self)))
	case kindObject:
		return v.Object()
	case kindString:
		return at[text](payload(addressOf(&s.self))).String()
	case kindName, kindNodePath:
		return construct(kindString, v).take()
	case kindBytes:
		return slices.Clone(v.Bytes())
	}
	return nil
}

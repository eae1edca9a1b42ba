package gd

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"unsafe"
)

// NewVariant converts a Go value: nil, bool, any integer or float, string, Name, NodePath, the types of values.go,
// Object, Variant, []byte, []string, []Vector3, []any, map[string]any, or a func(args ...Variant), which becomes a Callable.
func NewVariant(value any) Variant {
	switch x := value.(type) {
	case nil:
		return Variant{}
	case Variant:
		return x.Copy()
	case bool:
		return inlineVariant(kindBool, x)
	case Vector2:
		return inlineVariant(kindVector2, x)
	case Vector3:
		return inlineVariant(kindVector3, x)
	case Color:
		return inlineVariant(kindColor, x)
	case Plane:
		return inlineVariant(kindPlane, x)
	case RID:
		return inlineVariant(kindRID, x)
	case Transform:
		return variantAt(kindTransform, uintptr(unsafe.Pointer(&x)))
	case Object:
		return x.Variant()
	case string:
		t := newText(x)
		defer t.free()
		return variantAt(kindString, addressOf(t))
	case Name:
		return NewVariant(string(x)).into(kindName)
	case NodePath:
		return NewVariant(string(x)).into(kindNodePath)
	case []byte:
		return bytesVariant(x)
	case []any:
		return arrayVariant(x)
	case []string:
		return arrayVariant(x).into(kindStrings)
	case []Vector3:
		return arrayVariant(x).into(kindVectors)
	case map[string]any:
		dictionary := construct(kindDictionary)
		for _, key := range slices.Sorted(maps.Keys(x)) {
			dictionary.Set(key, x[key])
		}
		return dictionary
	case func(args ...Variant):
		return callableVariant(x)
	}
	switch number := reflect.ValueOf(value); {
	case number.CanInt():
		return Int(number.Int())
	case number.CanUint():
		return Int(int64(number.Uint()))
	case number.CanFloat():
		return Float(number.Float())
	}
	panic(fmt.Sprintf("a %T cannot be a Variant", value))
}

// into converts v to another kind, and frees v.
func (v Variant) into(k kind) Variant {
	defer v.Free()
	return construct(k, v)
}

func arrayVariant[T any](elements []T) Variant {
	array := construct(kindArray)
	array.Call("resize", len(elements))
	for i, element := range elements {
		array.Set(i, element)
	}
	return array
}

func bytesVariant(data []byte) Variant {
	bytes := construct(kindBytes)
	if len(data) > 0 {
		bytes.Call("resize", len(data))
		copy(view[byte](bytes, kindBytes, bytesIndex), data)
	}
	return bytes
}

// Value converts to Go: nil, bool, int64, float64, string, the types of values.go, Object, []byte, []any for other arrays,
// or map[string]any. Other kinds give nil. An Object is borrowed: a RefCounted one lives only while something holds it.
func (v Variant) Value() any {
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
		return slices.Clone(view[byte](v, kindBytes, bytesIndexConst))
	case kindDictionary:
		entries := map[string]any{}
		for _, key := range v.Call("keys").([]any) {
			entries[fmt.Sprint(key)] = v.Get(key).take()
		}
		return entries
	}
	if v.kind < kindArray {
		return nil
	}
	elements := make([]any, length(v.kind, payload(addressOf(&s.self))))
	for i := range elements {
		elements[i] = v.Get(i).take()
	}
	return elements
}

// take converts v to Go and frees it.
func (v Variant) take() any {
	defer v.Free()
	return v.Value()
}

// Field converts an element of an array or dictionary to Go.
func (v Variant) Field(key any) any { return v.Get(key).take() }

// Call calls a method by name, with arguments as for NewVariant and a result as from Value.
func (v Variant) Call(method string, args ...any) any { return v.CallVariant(method, args...).take() }

// CallVariant is Call for a result that must be kept alive.
func (v Variant) CallVariant(method string, args ...any) Variant {
	s := borrowScratch()
	defer s.release()
	s.self = v
	for i, arg := range args {
		s.args[i], s.pointers[i] = NewVariant(arg), addressOf(&s.args[i])
		defer s.args[i].Free()
	}
	variantCall.pass(addressOf(&s.self), nameAddress(method), addressOf(&s.pointers), uintptr(len(args)),
		addressOf(&s.result), addressOf(&s.failure))
	if s.failure.code != 0 {
		panic(fmt.Sprintf("Godot refused %s%v: %+v", method, args, s.failure))
	}
	return s.result
}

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
	s := borrowScratch()
	defer s.release()
	s.self = construct(kindBytes)
	setBytes(payload(addressOf(&s.self)), data)
	return s.self
}

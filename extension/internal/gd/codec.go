package gd

import (
	"fmt"
	"reflect"
	"slices"
)

// codec moves a Go type in and out of ptrcall's encoding.
type codec[V any] struct {
	kind  kind
	read  func(address uintptr) V
	write func(address uintptr, value V)
}

var (
	plainKinds = map[reflect.Type]kind{
		reflect.TypeFor[bool](): kindBool, reflect.TypeFor[float64](): kindFloat, reflect.TypeFor[RID](): kindRID,
		reflect.TypeFor[Vector2](): kindVector2, reflect.TypeFor[Vector3](): kindVector3,
		reflect.TypeFor[Color](): kindColor, reflect.TypeFor[Transform](): kindTransform,
	}
	convertedKinds = map[reflect.Type]kind{
		reflect.TypeFor[string](): kindString, reflect.TypeFor[NodePath](): kindNodePath,
		reflect.TypeFor[[]string](): kindStrings,
		reflect.TypeFor[[]any]():    kindArray, reflect.TypeFor[map[string]any](): kindDictionary,
	}
)

func codecFor[V any]() codec[V] {
	t := reflect.TypeFor[V]()
	if k, ok := plainKinds[t]; ok {
		return plainCodec[V](k)
	}
	if k, ok := convertedKinds[t]; ok {
		return convertedCodec[V](k)
	}
	if t.Kind() == reflect.Int64 {
		return plainCodec[V](kindInt)
	}
	for _, special := range []any{objectCodec, dictionaryCodec, bytesCodec} {
		if c, ok := special.(codec[V]); ok {
			return c
		}
	}
	panic(fmt.Sprintf("a %v cannot cross to a script", t))
}

func plainCodec[V any](k kind) codec[V] {
	return codec[V]{k, func(address uintptr) V { return *at[V](address) }, func(address uintptr, value V) { *at[V](address) = value }}
}

func convertedCodec[V any](k kind) codec[V] {
	return codec[V]{
		kind: k,
		read: func(address uintptr) V {
			v := variantAt(k, address)
			defer v.Free()
			value := argumentValue(v)
			if k == kindStrings {
				value = stringsOf(value.([]any))
			}
			return reflect.ValueOf(value).Convert(reflect.TypeFor[V]()).Interface().(V)
		},
		write: func(address uintptr, value V) {
			v := NewVariant(value)
			defer v.Free()
			assign(address, v)
		},
	}
}

func stringsOf(elements []any) []string {
	list := make([]string, len(elements))
	for i, element := range elements {
		list[i] = element.(string)
	}
	return list
}

// assign replaces the bare value at address, which is of v's kind.
func assign(address uintptr, v Variant) {
	s := borrowScratch()
	defer s.release()
	s.self = v
	s.pointers[0] = payload(addressOf(&s.self))
	kinds[v.kind].destroy.pass(address)
	kinds[v.kind].copy.pass(address, addressOf(&s.pointers))
}

var dictionaryCodec = codec[Dictionary]{
	kind:  kindDictionary,
	read:  func(address uintptr) Dictionary { return Dictionary{variantAt(kindDictionary, address)} },
	write: func(address uintptr, value Dictionary) { assign(address, value.Variant) },
}

var bytesCodec = codec[[]byte]{
	kind:  kindBytes,
	read:  func(address uintptr) []byte { return slices.Clone(bytesAt(address)) },
	write: setBytes,
}

var objectCodec = codec[Object]{
	kind: kindObject,
	read: func(address uintptr) Object {
		// GDScript passes a literal null as no pointer at all.
		if address == 0 {
			return 0
		}
		return *at[Object](address)
	},
	write: func(address uintptr, o Object) {
		if o != 0 && o.ID().refCounted() {
			refSetObject.pass(address, uintptr(o))
		} else {
			*at[Object](address) = o
		}
	},
}

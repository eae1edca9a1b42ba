package gd

import (
	"slices"
	"unsafe"
)

// Dictionary is a Godot Dictionary, shared with scripts. As an argument it belongs to the method, which must free it;
// as a result it is copied.
type Dictionary struct{ Variant }

var (
	dictionaryKeys   = bindBuiltin(kindDictionary, "keys", 4144163970)
	dictionaryValues = bindBuiltin(kindDictionary, "values", 4144163970)
)

// NewDictionary returns a dictionary, which the caller must free.
func NewDictionary(entries map[string]any) Dictionary { return Dictionary{NewVariant(entries)} }

// keysAndValues returns two Arrays, which the caller must free.
func (d Dictionary) keysAndValues() (keys, values Variant) {
	s := borrowScratch()
	defer s.release()
	// A Variant holds a Dictionary or an Array in itself, and Godot fills in an Array that is all zeroes.
	s.self, s.args[0], s.args[1] = d.Variant, Variant{kind: kindArray}, Variant{kind: kindArray}
	dictionaryKeys.pass(addressOf(&s.self.data), 0, addressOf(&s.args[0].data), 0)
	dictionaryValues.pass(addressOf(&s.self.data), 0, addressOf(&s.args[1].data), 0)
	return s.args[0], s.args[1]
}

// Hash changes with the dictionary's keys and values. It does not look inside those that are containers themselves,
// where Godot's own hash may never end, and of a huge dictionary it takes only the size.
func (d Dictionary) Hash() uint64 {
	size := d.size()
	if size == 0 || size > maxValues {
		return uint64(size)
	}
	keys, values := d.keysAndValues()
	defer keys.Free()
	defer values.Free()
	lists := [...][]Variant{keys.arrayView(size), values.arrayView(size)}
	nested := func(v Variant) bool { return v.kind.isContainer() }
	if !slices.ContainsFunc(lists[0], nested) && !slices.ContainsFunc(lists[1], nested) {
		return d.godotHash()
	}
	var hash uint64
	for _, list := range lists {
		for _, v := range list {
			if hash = hash*31 + uint64(v.kind); !nested(v) {
				hash += v.godotHash()
			}
		}
	}
	return hash
}

func (v Variant) godotHash() uint64 {
	s := borrowScratch()
	defer s.release()
	s.self = v
	return uint64(variantHash.pass(addressOf(&s.self)))
}

// arrayView views the elements of an Array of that size, until v is freed.
func (v Variant) arrayView(size int) []Variant {
	s := borrowScratch()
	defer s.release()
	s.self = v
	return unsafe.Slice(at[Variant](arrayIndex.pass(addressOf(&s.self.data), 0)), size)
}

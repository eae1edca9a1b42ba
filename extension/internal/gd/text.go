package gd

import (
	"sync"
	"unsafe"
)

// text is a Godot String, which its holder must free.
type text struct{ data uintptr }

func newText(s string) *text {
	t := new(text)
	stringFromUTF8.call(uintptr(unsafe.Pointer(t)), uintptr(unsafe.Pointer(cString(s))), uintptr(len(s)))
	return t
}

func (t *text) free() { kinds[kindString].destroy.call(uintptr(unsafe.Pointer(t))) }

func (t *text) String() string {
	size := stringToUTF8.call(uintptr(unsafe.Pointer(t)), 0, 0)
	buffer := make([]byte, size+1)
	stringToUTF8.call(uintptr(unsafe.Pointer(t)), uintptr(unsafe.Pointer(&buffer[0])), size)
	return string(buffer[:size])
}

// Name is a string that reaches Godot as a StringName.
type Name string

// NodePath is a string that reaches Godot as a NodePath.
type NodePath string

// stringName is Godot's StringName. Equal names have equal data.
type stringName struct{ data uintptr }

var names = struct {
	sync.RWMutex
	interned map[string]*stringName
}{interned: map[string]*stringName{}}

// intern returns a StringName that lives until Godot stops.
func intern(s string) *stringName {
	names.RLock()
	name := names.interned[s]
	names.RUnlock()
	if name != nil {
		return name
	}
	names.Lock()
	defer names.Unlock()
	if name = names.interned[s]; name == nil {
		name = new(stringName)
		nameFromUTF8.call(uintptr(unsafe.Pointer(name)), uintptr(unsafe.Pointer(cString(s))), uintptr(len(s)))
		names.interned[s] = name
	}
	return name
}

func nameAddress(s string) uintptr { return addressOf(intern(s)) }

func nameAt(address uintptr) string {
	v := variantAt(kindName, address)
	defer v.Free()
	return v.Value().(string)
}

func freeNames() {
	for _, name := range names.interned {
		kinds[kindName].destroy.call(addressOf(name))
	}
	clear(names.interned)
}

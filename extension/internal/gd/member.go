package gd

import (
	"fmt"
	"runtime"
	"strings"
	"unsafe"
)

// Usage is Godot's PropertyUsageFlags.
type Usage uint32

// The usages that this extension needs. A property with none is for scripts alone.
const (
	Stored      Usage = 2
	Shown       Usage = 4
	Exported          = Stored | Shown
	RefreshAll  Usage = 1 << 14
	usageIsEnum Usage = 1 << 16
	usageIsAny  Usage = 1 << 17
)

// Hint tells the inspector how to edit a property.
type Hint struct {
	id   uint32
	text string
}

// Range is a slider; extras is as for GDScript's @export_range, such as "or_greater,suffix:m".
func Range(low, high, step float64, extras string) Hint {
	return Hint{1, fmt.Sprintf("%v,%v,%f,%s", low, high, step, extras)}
}

// Choice is a drop-down list whose values count from 0.
func Choice(labels ...string) Hint { return Hint{2, strings.Join(labels, ",")} }

// ResourceOf is a slot for a resource of that class.
func ResourceOf(class string) Hint { return Hint{17, class} }

// RawHint is any other of Godot's PropertyHint values.
func RawHint(id uint32, text string) Hint { return Hint{id, text} }

type propertyInfo struct {
	kind        kind
	name, class uintptr
	hint        uint32
	hintText    uintptr
	usage       Usage
}

// noHint is an empty Godot String.
var noHint text

// describe reads a declaration such as "mode: SUCCController.CameraMode". Only objects and enums name their type.
func describe(declaration string, k kind) propertyInfo {
	name, class, _ := strings.Cut(declaration, ":")
	class = strings.TrimSpace(class)
	info := propertyInfo{kind: k, name: nameAddress(strings.TrimSpace(name)), class: nameAddress(class), hintText: addressOf(&noHint)}
	switch {
	case k == kindInt && class != "":
		info.usage = usageIsEnum
	case k == kindNil:
		info.usage = usageIsAny
	}
	return info
}

// Property registers a property with the methods get_NAME and set_NAME. A nil set makes it read-only.
func Property[T, V any](c Class[T], declaration string, usage Usage, hint Hint, get func(*T) V, set func(*T, V)) {
	name, class, _ := strings.Cut(declaration, ":")
	getter, setter := "get_"+name, ""
	Get0(c, getter+"() ->"+class, get)
	if set != nil {
		setter = "set_" + name
		Do1(c, setter+"("+declaration+")", set)
	}
	hintText := newText(hint.text)
	defer hintText.free()
	info := describe(declaration, codecFor[V]().kind)
	info.hint, info.hintText = hint.id, addressOf(hintText)
	info.usage |= usage
	registerProperty.call(library, nameAddress(c.name), uintptr(unsafe.Pointer(&info)), nameAddress(setter), nameAddress(getter))
}

// Group starts a group of properties in the inspector. An empty name ends it.
func (c *class) Group(name string) {
	title := newText(name)
	defer title.free()
	registerGroup.call(library, nameAddress(c.name), addressOf(title), addressOf(&noHint))
}

// Enum registers constants that count from 0.
func (c *class) Enum(name string, constants ...string) {
	for value, constant := range constants {
		registerConstant.call(library, nameAddress(c.name), nameAddress(name), nameAddress(constant), uintptr(value), 0)
	}
}

// Argument describes one argument of a signal.
type Argument struct{ info propertyInfo }

// Arg declares an argument of type V.
func Arg[V any](declaration string) Argument {
	return Argument{describe(declaration, codecFor[V]().kind)}
}

// Signal registers a signal.
func (c *class) Signal(name string, args ...Argument) {
	registerSignal.call(library, nameAddress(c.name), nameAddress(name), uintptr(unsafe.Pointer(unsafe.SliceData(args))), uintptr(len(args)))
	runtime.KeepAlive(args)
}

type virtualInfo struct {
	name                        uintptr
	flags                       uint32
	result                      propertyInfo
	resultMetadata              uint32
	argumentCount               uint32
	arguments, argumentMetadata uintptr
}

// Hook declares a method that returns a bool, for scripts to define. Object.Allows calls it.
func (c *class) Hook(name string) {
	info := &virtualInfo{name: nameAddress(name), flags: methodNormal | methodVirtual, result: describe("", kindBool)}
	registerVirtual.call(library, nameAddress(c.name), uintptr(unsafe.Pointer(info)))
}

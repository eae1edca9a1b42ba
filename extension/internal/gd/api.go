// Package gd binds Go to Godot's GDExtension C interface. It is the only code that uses cgo or unsafe.
//
// There are two ways to call the engine. Object.Call goes by name, takes plain Go values and allocates.
// The typed wrappers go through method binds and allocate nothing: use those in a tick.
//
// Where things are:
//
//   - Starting and stopping: lifecycle.go, resident.go, editor.go and errors.go.
//   - Godot's values: values.go, text.go, variant.go, dictionary.go, callable.go, to_variant.go and to_go.go.
//   - Declaring classes: class.go, member.go, method.go, override.go, revert.go, constant.go and shorthand.go.
//   - Helpers for our classes: guard.go, reference.go, relay.go and tree.go.
//   - Godot calling Go: dispatch.go and codec.go.
//   - Go calling Godot: api.go, call.go, ptrcall.go, batch.go, watch.go and memory.go.
//   - Typed wrappers: the other files, each named after the engine class or subject that it wraps.
package gd

// #include "shim.h"
import "C"

import (
	"slices"
	"unsafe"
)

// library is the token by which Godot knows this extension.
var library uintptr

// function is one entry of the GDExtension interface.
type function struct{ address uintptr }

var functions = map[string]*function{}

func declare(name string) *function {
	functions[name] = new(function)
	return functions[name]
}

// loadFunctions looks up every declared function, and returns the names of those that Godot lacks.
func loadFunctions(getProcAddress function) (missing []string) {
	for name, f := range functions {
		if f.address = getProcAddress.call(uintptr(unsafe.Pointer(cString(name)))); f.address == 0 {
			missing = append(missing, name)
		}
	}
	slices.Sort(missing)
	return missing
}

var (
	printError         = declare("print_error")
	variantCopy        = declare("variant_new_copy")
	variantDestroy     = declare("variant_destroy")
	variantCall        = declare("variant_call")
	variantConstruct   = declare("variant_construct")
	variantSet         = declare("variant_set")
	variantGet         = declare("variant_get")
	variantCanConvert  = declare("variant_can_convert_strict")
	variantFromType    = declare("get_variant_from_type_constructor")
	variantInternal    = declare("variant_get_ptr_internal_getter")
	variantDestructor  = declare("variant_get_ptr_destructor")
	variantBuiltin     = declare("variant_get_ptr_builtin_method")
	variantConstructor = declare("variant_get_ptr_constructor")
	stringFromUTF8     = declare("string_new_with_utf8_chars_and_len2")
	stringToUTF8       = declare("string_to_utf8_chars")
	nameFromUTF8       = declare("string_name_new_with_utf8_chars_and_len")
	bytesIndex         = declare("packed_byte_array_operator_index")
	bytesIndexConst    = declare("packed_byte_array_operator_index_const")
	intsIndexConst     = declare("packed_int32_array_operator_index_const")
	classTag           = declare("classdb_get_class_tag")
	castTo             = declare("object_cast_to")
	floatsIndexConst   = declare("packed_float32_array_operator_index_const")
	vectorsIndexConst  = declare("packed_vector3_array_operator_index_const")
	arrayIndex         = declare("array_operator_index_const")
	dictionaryIndex    = declare("dictionary_operator_index_const")
	methodBind         = declare("classdb_get_method_bind")
	methodPtrcall      = declare("object_method_bind_ptrcall")
	methodCall         = declare("object_method_bind_call")
	getSingleton       = declare("global_get_singleton")
	objectConstruct    = declare("classdb_construct_object2")
	objectDestroy      = declare("object_destroy")
	objectSetInstance  = declare("object_set_instance")
	objectFromID       = declare("object_get_instance_from_id")
	objectID           = declare("object_get_instance_id")
	hasScriptMethod    = declare("object_has_script_method")
	callScriptMethod   = declare("object_call_script_method")
	refSetObject       = declare("ref_set_object")
	callableCreate     = declare("callable_custom_create2")
	scriptCreate       = declare("script_instance_create3")
	scriptAttach       = declare("object_set_script_instance")
	registerClass      = declare("classdb_register_extension_class5")
	registerMethod     = declare("classdb_register_extension_class_method")
	registerVirtual    = declare("classdb_register_extension_class_virtual_method")
	registerConstant   = declare("classdb_register_extension_class_integer_constant")
	registerProperty   = declare("classdb_register_extension_class_property")
	registerGroup      = declare("classdb_register_extension_class_property_group")
	registerSignal     = declare("classdb_register_extension_class_signal")
	unregisterClass    = declare("classdb_unregister_extension_class")
	registerLoopHooks  = declare("register_main_loop_callbacks")
	loadHelp           = declare("editor_help_load_xml_from_utf8_chars_and_len")
	variantHash        = declare("variant_hash")
)

// call calls the function with arguments that may be Go pointers. One that is converted in the argument list is moved
// to the heap and kept alive, so this allocates.
//
//go:uintptrescapes
func (f *function) call(args ...uintptr) uintptr { return f.pass(args...) }

// pass calls the function with up to six integers, or addresses that are Godot's or already on the heap.
func (f *function) pass(args ...uintptr) uintptr {
	var a [6]C.word
	for i, arg := range args {
		a[i] = C.word(arg)
	}
	return uintptr(C.gd_invoke(C.word(f.address), a[0], a[1], a[2], a[3], a[4], a[5]))
}

// isTrue reads a C bool, of which only the low byte is defined.
func isTrue(result uintptr) bool { return uint8(result) != 0 }

package gd

import "os"

// This is added to package gd by an overlay. It makes the library ask for something that Godot does not have, which is
// how a later Godot would look to it.
func init() {
	switch os.Getenv("LACKING") {
	case "function":
		declare("no_such_function")
	case "method":
		bind("Node", "no_such_method", 1)
	case "field":
		getWallNormal.name = "get_scale"
	case "position":
		getPositionDelta.name = "get_scale"
	}
}

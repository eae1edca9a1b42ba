// Package trenchbroom tests the map entities with the real func_godot, of which $FUNC_GODOT names a checkout.
package trenchbroom

package level

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
)

// Jolt keeps a transform in parts, and gives it back rounded. The node still has it as it was given, and as Godot Physics
// gives it back. Taking that makes a tick the same under both.

// unroundedPlacement is for a body that has just been read.
func (b *body) unroundedPlacement() gd.Transform {
	if b.mode != gd.Static || b.origin == fromServer || !underJolt() {
		return b.placement
	}
	return unrounded(b.placement, b.node.GlobalTransform(nil))
}

// unroundedLocal takes the shape's transform as the physics server has it.
func (h shapeOwner) unroundedLocal(local gd.Transform) gd.Transform {
	if h.node == 0 || local.Basis == gd.Translation(gd.Vector3{}).Basis || !underJolt() {
		return local
	}
	return unrounded(local, h.node.ShapeTransform(h.index))
}

// unrounded is the server's if the two really differ, as when a script has gone past the node.
func unrounded(server, node gd.Transform) gd.Transform {
	// A basis that was typed into a scene has five digits, and Jolt squares it up.
	const basisRounding, originRounding, millimetre = 1e-4, 1e-6, 1e-3
	differs := func(a, b gd.Vector3, relative, absolute float64) bool {
		return !(units.Widen(a).Sub(units.Widen(b)).Length() <= relative*units.Widen(a).Length()+absolute)
	}
	for i := range server.Basis {
		if differs(server.Basis[i], node.Basis[i], basisRounding, 0) {
			return server
		}
	}
	if differs(server.Origin, node.Origin, originRounding, millimetre) {
		return server
	}
	return node
}

package camera

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
)

// mountedPose is the eye of a player that follows its parent. turn is how far the aim is to the left of the node.
// The node's own rotation is taken as it is now, since interpolating it would delay the mouse.
func mountedPose(node gd.Object, eye, turn, pitch float64) view.Pose {
	basis := units.WidenBasis(node.LocalTransform().Basis)
	if parent := node.SpatialParent(); parent != 0 {
		basis = view.Multiply(units.WidenBasis(parent.DrawnTransform().Basis), basis)
	}
	return view.Pose{Feet: units.Widen(node.DrawnTransform().Origin), Eye: eye, Yaw: turn, Pitch: pitch}.MountedOn(basis)
}

package camera

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
)

// playerBody is the node that shows a camera's player to others, and in third person.
type playerBody struct {
	path gd.NodePath
	node gd.ID
	fit  bool
	veil veil
	report.Complaints
}

// The size, in metres, at which a body is modelled: the hull of Half-Life's player.
const bodyWidth, bodyHeight = 32 / units.PerMeter, 72 / units.PerMeter

func (b *playerBody) find(camera gd.Object) {
	b.veil.lift(camera)
	b.node = 0
	node := camera.Ask("get_node_or_null", b.path)
	// A path to nothing is fine: deleting the body is how to do without one.
	if node == 0 {
		return
	}
	if !node.Is("Node3D") || node == camera || node.Call("is_ancestor_of", camera) == true {
		b.Complain("body", "body cannot be %q, so there is none. To fix it: pick a Node3D beside the camera, under the SUCCController.", b.path)
		return
	}
	b.Withdraw("body")
	b.node = node.ID()
}

func (b *playerBody) detach(detached bool) {
	if node := b.node.Object(); node != 0 {
		detachFromParent(node, detached)
	}
}

func (b *playerBody) place(c Character, pose view.Pose) {
	node := b.node.Object()
	if node == 0 {
		return
	}
	basis := pose.BodyBasis()
	if b.fit {
		width, height := c.Player().Size()
		basis = view.Multiply(basis, [3]units.Point{{X: width / bodyWidth}, {Y: height / bodyHeight}, {Z: width / bodyWidth}})
	}
	node.SetLocalTransform(transformOf(basis, pose.Feet))
}

// hide concerns that camera alone.
func (b *playerBody) hide(camera gd.Object, hidden bool) {
	if node := b.node.Object(); node != 0 && hidden {
		b.veil.draw(camera, node)
	} else {
		b.veil.lift(camera)
	}
}

package camera

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
)

// playerBody is the node that shows a camera's player to others, and in third person.
type playerBody struct {
	path        gd.NodePath
	node        gd.ID
	fit, hidden bool
	report.Complaints
}

// The size, in metres, at which a body is modelled: the hull of Half-Life's player.
const bodyWidth, bodyHeight = 32 / units.PerMeter, 72 / units.PerMeter

func (b *playerBody) find(camera gd.Object) {
	b.hide(false)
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

func (b *playerBody) place(c Character, feet units.Point, yaw float64) {
	node := b.node.Object()
	if node == 0 {
		return
	}
	t := gd.Translation(units.Narrow[gd.Vector3](feet))
	if b.fit {
		width, height := c.Player().Size()
		t.Basis[0].X, t.Basis[1].Y, t.Basis[2].Z = float32(width/bodyWidth), float32(height/bodyHeight), float32(width/bodyWidth)
	}
	t.Basis = units.Yawed(t.Basis, yaw)
	node.SetLocalTransform(t)
}

// hide writes only a change, so that a script may hide the body too.
func (b *playerBody) hide(hidden bool) {
	if node := b.node.Object(); node != 0 && hidden != b.hidden {
		b.hidden = hidden
		node.Call("set_visible", !hidden)
	}
}

package character

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
)

// hullShape is the box by which areas, rays and other bodies see a character. Each has its own, and no node for it.
type hullShape struct {
	body          gd.Object
	owner         int64
	box           gd.Variant
	width, height float64
	// inset is how much smaller the box is than the hull, on each side.
	inset float64
	// yaw is that of the body on the physics server. The box is turned back by as much, so it stays upright.
	yaw float64
	// tickYaw is the player's at the last tick, which may have been turningInOpen.
	tickYaw       float64
	turningInOpen bool
}

func (h *hullShape) attach(body gd.Object) {
	h.body, h.box = body, gd.New("BoxShape3D").Variant()
	h.owner = body.Call("create_shape_owner", body).(int64)
	body.Call("shape_owner_add_shape", h.owner, h.box)
}

// fit takes metres, and reports whether the size changed. The box stands on the node's origin.
func (h *hullShape) fit(width, height float64) bool {
	resized := width != h.width || height != h.height
	if resized {
		h.width, h.height = width, height
		h.resize()
		h.place()
	}
	return resized
}

func (h *hullShape) resize() {
	h.box.Object().SetBoxSize(hullSize(h.width-2*h.inset, h.height-2*h.inset))
}

func (h *hullShape) place() {
	t := gd.Translation(gd.Vector3{Y: float32(h.height / 2)})
	t.Basis = units.Yawed(t.Basis, -h.yaw)
	h.body.SetOwnerTransform(h.owner, t)
}

// keepClear makes the box a little smaller while a prop is near. The physics engine looks 2 cm ahead for contacts,
// and would shove the prop with the whole speed of a box that only passes by.
func (h *hullShape) keepClear(propNear bool) {
	const lookAhead = 0.03
	inset := 0.0
	if propNear {
		inset = min(lookAhead, h.width/8, h.height/8)
	}
	if inset != h.inset {
		h.inset = inset
		h.resize()
	}
}

// setTurningInOpen also spares a script's turns their call into Go.
func (h *hullShape) setTurningInOpen(turning bool) {
	if turning == h.turningInOpen {
		return
	}
	if h.turningInOpen = turning; turning {
		h.body.Ignore(gd.LocalTransformChanged)
	} else {
		h.body.Ignore(0)
	}
}

func (h *hullShape) free() { h.box.Free() }

// alignHull makes test_move() and move_and_collide(), which turn the box with the node, meet the upright hull.
// That costs an eighth of a tick, so it waits while the player keeps turning in the open.
// It also waits beside a prop, which the physics engine would shove with the turn.
func (c *Controller) alignHull(yaw float64) (turned bool) {
	if yaw == c.hull.yaw || c.hull.turningInOpen || c.player.PropNear || c.Mounted() {
		return false
	}
	c.hull.yaw = yaw
	c.hull.place()
	c.node.link.TurnBody(units.Yawed(gd.Translation(gd.Vector3{}).Basis, yaw))
	return true
}

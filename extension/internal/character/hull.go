package character

import "succ/extension/internal/gd"

// hullShape is the box by which areas, rays and other bodies see a character. Each has its own, and no node for it.
type hullShape struct {
	body          gd.Object
	owner         int64
	box           gd.Variant
	width, height float64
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
		h.box.Object().SetBoxSize(hullSize(width, height))
		h.body.SetOwnerTransform(h.owner, gd.Translation(gd.Vector3{Y: float32(height / 2)}))
	}
	return resized
}

func (h *hullShape) free() { h.box.Free() }

package camera

import (
	"fmt"
	"slices"

	"succ/extension/internal/gd"
)

// veil hides a body from one camera. It moves the body's meshes to a render layer that only this camera leaves out.
// Godot draws no shadow for what a camera leaves out, so each mesh gets a twin that casts one.
type veil struct {
	drawn bool
	// layer is the layer's bit, or 0 if none was free. cullMask is the camera's without it.
	layer, cullMask int64
	meshes          []veiledMesh
	// watched are the nodes of the body, any of which may gain or lose a child, and so set stale.
	watched []gd.ID
	stale   bool
	onStale gd.Variant
}

type veiledMesh struct {
	node, twin gd.ID
	base       gd.RID
}

// layersTaken are the bits of every veil that is drawn.
var layersTaken int64

// freeLayer is the highest of a mask's layers that neither another veil nor the project, by naming it, has a use for.
func freeLayer(mask int64) int64 {
	const layers = 20
	for number := layers; number > 1; number-- {
		name := gd.Singleton("ProjectSettings").Call("get_setting", fmt.Sprint("layer_names/3d_render/layer_", number), "")
		if bit := int64(1) << (number - 1); mask&^layersTaken&bit != 0 && name == "" {
			return bit
		}
	}
	return 0
}

// draw hides the body, and keeps up with changes to it.
func (v *veil) draw(camera, body gd.Object) {
	if v.stale {
		// A twin's coming and going sets it too.
		v.stale = !slices.Equal(v.watched, subtree(nil, body))
	}
	if v.drawn && v.holds(camera) {
		for i := range v.meshes {
			v.meshes[i].followBase()
		}
		return
	}
	v.lift(camera)
	mask := camera.CullMask()
	v.drawn, v.layer = true, freeLayer(mask)
	layersTaken, v.cullMask = layersTaken|v.layer, mask&^v.layer
	borrow(camera, "cull_mask", v.cullMask)
	v.onStale = gd.NewVariant(func(...gd.Variant) { v.stale = true })
	v.watched = subtree(nil, body)
	for _, id := range v.watched {
		v.cover(id.Object())
	}
	v.stale = false
}

func (v *veil) holds(camera gd.Object) bool {
	return !v.stale && camera.CullMask() == v.cullMask && !slices.ContainsFunc(v.meshes, func(m veiledMesh) bool {
		node := m.node.Object()
		return node == 0 || node.VisualLayers() != v.layer
	})
}

func (v *veil) cover(node gd.Object) {
	// What the game has put on layers that the camera leaves out is hidden already.
	if node.Is("GeometryInstance3D") && node.VisualLayers()&(v.cullMask|v.layer) != 0 {
		v.meshes = append(v.meshes, veiledMesh{node: node.ID(), twin: addShadowTwin(node)})
		v.meshes[len(v.meshes)-1].followBase()
		borrow(node, "layers", v.layer)
	}
	node.Call("connect", "child_order_changed", v.onStale)
}

// subtree appends a node and all below it, but no internal ones.
func subtree(list []gd.ID, node gd.Object) []gd.ID {
	list = append(list, node.ID())
	for _, child := range node.Objects("get_children") {
		list = subtree(list, child)
	}
	return list
}

func addShadowTwin(node gd.Object) gd.ID {
	const shadowsOff, shadowsOnly = int64(0), 3
	if node.Call("get", "cast_shadow") == shadowsOff {
		return 0
	}
	twin := gd.New("MeshInstance3D")
	if node.Is("MeshInstance3D") {
		twin.Call("set_skin", node.Call("get_skin"))
		if skeleton := node.Ask("get_node_or_null", node.Call("get_skeleton_path")); skeleton.Is("Skeleton3D") {
			twin.Call("set_skeleton_path", gd.NodePath(fmt.Sprint("../", node.Call("get_path_to", skeleton))))
		}
	}
	twin.Call("set_material_override", node.Call("get_material_override"))
	twin.Call("set_layer_mask", node.VisualLayers())
	twin.Call("set_cast_shadows_setting", shadowsOnly)
	node.AddInternalChild(twin)
	return twin.ID()
}

// followBase gives the twin whatever the node now draws.
func (m *veiledMesh) followBase() {
	node := m.node.Object()
	base := node.VisualBase()
	if base == m.base {
		return
	}
	m.base = base
	switch twin := m.twin.Object(); {
	case twin == 0:
	case node.Is("MeshInstance3D"):
		twin.Call("set_mesh", node.Call("get_mesh"))
	default:
		twin.Call("set_base", base)
	}
}

// lift shows the body again. It keeps any layers and cull mask that a script has set meanwhile.
func (v *veil) lift(camera gd.Object) {
	if !v.drawn {
		return
	}
	for _, id := range v.watched {
		if node := id.Object(); node != 0 {
			node.Call("disconnect", "child_order_changed", v.onStale)
		}
	}
	for _, m := range v.meshes {
		if node := m.node.Object(); node != 0 {
			if node.VisualLayers() == v.layer {
				giveBack(node, "layers")
			}
			forgive(node, "layers")
		}
		if twin := m.twin.Object(); twin != 0 {
			twin.Call("hide")
			twin.Call("queue_free")
		}
	}
	camera.Call("set_cull_mask", camera.CullMask()|v.layer)
	forgive(camera, "cull_mask")
	layersTaken &^= v.layer
	v.onStale.Free()
	*v = veil{}
}

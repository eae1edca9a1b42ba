package level

import (
	"sync"

	"succ/extension/internal/gd"
	"succ/pmove/collide"
)

// preloadTriangles is the size from which converting a mesh at first touch could be felt.
const preloadTriangles = 20_000

var preloading sync.Once

// Preload converts the large meshes in a SceneTree now, and later ones as they are added, so that none stalls play.
// It finds the areas that may override gravity likewise. Call it without the Lock.
func Preload(tree gd.Object) {
	preloading.Do(func() {
		for _, node := range tree.Call("get_root").(gd.Object).Call("find_children", "*", "CollisionShape3D", true, false).([]any) {
			preloadNode(node.(gd.Object))
		}
		for _, node := range tree.Ask("get_root").Objects("find_children", "*", "Area3D", true, false) {
			noteArea(node)
		}
		tree.Call("connect", "node_added", func(args ...gd.Variant) {
			if node := args[0].Object(); node.Is("CollisionShape3D") {
				preloadNode(node)
				awaitShape(node)
			} else if node.Is("Area3D") {
				noteArea(node)
			}
		})
	})
}

// awaitShape looks again at the end of the frame if a script has added the node before giving it a shape.
func awaitShape(node gd.Object) {
	if resource, _ := node.Call("get_shape").(gd.Object); resource == 0 {
		id := node.ID()
		gd.Later(func() { preloadNode(id.Object()) })
	}
}

func preloadNode(node gd.Object) {
	if node == 0 {
		return
	}
	resource, _ := node.Call("get_shape").(gd.Object)
	if !resource.Is("ConcavePolygonShape3D") {
		return
	}
	faces := resource.CallVariant("get_faces")
	defer faces.Free()
	if len(gd.Elements[collide.Vec3](faces)) >= 3*preloadTriangles {
		rid := resource.Call("get_rid").(gd.RID)
		Lock.Lock()
		defer Lock.Unlock()
		shapeFor(rid, shapeOwner{}, nil).geometry(false, collide.NewMesh)
	}
}

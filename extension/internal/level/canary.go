package level

import (
	"sync"

	"succ/extension/internal/gd"
)

// canary tells when a shape has changed or been freed. The server signals neither, and comparing a mesh's data would
// copy all of it under Godot Physics. But both physics engines wake a body when its shape changes, and take a freed
// shape off it. So each shape is given to a sleeping rigid body that is never simulated.
type canary struct{ body gd.Body }

// canarySpace is where canaries live. Jolt's wake with no space, and a space would count them against its limit
// on bodies. Godot Physics' wake only in one.
var canarySpace = sync.OnceValue(func() gd.RID {
	server := gd.Physics()
	shape := server.Call("sphere_shape_create").(gd.RID)
	defer freeRID(shape)
	server.Call("shape_set_data", shape, 1.0)
	trial := canaryIn(0, shape)
	server.Call("shape_set_data", shape, 2.0)
	if trial.woke(nil) {
		trial.free()
		return 0
	}
	space := server.Call("space_create").(gd.RID)
	server.Call("body_set_space", gd.RID(trial.body), space)
	flusher = trial.body
	atExit(func() {
		trial.free()
		freeRID(space)
	})
	return space
})

// flusher is a spare body under Godot Physics, and 0 under Jolt.
var flusher gd.Body

// flushShapes makes Godot Physics finish adding and enabling shapes now. It would wait for its next step,
// but does it before any impulse.
func flushShapes() {
	if flusher != 0 {
		flusher.ApplyImpulse(gd.Vector3{}, gd.Vector3{})
	}
}

func canaryIn(space gd.RID, shapes ...gd.RID) canary {
	server := gd.Physics()
	c := canary{gd.Body(server.Call("body_create").(gd.RID))}
	for _, shape := range shapes {
		c.body.AddDisabledShape(shape)
	}
	if space != 0 {
		server.Call("body_set_space", gd.RID(c.body), space)
	}
	c.sleep()
	return c
}

func (c canary) sleep() {
	flushShapes() // later, it would wake the body
	c.body.Sleep()
}

func (c canary) woke(w *gd.Watch) bool { return !c.body.Sleeping(w) }

func (c canary) shapeFreed() bool { return c.body.ShapeCount(nil) == 0 }

func (c canary) free() { freeRID(gd.RID(c.body)) }

func freeRID(rid gd.RID) { gd.Physics().Call("free_rid", rid) }

package ghost

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/run"
)

// eyes is the camera that looks through a ghost's.
type eyes struct {
	wanted bool
	// camera is there only while it is in use. before is the one that it took the view from.
	camera, before gd.ID
}

func (e *eyes) show(ghost gd.Object, pose *run.Pose, hasRun bool) {
	if !e.wanted || !hasRun {
		e.close()
		return
	}
	if e.camera.Object() == 0 {
		e.open(ghost)
	}
	if camera := e.camera.Object(); camera != 0 {
		camera.SetGlobalTransform(transformOf(pose.Basis(), pose.Position()))
	}
}

func (e *eyes) open(ghost gd.Object) {
	camera := gd.New("Camera3D")
	e.camera, e.before = camera.ID(), 0
	if before := ghost.NodeViewport().Ask("get_camera_3d"); before != 0 {
		e.before = before.ID()
		for _, lens := range [...]string{"fov", "near", "far", "keep_aspect"} {
			camera.Call("set", lens, before.Call("get", lens))
		}
	}
	ghost.AddInternalChild(camera)
	camera.Call("make_current")
}

// close gives the view back, unless another camera has taken it meanwhile.
func (e *eyes) close() {
	camera := e.camera.Object()
	if e.camera = 0; camera == 0 {
		return
	}
	if camera.Call("is_current") == true {
		if before := e.before.Object(); before != 0 {
			before.Call("make_current")
		} else {
			camera.Call("clear_current", true)
		}
	}
	camera.Call("queue_free")
}

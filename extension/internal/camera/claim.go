package camera

import (
	"slices"

	"succ/extension/internal/gd"
)

// waiting has the local players' cameras that sleep because another local player has their viewport.
var waiting []*camera

// wakeWaiting must follow whatever may end a local player's hold on the view.
func wakeWaiting() {
	woken := waiting
	waiting = nil
	for _, cam := range woken {
		cam.waits = false
		cam.review()
	}
}

func (cam *camera) stopWaiting() {
	if cam.waits {
		cam.waits, waiting = false, slices.DeleteFunc(waiting, func(other *camera) bool { return other == cam })
	}
}

func (cam *camera) currentCamera() gd.Object { return cam.object.NodeViewport().Ask("get_camera_3d") }

func (cam *camera) noteRival() {
	if cam.rival = 0; cam.character != nil {
		if current := cam.currentCamera(); current != 0 {
			cam.rival = current.ID()
		}
	}
}

// chooseCurrent runs a frame after a character is added, by when it has been given its command or its authority.
func (cam *camera) chooseCurrent() {
	c := cam.character
	if c == nil || !cam.autoCurrent {
		return
	}
	if !cam.claimed && !cam.waits && c.Listens() {
		cam.claim()
	}
	authority := c.Owned()
	if !authority && cam.mayYield && cam.current {
		cam.yield()
	}
	cam.mayYield = authority
}

// claim waits while another local player has the view, and gives up if a script has since picked a camera of its own.
func (cam *camera) claim() {
	current := cam.currentCamera()
	other := gd.Instance[camera](current)
	if other != nil && other != cam && other.character != nil && other.character.Listens() {
		cam.waits, waiting = true, append(waiting, cam)
		cam.review()
		return
	}
	if cam.claimed = true; current == 0 || other != nil || current.ID() == cam.rival {
		cam.object.Call("make_current")
	}
}

// yield passes the view on, but not to another remote player.
func (cam *camera) yield() {
	cam.object.Call("clear_current", true)
	if next := gd.Instance[camera](cam.currentCamera()); next != nil && next.character != nil && !next.character.Owned() {
		next.object.Call("clear_current", false)
	}
}

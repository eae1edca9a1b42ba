// Command extension is the GDExtension library: the SUCC classes, built with -buildmode=c-shared.
package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
)

func init() {
	gd.Main(gd.Extension{Register: register, Editor: setUpEditor, Frame: func() { withLevel(level.EndFrame) }})
}

func register() {
	gd.AtExit(level.Shutdown)
	registerConfig()
	registerInput()
	registerMoveState()
	registerVolume()
	registerController()
	registerCamera()
	registerNetworking()
	registerHUD()
}

// withLevel runs f under the level's lock. f must not run a script, nor move a node.
func withLevel(f func()) {
	level.Lock.Lock()
	defer level.Lock.Unlock()
	f()
}

func spaceOf(node gd.Object) gd.RID {
	return node.Call("get_world_3d").(gd.Object).Call("get_space").(gd.RID)
}

func main() {}

// Command extension is the GDExtension library: the SUCC classes, built with -buildmode=c-shared.
package main

import (
	"succ/extension/internal/camera"
	"succ/extension/internal/character"
	"succ/extension/internal/config/resource"
	"succ/extension/internal/editor"
	"succ/extension/internal/gd"
	"succ/extension/internal/ghost"
	"succ/extension/internal/hud"
	"succ/extension/internal/level"
	"succ/extension/internal/netplay"
	"succ/extension/internal/timer"
	"succ/extension/internal/volume"
)

func init() {
	gd.Main(gd.Extension{Register: register, Editor: editor.SetUp, Frame: func() { level.With(level.EndFrame) }})
}

func register() {
	gd.AtExit(level.Shutdown)
	gd.RegisterRelay()
	resource.Register()
	volume.Register()
	character.Register()
	camera.Register()
	netplay.Register()
	hud.Register()
	timer.Register()
	ghost.Register()
}

func main() {}

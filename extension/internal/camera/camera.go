// Package camera is SUCCCamera, and the eye that it looks through.
package camera

import (
	"slices"

	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
)

// Character is what an eye belongs to.
type Character interface {
	Node() gd.Object
	Guard() *gd.Guard
	Rules() *config.Rules
	Player() *player.Player
	Eye() *Eye
	ThirdPerson() bool
	// Mounted is true while it follows its parent, and runs no ticks.
	Mounted() bool
	Replaying() bool
	// Owned is true on the peer whose input moves it.
	Owned() bool
	// Listens reports whether the person at this machine plays it.
	Listens() bool
	// Aim takes up any move of the node, and returns where the character looks. steered is set if that is the local player's doing.
	Aim() (yaw, pitch float64, steered bool)
}

// camera is SUCCCamera. It is awake while it is current, or its player is the local one or on a rollback addon's clock.
// A bot's costs nothing.
type camera struct {
	object gd.Object
	// character is the nearest controller above it, while it is in a running scene.
	character Character
	relay     *gd.Relay
	boom      boom
	body      playerBody

	autoCurrent    bool
	current, awake bool
	// A local player's camera is due one claim to the view. rival was current when it came due.
	due, claimed, waits bool
	rival               gd.ID
	// mayYield is false for a remote player's camera that was made current on purpose, to spectate.
	mayYield bool
}

// Register declares the class.
func Register() {
	class := gd.NewClass("SUCCCamera", "Camera3D", func(o gd.Object) *camera {
		return &camera{object: o, autoCurrent: true, body: playerBody{fit: true, Complaints: report.Complaints{Object: o}}}
	})
	gd.Flag(class, "auto_current", func(cam *camera) *bool { return &cam.autoCurrent })
	gd.Property(class, "body", gd.Exported, gd.PathTo("Node3D"),
		func(cam *camera) gd.NodePath { return cam.body.path }, func(cam *camera, path gd.NodePath) {
			cam.body.path = path
			cam.findBody()
		})
	gd.Property(class, "fit_body", gd.Exported, gd.Hint{},
		func(cam *camera) bool { return cam.body.fit }, func(cam *camera, fit bool) {
			cam.body.fit = fit
			cam.rest()
		})
	gd.OverrideGet0(class, "_get_configuration_warnings", func(cam *camera) []string {
		if gd.FindAbove[Character](cam.object) == nil {
			return []string{"This camera has no player to follow. Make it a child of a SUCCController."}
		}
		return []string{}
	})
}

func (cam *camera) Notify(what gd.Notification) {
	switch what {
	case gd.EnterTree:
		cam.object.Ignore(gd.TransformChanged)
		cam.attach()
	case gd.EnterWorld:
		cam.boom.space = cam.object.Space()
	case gd.ExitWorld:
		cam.boom.space = 0
	case gd.Ready:
		cam.noteRival()
		cam.findBody()
	case gd.ExitTree:
		cam.detach()
	case gd.BecameCurrent, gd.LostCurrent:
		cam.current = what == gd.BecameCurrent
		cam.stopWaiting()
		cam.review()
		if cam.show(); !cam.current {
			wakeWaiting()
		}
	}
}

func (cam *camera) Freed() { cam.boom.free() }

func (cam *camera) attach() {
	c := gd.FindAbove[Character](cam.object)
	if c == nil || gd.InEditor() {
		return
	}
	if !cam.relay.Alive() {
		// After the controls and before scripts, so that _process sees this frame's view.
		const priority = -1000
		cam.relay = gd.NewRelay(cam.object, priority, cam, nil)
	}
	cam.character, cam.due, cam.claimed, cam.mayYield = c, false, false, cam.current
	c.Eye().cameras = append(c.Eye().cameras, cam)
	cam.review()
	cam.followMoves(cam.awake)
}

func (cam *camera) detach() {
	if c := cam.character; c != nil {
		cam.stopWaiting()
		cam.setAwake(false)
		cam.followMoves(true)
		c.Eye().cameras = slices.DeleteFunc(slices.Clone(c.Eye().cameras), func(other *camera) bool { return other == cam })
		cam.character = nil
	}
}

func (cam *camera) findBody() {
	if cam.character != nil {
		cam.body.detach(false)
		cam.body.find(cam.object)
		cam.body.detach(cam.awake)
		cam.rest()
		cam.show()
	}
}

// review follows a change of the current camera, or of who the local player is.
func (cam *camera) review() {
	if cam.character == nil {
		return
	}
	local := cam.character.Eye().local
	if !local {
		cam.stopWaiting()
		if cam.claimed, cam.due = false, false; cam.current {
			wakeWaiting()
		}
	} else if !cam.due {
		cam.due = true
		cam.noteRival()
	}
	cam.setAwake(local && !cam.waits || cam.current || cam.character.Eye().clock.on)
}

func (cam *camera) setAwake(awake bool) {
	if awake == cam.awake {
		return
	}
	cam.awake = awake
	cam.relay.Turn(awake)
	cam.followMoves(awake)
	cam.boom.cut()
	detachFromParent(cam.object, awake)
	cam.body.detach(awake)
	// A copy does not take the view, unless it is a local player's too.
	if forgive(cam.object, "current"); awake && cam.autoCurrent {
		owe(cam.object, "current", false)
	}
	cam.rest()
}

// followMoves spares Godot from passing each move of a sleeping camera to the renderer. A script may want to hear of them.
func (cam *camera) followMoves(on bool) {
	cam.object.Call("set_notify_transform", on || cam.object.Ask("get_script") != 0)
}

func (cam *camera) PhysicsFrame() {
	cam.chooseCurrent()
	if gd.ThreadedPhysics() {
		cam.boom.relax(cam.object.PhysicsDelta())
		cam.show()
	}
}

func (cam *camera) RenderedFrame() {
	cam.chooseCurrent()
	if !gd.ThreadedPhysics() {
		cam.boom.relax(cam.object.FrameDelta())
	}
	cam.show()
}

// show places an awake camera and its body for this moment.
func (cam *camera) show() {
	c := cam.character
	if !cam.awake || !c.Player().InLevel() {
		return
	}
	defer c.Guard().Enter().Leave()
	pose, distance := c.Eye().pose(), 0.0
	if c.ThirdPerson() {
		pose.Bob, pose.Lean, pose.Punch.Z = 0, units.Point{}, 0
	}
	if pose = cam.boom.underCeiling(c, pose); c.ThirdPerson() {
		distance = cam.boom.reach(c, pose)
	} else {
		cam.boom.cut()
	}
	cam.object.SetLocalTransform(transformOf(pose.Basis(), pose.Position().Add(pose.Back().Scale(distance))))
	width, _ := c.Player().Size()
	cam.body.place(c, pose)
	cam.body.hide(cam.object, cam.current && distance < width/2)
}

// rest places a sleeping camera and its body, which then move with the player as any child does.
func (cam *camera) rest() {
	if c := cam.character; c != nil && !cam.awake {
		defer c.Guard().Enter().Leave()
		cam.object.SetLocalTransform(gd.Translation(gd.Vector3{Y: float32(c.Player().EyeHeight())}))
		cam.body.place(c, view.Pose{})
		cam.body.hide(cam.object, false)
	}
}

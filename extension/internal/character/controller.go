// Package character is SUCCController and SUCCPawn, with their inputs and states. It keeps a node and a player in step,
// and calls the game's scripts.
package character

import (
	"succ/extension/internal/camera"
	"succ/extension/internal/config"
	"succ/extension/internal/config/resource"
	"succ/extension/internal/controls"
	"succ/extension/internal/editor"
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/mechanics"
	"succ/extension/internal/netplay"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
)

// Controller is SUCCController. Its exported methods are what the controls, cameras, HUD, netplay and editor see of it.
type Controller struct {
	report.Complaints
	guard  gd.Guard
	player player.Player
	// world is nil outside a running scene.
	world *level.Surroundings

	config       gd.Reference[resource.Config]
	rules        *config.Rules
	command      gd.Reference[input]
	autoSimulate bool

	node      nodeMirror
	hull      hullShape
	states    states
	aim       aim
	hooks     hooks
	presented presented
	followers followers
	// restored is set from a script's restore until a pose arrives, and restoredOutside until the node enters a tree.
	restored, restoredOutside bool

	controls controls.Controls
	eye      camera.Eye
	link     netplay.Link
	editor   editor.Watch
}

// Register declares the classes.
func Register() {
	registerInput()
	registerMoveState()
	class := gd.NewClass("SUCCController", "CharacterBody3D", newController)
	editor.RegisterWarnings(class, func(c *Controller) []string { return c.editor.Warnings() })
	registerSettings(class)
	registerAim(class)
	camera.RegisterEye(class, func(c *Controller) (*camera.Eye, *report.Complaints) { return &c.eye, &c.Complaints })
	registerBodySettings(class)
	registerStates(class)
	registerQueries(class)
	registerSnapshots(class)
	registerHooks(class)
	registerForces(class)
	registerPose(class)
	registerTick(class)
	registerRecording(class)
	registerPawn()
	mechanics.RegisterAbility()
}

func newController(o gd.Object) *Controller {
	c := &Controller{Complaints: report.Complaints{Object: o}, rules: config.Default.Rules(), autoSimulate: true, node: newNodeMirror(o)}
	c.player = player.New(c.rules.Params)
	c.hooks.Init(c, &c.Complaints)
	c.controls = controls.New(c, &c.Complaints)
	c.eye.Character, c.editor.Character, c.link = c, c, netplay.NewLink(c, &c.Complaints)
	c.hull.attach(o)
	c.fitHull()
	return c
}

func (c *Controller) Node() gd.Object          { return c.Object }
func (c *Controller) Guard() *gd.Guard         { return &c.guard }
func (c *Controller) Config() *resource.Config { return c.config.Value }
func (c *Controller) Eye() *camera.Eye         { return &c.eye }
func (c *Controller) Replaying() bool          { return c.hooks.replaying }
func (c *Controller) Link() *netplay.Link      { return &c.link }

// Player is for others to read.
func (c *Controller) Player() *player.Player {
	c.Rules()
	return &c.player
}

// Rules takes up any change to the config.
func (c *Controller) Rules() *config.Rules {
	if rules := c.config.Value.Rules(); rules != c.rules {
		c.rules = rules
		c.player.SetParams(&rules.Params)
		c.fitHull()
	}
	return c.rules
}

func (c *Controller) Notify(what gd.Notification) {
	switch c.hooks.Notify(what); {
	case what == gd.Predelete:
		c.guard.Predelete(c.Object)
	case gd.InEditor():
		c.editor.Notify(what)
	case what == gd.EnterWorld:
		c.enterWorld()
	case what == gd.EnterTree:
		camera.RestoreCopy(c.Object)
		c.controls.EnterTree()
		c.Listens()
	case what == gd.Ready:
		c.Listens()
	case what == gd.ExitTree:
		c.controls.ExitTree()
	case c.world == nil:
	case what == gd.InternalPhysicsProcess:
		c.physicsFrame()
	case what == gd.LocalTransformChanged:
		// A script may ask at once.
		if t := c.Object.GlobalTransform(nil); t.Basis != c.node.transform.Basis && validTransform(t) {
			c.alignHull(yawOf(t.Basis))
		}
	case what == gd.TransformChanged:
		c.Aim()
		c.placeBody()
		c.eye.Moved()
	case what == gd.ExitWorld:
		c.leaveVolumes()
		level.With(c.world.Exit)
		c.world = nil
		c.player.Enter(nil)
	}
}

func (c *Controller) enterWorld() {
	level.Preload(c.Object.Ask("get_tree"))
	space := c.Object.Space()
	level.With(func() { c.world = level.Enter(space, c.Object) })
	c.player.Enter(c.world)
	if c.node.parentNode = c.Object.Parent(); !c.node.parentNode.Is("Node3D") {
		c.node.parentNode = 0
	}
	c.node.parent, c.node.seat = c.parentTransform(), [3]gd.Vector3{}
	c.placeRestored()
	c.adopt()
	c.placeBody()
	c.aim.face(c.player.Yaw)
	c.eye.Cut()
	c.Object.Call("set_notify_local_transform", true)
	// Unlike _physics_process, this is not replaced by a script's own.
	c.Object.Call("set_physics_process_internal", true)
}

func (c *Controller) Freed() {
	c.config.Set(0)
	c.command.Set(0)
	c.hooks.input.Set(0)
	c.hull.free()
	c.controls.Free()
	c.editor.Free()
}

// alive is false once a script has freed the node or taken it out of the tree.
func (c *Controller) alive() bool { return c.world != nil && !c.guard.Freed }

func (c *Controller) emit(signal string, args ...gd.Variant) { c.guard.Emit(c.Object, signal, args...) }

// allows asks one of the script's hooks.
func (c *Controller) allows(hook string) bool {
	defer c.guard.Enter().Leave()
	return !c.guard.Freed && c.Object.Allows(hook)
}

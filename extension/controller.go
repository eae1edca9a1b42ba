package main

import (
	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove"
)

// controller is SUCCController. This file has its life cycle; controller_*.go have the rest, a job each.
type controller struct {
	object gd.Object
	player.Player
	complaints

	config  reference[configResource]
	rules   *config.Rules
	command reference[input]

	autoSimulate, noclip, turnWithPlatforms bool
	// yaw and pitch are where the player looks, in Godot's radians.
	yaw, pitch float64

	node    nodeMirror
	hull    hullShape
	states  states
	history history
	local   localInput
	eye     eye
	editor  controllerEditor
	network network

	// busy counts the calls in progress that run scripts, which may free the node.
	busy   int
	doomed bool
}

func newController(o gd.Object) *controller {
	c := &controller{object: o, rules: config.Default.Rules(), autoSimulate: true}
	c.Node, c.Params, c.PerMeter, c.PushForce = o, c.rules.Params, units.PerMeter, defaultPushForce
	c.Move = pmove.NewState(&c.Params, pmove.Vec3{})
	c.node = newNodeMirror(o)
	c.hull.attach(o)
	c.hull.fit(c.Size())
	return c
}

func (c *controller) Notify(what gd.Notification) {
	switch what {
	case gd.InternalPhysicsProcess:
		c.automaticTick()
	case gd.TransformChanged:
		if c.World != nil {
			c.adoptTransform()
			c.placeBody()
		}
	case gd.EnterWorld:
		if !gd.InEditor() {
			c.enterWorld()
		}
	case gd.ExitWorld:
		c.exitWorld()
	case gd.Predelete:
		c.survivePrematureFree()
	}
	c.notifyLocalInput(what)
	c.notifyEditor(what)
}

func (c *controller) enterWorld() {
	level.Preload(c.object.Call("get_tree").(gd.Object))
	space := spaceOf(c.object)
	withLevel(func() { c.World = level.Enter(space, c.object) })
	c.placeRestored()
	c.adopt()
	c.placeBody()
	c.eye.snap(c)
	// Unlike _physics_process, this is not replaced by a script's own.
	c.object.Call("set_physics_process_internal", true)
}

func (c *controller) exitWorld() {
	if c.World != nil {
		withLevel(c.World.Exit)
		c.World = nil
	}
}

// survivePrematureFree turns free() from a signal handler into queue_free(): a release build would otherwise crash.
func (c *controller) survivePrematureFree() {
	if c.busy > 0 {
		c.doomed = true
		c.object.Call("cancel_free")
		c.object.Call("queue_free")
	}
}

// runningScripts brackets a call that may run scripts: `defer c.runningScripts().done()`.
func (c *controller) runningScripts() *controller {
	c.busy++
	return c
}

func (c *controller) done() { c.busy-- }

func (c *controller) emit(signal string, args ...gd.Variant) {
	if !c.doomed {
		defer c.runningScripts().done()
		c.object.Emit(signal, args...)
	}
}

// allows asks one of the script's hooks.
func (c *controller) allows(hook string) bool {
	defer c.runningScripts().done()
	return !c.doomed && c.object.Allows(hook)
}

func (c *controller) Freed() {
	c.config.set(0)
	c.command.set(0)
	c.hull.free()
	c.local.free()
	c.editor.free()
}

// adoptConfig takes up any change to the config.
func (c *controller) adoptConfig() {
	rules := config.Default.Rules()
	if c.config.value != nil {
		rules = c.config.value.current().Rules()
	}
	if rules != c.rules {
		c.Move.Reconfigure(&c.Params, &rules.Params)
		c.rules, c.Params = rules, rules.Params
		c.hull.fit(c.Size())
	}
}

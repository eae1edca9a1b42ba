package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
)

const (
	// defaultPushForce, in newtons, slides a crate of up to about 60 kg.
	defaultPushForce = 600
	maxPushForce     = 1e9
	// The limits of units_per_meter.
	minScale, maxScale = 0.1, 10000
)

func registerController() {
	class := gd.NewClass("SUCCController", "CharacterBody3D", newController)
	registerControllerEditor(class)
	registerSettings(class)
	registerLocalInput(class)
	registerBodyProperties(class)
	registerStates(class)
	registerQueries(class)
	registerSnapshots(class)
	registerEye(class)
	gd.Do1(class, "simulate(delta)", (*controller).simulate)
	gd.Do1(class, "add_impulse(velocity)", (*controller).addImpulse)
	gd.Do1(class, "teleport(transform)", (*controller).teleport)
	gd.Static0(class, "get_memory_stats()", memoryStats)
	class.Hook("_can_move")
	class.Hook("_can_look")
}

func flagProperty[T any](class gd.Class[T], name string, field func(*T) *bool) {
	gd.Property(class, name, gd.Exported, gd.Hint{}, func(t *T) bool { return *field(t) }, func(t *T, on bool) { *field(t) = on })
}

func registerSettings(class gd.Class[controller]) {
	gd.Property(class, "config: SUCCConfig", gd.Exported, gd.ResourceOf("SUCCConfig"),
		func(c *controller) gd.Object { return c.config.object() }, (*controller).setConfig)
	gd.Property(class, "command: SUCCInput", 0, gd.Hint{},
		func(c *controller) gd.Object { return c.command.object() }, (*controller).setCommand)
	flagProperty(class, "auto_simulate", func(c *controller) *bool { return &c.autoSimulate })
	flagProperty(class, "noclip", func(c *controller) *bool { return &c.noclip })
	gd.Property(class, "units_per_meter", gd.Exported, gd.Range(1, 100, 0.01, "or_greater,or_less"),
		func(c *controller) float64 { return c.PerMeter }, (*controller).setUnitsPerMeter)
}

func registerBodyProperties(class gd.Class[controller]) {
	class.Group("Moving Bodies")
	flagProperty(class, "turn_with_platforms", func(c *controller) *bool { return &c.turnWithPlatforms })
	gd.Property(class, "push_force", gd.Exported, gd.Range(0, 5000, 1, "or_greater,suffix:N"),
		func(c *controller) float64 { return c.PushForce }, func(c *controller, force float64) {
			if c.accept(force >= 0 && force <= maxPushForce, c.object, "push_force", force, "use 0 to 1e9 newtons") {
				c.PushForce = force
			}
		})
	class.Group("")
}

func (c *controller) setConfig(o gd.Object) {
	if !c.config.set(ownConfig(o)) {
		c.refuse(c.object, "config", label(o), "use a SUCCConfig, such as res://addons/SUCC/resources/goldsrc.tres")
		return
	}
	c.settle("config")
	c.adoptConfig()
	c.configReplaced()
}

func (c *controller) setCommand(o gd.Object) {
	if c.command.value != nil && c.command.value.object == o {
		c.command.value.aimed = true
		return
	}
	if !c.command.set(o) {
		c.refuse(c.object, "command", label(o), "use a SUCCInput, or null to read the player's own input")
		return
	}
	c.settle("command")
	if c.command.value != nil {
		c.command.value.aimed = true
	}
}

func (c *controller) setUnitsPerMeter(scale float64) {
	if !c.accept(scale >= minScale && scale <= maxScale, c.object, "units_per_meter", scale, "use 0.1 to 10000; the default is 39.37") ||
		scale == c.PerMeter {
		return
	}
	feet, velocity := c.Feet(), c.Velocity()
	c.PerMeter = scale
	c.Place(feet)
	if units.Within(velocity, c.speedLimit()) {
		c.SetVelocity(velocity)
	}
	c.hull.fit(c.Size())
	c.configReplaced()
}

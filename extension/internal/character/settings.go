package character

import (
	"slices"
	"strings"

	"succ/extension/internal/config/resource"
	"succ/extension/internal/editor"
	"succ/extension/internal/gd"
	"succ/extension/internal/report"
)

func registerSettings(class gd.Class[Controller]) {
	// A short way to a config: Godot's Quick Load leaves out files under addons/.
	gd.Property(class, "preset", gd.Shown|gd.RefreshAll, gd.Choice(resource.PresetNames...),
		func(c *Controller) string { return c.config.Value.Preset() }, (*Controller).setPreset)
	gd.Property(class, "config: SUCCConfig", gd.Exported, gd.ResourceOf("SUCCConfig"),
		func(c *Controller) gd.Object { return c.config.Object() }, (*Controller).setConfig)
	gd.Property(class, "command: SUCCInput", 0, gd.Hint{},
		func(c *Controller) gd.Object { return c.command.Object() }, (*Controller).setCommand)
	gd.Flag(class, "auto_simulate", func(c *Controller) *bool { return &c.autoSimulate })
	gd.Flag(class, "noclip", func(c *Controller) *bool { return &c.player.Noclip })
	gd.Property(class, "units_per_meter", gd.Exported, gd.Range(1, 100, 0.01, "or_greater,or_less"),
		func(c *Controller) float64 { return c.player.PerMeter }, (*Controller).setUnitsPerMeter)
}

func registerBodySettings(class gd.Class[Controller]) {
	class.Group("Moving Bodies")
	gd.Flag(class, "turn_with_platforms", func(c *Controller) *bool { return &c.player.TurnWithPlatforms })
	gd.Property(class, "push_force", gd.Exported, gd.Range(0, 5000, 1, "or_greater,suffix:N"),
		func(c *Controller) float64 { return c.player.PushForce }, func(c *Controller, force float64) {
			if c.Accept(force >= 0 && force <= 1e9, "push_force", force, "use 0 to 1e9 newtons") {
				c.player.PushForce = force
			}
		})
	gd.Property(class, "mass", gd.Exported, gd.Range(0, 500, 0.1, "or_greater,suffix:kg"),
		func(c *Controller) float64 { return c.player.Mass }, func(c *Controller, mass float64) {
			if c.Accept(mass >= 0 && mass <= 1e9, "mass", mass, "use 0 to 1e9 kilograms") {
				c.player.Mass = mass
			}
		})
	class.Group("")
}

func (c *Controller) AdjustUsage(property string, usage gd.Usage) gd.Usage {
	return editor.AdjustUsage(c, property, usage)
}

// RevertValue leaves the revert arrow to config, which is what is saved.
func (c *Controller) RevertValue(property string) any {
	if property == "preset" {
		return c.config.Value.Preset()
	}
	return nil
}

func (c *Controller) setPreset(name string) {
	if name == resource.CustomPreset || c.config.Value != nil && name == c.config.Value.Preset() ||
		!c.Accept(slices.Contains(resource.PresetNames, name), "preset", name, "use one of "+strings.Join(resource.PresetNames, ", ")) {
		return
	}
	file := resource.LoadPreset(name)
	defer file.Free()
	if file.Object() != 0 {
		c.setConfig(file.Object())
	}
}

func (c *Controller) setConfig(o gd.Object) {
	own := resource.Own(o)
	// A shipped preset has no say in how the player likes the mouse.
	if own != o && c.config.Value != nil && gd.Instance[resource.Config](o).Base() == nil {
		gd.Instance[resource.Config](own).KeepPlayerSettings(c.config.Value)
	}
	if !c.config.Set(own) {
		c.Refuse("config", report.Label(o), "use a SUCCConfig, such as res://addons/SUCC/resources/goldsrc.tres")
		return
	}
	if c.Withdraw("config"); gd.InEditor() && c.config.Value != nil {
		c.config.Set(c.editor.EarlierCopy(c.config.Value))
	}
	c.Rules()
}

func (c *Controller) setCommand(o gd.Object) {
	if (c.command.Value == nil || c.command.Value.Object != o) && !c.command.Set(o) {
		c.Refuse("command", report.Label(o), "use a SUCCInput, or null to read the player's own input")
		return
	}
	if c.Withdraw("command"); o != 0 {
		c.command.Value.aimed = true
	} else {
		c.aim.local = c.aim.local && c.link.UnderRollback()
	}
}

func (c *Controller) setUnitsPerMeter(scale float64) {
	p := &c.player
	if !c.Accept(scale >= 0.1 && scale <= 10000, "units_per_meter", scale, "use 0.1 to 10000; the default is 39.37") || scale == p.PerMeter {
		return
	}
	feet, velocity := p.Feet(), p.Velocity()
	p.PerMeter = scale
	if p.Place(feet); c.withinSpeedLimit(velocity) {
		p.SetVelocity(velocity)
	}
	c.fitHull()
}

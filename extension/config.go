package main

import (
	"slices"

	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
)

// configResource is SUCCConfig. config_base.go has its tie to a preset, and config_inspector.go how it is shown.
type configResource struct {
	object gd.Object
	config.Config
	complaints

	// base is the based_on property, and baseWas its values when they were last followed.
	base    reference[configResource]
	baseWas config.Config
}

func registerConfig() {
	class := gd.NewClass("SUCCConfig", "Resource", func(o gd.Object) *configResource {
		return &configResource{object: o, Config: config.Default}
	})
	gd.FloatConstant(class, "SOURCE_MULT", units.PerMeter)
	class.Enum("Rules", "ENGINE_NETQUAKE", "ENGINE_QUAKEWORLD", "ENGINE_QUAKE2", "ENGINE_QUAKE3", "ENGINE_GOLDSRC", "ENGINE_SOURCE")
	registerConfigBase(class)
	registerUnitsSwitch(class)
	group := "Rules"
	class.Group(group)
	gd.Property(class, "engine: SUCCConfig.Rules", gd.Exported|gd.RefreshAll,
		gd.Choice("NetQuake", "QuakeWorld", "Quake 2", "Quake 3", "GoldSrc", "Source"),
		func(c *configResource) int64 { return int64(c.current().Rules().Engine) }, (*configResource).setEngine)
	for index, field := range config.Fields {
		if field.Group != group {
			group = field.Group
			class.Group(group)
		}
		registerField(class, index, field)
	}
	gd.Get0(class, "get_fingerprint()", func(c *configResource) int64 { return int64(c.current().Fingerprint()) })
}

func registerField(class gd.Class[configResource], index int, field config.Field) {
	if field.Unit == config.Switch {
		gd.Property(class, field.Name, gd.Exported, gd.Hint{},
			func(c *configResource) bool { return c.current().Get(index) != 0 },
			func(c *configResource, on bool) { c.set(field.Name, index, map[bool]float64{true: 1}[on], 1) })
		return
	}
	number := func(name string, usage gd.Usage, scale float64) {
		gd.Property(class, name, usage, slider(index, scale != 1),
			func(c *configResource) float64 { return c.current().Get(index) * scale },
			func(c *configResource, value float64) { c.set(name, index, value, scale) })
	}
	number(field.Name, gd.Exported, 1)
	if field.Unit.Metric() {
		number(field.Name+config.UnitsSuffix, gd.Shown, units.PerMeter)
	}
}

func (c *configResource) set(name string, index int, value, scale float64) {
	changed, err := c.current().With(index, value/scale)
	c.commit(name, value, changed, err)
}

func (c *configResource) setEngine(engine int64) {
	changed, err := c.current().WithEngine(engine)
	c.commit("engine", engine, changed, err)
}

func (c *configResource) commit(name string, value any, changed config.Config, err error) {
	if err != nil {
		// Working out a property's range is too slow to repeat on every tick.
		if !slices.Contains(c.standing, name) {
			c.refuse(c.object, name, value, err.Error())
		}
		return
	}
	c.settle(name)
	otherEngine := changed.Rules().Engine != c.Rules().Engine
	if c.Config = changed; otherEngine {
		c.object.Call("notify_property_list_changed")
	}
	c.object.Call("emit_changed")
}

func (c *configResource) Freed() { c.base.set(0) }

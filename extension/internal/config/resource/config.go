// Package resource is SUCCConfig: a config.Config that Godot saves and shows in the inspector.
package resource

import (
	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/pmove"
)

// Config is SUCCConfig.
type Config struct {
	report.Complaints
	values config.Config

	// base is the based_on property, and baseWas its values when they were last followed.
	base    gd.Reference[Config]
	baseWas config.Config
}

// Register declares the class.
func Register() {
	class := gd.NewClass("SUCCConfig", "Resource", func(o gd.Object) *Config {
		return &Config{Complaints: report.Complaints{Object: o}, values: config.Default}
	})
	gd.FloatConstant(class, "SOURCE_MULT", units.PerMeter)
	var constants, labels []string
	for _, engine := range pmove.Engines() {
		constants, labels = append(constants, config.EngineConstant(engine)), append(labels, engine.String())
	}
	class.Enum("Rules", constants...)
	registerConfigBase(class)
	registerUnitsSwitch(class)
	group := "Rules"
	class.Group(group)
	gd.Property(class, "engine: SUCCConfig.Rules", gd.Exported|gd.RefreshAll, gd.Choice(labels...),
		func(c *Config) int64 { return int64(c.Current().Rules().Engine) }, (*Config).setEngine)
	for index, field := range config.Fields {
		if field.Group != group {
			group = field.Group
			class.Group(group)
		}
		registerField(class, index, field)
	}
	gd.Get0(class, "get_fingerprint()", func(c *Config) int64 { return int64(c.Current().Fingerprint()) })
}

func registerField(class gd.Class[Config], index int, field config.Field) {
	if field.Unit == config.Switch {
		gd.Property(class, field.Name, gd.Exported, gd.Hint{},
			func(c *Config) bool { return c.Current().Get(index) != 0 },
			func(c *Config, on bool) { c.set(field.Name, index, map[bool]float64{true: 1}[on], 1) })
		return
	}
	number := func(name string, usage gd.Usage, scale float64) {
		gd.Property(class, name, usage, slider(index, scale != 1),
			func(c *Config) float64 { return c.Current().Get(index) * scale },
			func(c *Config, value float64) { c.set(name, index, value, scale) })
	}
	number(field.Name, gd.Exported, 1)
	if field.Unit.Metric() {
		number(field.Name+config.UnitsSuffix, gd.Shown, units.PerMeter)
	}
}

func (c *Config) set(name string, index int, value, scale float64) {
	changed, err := c.Current().With(index, value/scale)
	c.commit(name, value, changed, err)
}

func (c *Config) setEngine(engine int64) {
	changed, err := c.Current().WithEngine(engine)
	c.commit("engine", engine, changed, err)
}

func (c *Config) commit(name string, value any, changed config.Config, err error) {
	if err != nil {
		// Working out a property's range is too slow to repeat on every tick.
		if !c.Stands(name) {
			c.Refuse(name, value, err.Error())
		}
		return
	}
	c.Withdraw(name)
	c.replace(changed)
}

// replace tells of a change only if there is one, so that a handler may write a value back.
func (c *Config) replace(changed config.Config) {
	if changed.Equal(c.values) {
		return
	}
	otherEngine := changed.Rules().Engine != c.values.Rules().Engine
	if c.values = changed; otherEngine {
		c.Object.Call("notify_property_list_changed")
	}
	c.Object.Call("emit_changed")
}

func (c *Config) Freed() { c.base.Set(0) }

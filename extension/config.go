package main

import (
	"strings"

	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
)

// configResource is SUCCConfig.
type configResource struct {
	object gd.Object
	config.Config
	complaints

	// A character's copy of a shipped preset follows later changes to that preset.
	preset    reference[configResource]
	presetWas config.Config
}

// showEngineUnits is the inspector's switch. It is a way of looking at configs, so it is shared and never saved.
var showEngineUnits bool

// unitsSuffix ends the name of a length's twin in engine units.
const unitsSuffix = "_units"

func registerConfig() {
	class := gd.NewClass("SUCCConfig", "Resource", func(o gd.Object) *configResource {
		return &configResource{object: o, Config: config.Default}
	})
	gd.FloatConstant(class, "SOURCE_MULT", units.PerMeter)
	class.Enum("Rules", "ENGINE_NETQUAKE", "ENGINE_QUAKEWORLD", "ENGINE_QUAKE2", "ENGINE_QUAKE3", "ENGINE_GOLDSRC", "ENGINE_SOURCE")
	gd.Property(class, "show_engine_units", gd.Shown|gd.RefreshAll, gd.Hint{},
		func(*configResource) bool { return showEngineUnits },
		func(c *configResource, show bool) {
			showEngineUnits = show
			c.object.Call("notify_property_list_changed")
		})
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
	number := func(name string, usage gd.Usage, scale float64, hint gd.Hint) {
		gd.Property(class, name, usage, hint,
			func(c *configResource) float64 { return c.current().Get(index) * scale },
			func(c *configResource, value float64) { c.set(name, index, value, scale) })
	}
	const extras, step = "or_greater,suffix:", 0.001
	per := map[config.Unit]string{config.Speed: "/s", config.Acceleration: "/s²", config.Degrees: "°"}[field.Unit]
	switch {
	case field.Unit == config.Switch:
		gd.Property(class, field.Name, gd.Exported, gd.Hint{},
			func(c *configResource) bool { return c.current().Get(index) != 0 },
			func(c *configResource, on bool) { c.set(field.Name, index, map[bool]float64{true: 1}[on], 1) })
	case field.Unit.Metric():
		number(field.Name, gd.Exported, 1, gd.Range(0, field.Usual/40, step, extras+"m"+per))
		number(field.Name+unitsSuffix, gd.Shown, units.PerMeter, gd.Range(0, field.Usual, 10*step, extras+"u"+per))
	default:
		number(field.Name, gd.Exported, 1, gd.Range(0, field.Usual, step, extras+per))
	}
}

// current is the config as it stands.
func (c *configResource) current() config.Config {
	if c.preset.value != nil && c.preset.value.Rules() != c.presetWas.Rules() {
		c.Config, c.presetWas = c.Follow(c.presetWas, c.preset.value.Config), c.preset.value.Config
	}
	return c.Config
}

func (c *configResource) set(name string, index int, value, scale float64) {
	changed, err := c.current().With(index, value/scale)
	c.commit(name, value, changed, err)
}

func (c *configResource) setEngine(engine int64) {
	changed, err := c.current().WithEngine(engine)
	if c.commit("engine", engine, changed, err) {
		c.object.Call("notify_property_list_changed")
	}
}

func (c *configResource) commit(name string, value any, changed config.Config, err error) bool {
	if err != nil {
		c.refuse(c.object, name, value, err.Error())
		return false
	}
	c.settle(name)
	c.Config = changed
	c.object.Call("emit_changed")
	return true
}

// AdjustUsage hides what the engine ignores, and shows each length in one unit only.
func (c *configResource) AdjustUsage(property string, usage gd.Usage) gd.Usage {
	name, inUnits := strings.CutSuffix(property, unitsSuffix)
	if index := config.Index(name); index >= 0 {
		if field := config.Fields[index]; !c.current().Uses(field) || field.Unit.Metric() && inUnits != showEngineUnits {
			return usage &^ gd.Shown
		}
	}
	return usage
}

func (c *configResource) Freed() { c.preset.set(0) }

// ownConfig returns a config that a character may edit: o itself, or a copy if o is one of the shipped presets.
func ownConfig(o gd.Object) gd.Object {
	preset := gd.Instance[configResource](o)
	if preset == nil || !strings.Contains(o.Call("get_path").(string), "/SUCC/resources/") {
		return o
	}
	copied := gd.Instance[configResource](gd.New("SUCCConfig"))
	copied.Config, copied.presetWas = preset.Config, preset.Config
	copied.preset.set(o)
	copied.object.Call("set_name", o.Call("get_name"))
	return copied.object
}

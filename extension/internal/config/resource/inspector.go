package resource

import (
	"os"
	"strconv"
	"strings"

	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
)

// usageReadOnly is one of Godot's PropertyUsageFlags.
const usageReadOnly gd.Usage = 1 << 28

// unitsVariable takes the switch to a game that the editor starts, for the remote inspector.
const unitsVariable = "SUCC_SHOW_ENGINE_UNITS"

// showEngineUnits is the inspector's switch. It is a way of looking at configs, so all share it and none saves it.
var showEngineUnits = os.Getenv(unitsVariable) == "true"

func registerUnitsSwitch(class gd.Class[Config]) {
	gd.Property(class, "show_engine_units", gd.Shown|gd.RefreshAll, gd.Hint{},
		func(*Config) bool { return showEngineUnits },
		func(c *Config, show bool) {
			setShowEngineUnits(show)
			if gd.InEditor() {
				editorSettings().Call("set_project_metadata", "succ", "show_engine_units", show)
			}
			c.Object.Call("notify_property_list_changed")
		})
}

func setShowEngineUnits(show bool) {
	showEngineUnits = show
	gd.Singleton("OS").Call("set_environment", unitsVariable, strconv.FormatBool(show))
}

// RecallUnitsSwitch sets show_engine_units as it was when the editor was last open.
func RecallUnitsSwitch() {
	setShowEngineUnits(editorSettings().Call("get_project_metadata", "succ", "show_engine_units", false) == true)
}

func editorSettings() gd.Object {
	return gd.Singleton("EditorInterface").Call("get_editor_settings").(gd.Object)
}

// slider covers a property's usual values, and takes larger ones.
func slider(index int, inUnits bool) gd.Hint {
	field, low := config.Fields[index], 0.0
	if _, err := config.Default.With(index, 0); err != nil {
		low = 1
	}
	const extras = "or_greater,suffix:"
	switch {
	case inUnits:
		return gd.Range(low, field.Usual, 0.01, extras+field.Unit.Suffix("u"))
	case field.Unit.Metric():
		// Round numbers of metres, since values snap to steps from the lower end.
		return gd.Range(low*0.03, field.Usual/40, 0.001, extras+field.Unit.Suffix("m"))
	}
	return gd.Range(low, field.Usual, 0.001, extras+field.Unit.Suffix(""))
}

// AdjustUsage hides what the engine ignores, shows each length in one unit only, and picks one of the two saved forms.
func (c *Config) AdjustUsage(property string, usage gd.Usage) gd.Usage {
	name, inUnits := strings.CutSuffix(property, config.UnitsSuffix)
	index, based := config.Index(name), c.base.Value != nil
	// multiplayer paces Source's own way out of a solid, and a controller frees the player before that runs.
	if !based && property == "based_on" || property == "multiplayer" {
		usage &^= gd.Shown
	}
	if !based && property == "changes" || based && (index >= 0 || property == "engine") {
		usage &^= gd.Stored
	}
	if index >= 0 {
		if field := config.Fields[index]; !c.Current().Uses(field) || field.Unit.Metric() && inUnits != showEngineUnits {
			usage &^= gd.Shown
		}
	}
	return usage
}

// RevertValue makes the revert arrows lead to the preset, or with none to the engine's own values.
func (c *Config) RevertValue(property string) any {
	name, inUnits := strings.CutSuffix(property, config.UnitsSuffix)
	original := c.unchanged()
	switch {
	case property == "show_engine_units":
		return showEngineUnits
	case c.base.Value == nil && property != "engine":
		original = config.Stock(c.values.Rules().Engine)
	}
	if metres, ok := original.Value(name).(float64); ok && inUnits {
		return metres * units.PerMeter
	}
	return original.Value(property)
}

package resource

import (
	"maps"
	"path"
	"slices"
	"strings"

	"succ/extension/internal/config"
	"succ/extension/internal/gd"
)

// CustomPreset is the name for a config that is based on no shipped preset.
const CustomPreset = "custom"

// PresetNames are those of the shipped presets.
var PresetNames = slices.Sorted(maps.Keys(config.Presets))

// Preset names the shipped preset that the config comes from.
func (c *Config) Preset() string {
	if c == nil {
		return "goldsrc"
	}
	for link := c; link != nil; link = link.base.Value {
		if file := link.Object.Call("get_path").(string); isPreset(file) {
			return strings.TrimSuffix(path.Base(file), ".tres")
		}
	}
	return CustomPreset
}

// LoadPreset gives null, after an error from Godot, if the file is missing. The caller frees the result.
func LoadPreset(name string) gd.Variant {
	return gd.Singleton("ResourceLoader").CallVariant("load", "res://addons/SUCC/resources/"+name+".tres")
}

func isPreset(file string) bool {
	return strings.Contains(file, "/SUCC/resources/") && !strings.Contains(file, "::")
}

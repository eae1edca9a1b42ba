package main

import (
	"maps"
	"path"
	"slices"
	"strings"

	"succ/extension/internal/config"
	"succ/extension/internal/gd"
)

// A controller's preset property is a short way to its config: Godot's Quick Load leaves out files under addons/.

const (
	presetFolder = "res://addons/SUCC/resources/"
	customPreset = "custom"
)

var presetNames = slices.Sorted(maps.Keys(config.Presets))

func registerPreset(class gd.Class[controller]) {
	gd.Property(class, "preset", gd.Shown|gd.RefreshAll, gd.Choice(presetNames...), (*controller).preset, (*controller).setPreset)
}

func (c *controller) preset() string {
	if c.config.value == nil {
		return "goldsrc"
	}
	for link := c.config.value; link != nil; link = link.base.value {
		if file := link.object.Call("get_path").(string); isPreset(file) {
			return strings.TrimSuffix(path.Base(file), ".tres")
		}
	}
	return customPreset
}

func (c *controller) setPreset(name string) {
	if name == customPreset || c.config.value != nil && name == c.preset() ||
		!c.accept(slices.Contains(presetNames, name), c.object, "preset", name, "use one of "+strings.Join(presetNames, ", ")) {
		return
	}
	// Godot reports a file that is missing.
	file := gd.Singleton("ResourceLoader").CallVariant("load", presetFolder+name+".tres")
	defer file.Free()
	if file.Object() != 0 {
		c.setConfig(file.Object())
	}
}

func isPreset(file string) bool {
	return strings.Contains(file, "/SUCC/resources/") && !strings.Contains(file, "::")
}

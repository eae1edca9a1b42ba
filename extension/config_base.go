package main

import (
	"strings"

	"succ/extension/internal/config"
	"succ/extension/internal/gd"
)

// A character never holds a shipped preset, but a config that is based on it. That config follows the preset in
// whatever it has not changed, and is saved as the preset's path and those changes.

// maxBases keeps a chain of configs short, since every tick walks it.
const maxBases = 16

func registerConfigBase(class gd.Class[configResource]) {
	gd.Property(class, "based_on: SUCCConfig", gd.Exported|usageReadOnly, gd.ResourceOf("SUCCConfig"),
		func(c *configResource) gd.Object { return c.base.object() }, (*configResource).setBase)
	// Godot would not save a change back to a property's default, so the changes are saved as one value.
	gd.Property(class, "changes", gd.Stored, gd.Hint{},
		func(c *configResource) map[string]any { return c.current().Changes(c.unchanged()) },
		func(c *configResource, changes map[string]any) {
			changed, err := c.unchanged().WithChanges(changes)
			c.commit("changes", changes, changed, err)
		})
}

// current is the config as it stands.
func (c *configResource) current() config.Config {
	if c.base.value != nil {
		if now := c.base.value.current(); now.Rules() != c.baseWas.Rules() {
			c.Config, c.baseWas = c.Follow(c.baseWas, now), now
		}
	}
	return c.Config
}

// unchanged is what the config would be with no changes of its own.
func (c *configResource) unchanged() config.Config {
	if c.base.value == nil {
		return config.Default
	}
	return c.base.value.current()
}

// untouched reports whether the config has a base, and no changes to it.
func (c *configResource) untouched() bool {
	return c.base.value != nil && len(c.current().Changes(c.unchanged())) == 0
}

func (c *configResource) setBase(o gd.Object) {
	base, values := gd.Instance[configResource](o), c.current()
	link := base
	for n := 1; link != nil && link != c && n < maxBases; n++ {
		link = link.base.value
	}
	if link != nil || !c.base.set(o) {
		c.refuse(c.object, "based_on", label(o), "use a SUCCConfig that is not based on this one, in a chain of at most 16")
		return
	}
	if base != nil {
		values = base.current()
	}
	c.baseWas = values
	c.commit("based_on", nil, values, nil)
}

// ownConfig returns a config that a character may edit without touching any other: o itself, or one based on it.
func ownConfig(o gd.Object) gd.Object {
	given := gd.Instance[configResource](o)
	if given == nil || !given.needsCopy() {
		return o
	}
	own := gd.Instance[configResource](gd.New("SUCCConfig"))
	own.base.set(o)
	own.Config, own.baseWas = given.current(), given.current()
	own.object.Call("set_name", o.Call("get_name"))
	return own.object
}

func (c *configResource) needsCopy() bool {
	path := c.object.Call("get_path").(string)
	if !strings.Contains(path, "::") {
		return isPreset(path)
	}
	// A character's own config, once saved in its scene, would be shared by all instances of that scene.
	script, _ := c.object.Call("get_script").(gd.Object)
	return c.base.value != nil && script == 0 && !gd.InEditor()
}

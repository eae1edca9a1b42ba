package resource

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/report"
)

// A character never holds a shipped preset, but a config that is based on it. That config follows the preset in
// whatever it has not changed, and is saved as the preset's path and those changes.

// maxBases keeps a chain of configs short, since every tick walks it.
const maxBases = 16

func registerConfigBase(class gd.Class[Config]) {
	gd.Property(class, "based_on: SUCCConfig", gd.Exported|usageReadOnly, gd.ResourceOf("SUCCConfig"),
		func(c *Config) gd.Object { return c.base.Object() }, (*Config).setBase)
	// Godot would not save a change back to a property's default, so the changes are saved as one value.
	gd.Property(class, "changes", gd.Stored, gd.Hint{},
		func(c *Config) map[string]any { return c.Current().Changes(c.unchanged()) },
		(*Config).setChanges)
}

func (c *Config) setChanges(changes map[string]any) {
	changed, refused := c.unchanged().WithChanges(changes)
	var problems []string
	for _, name := range slices.Sorted(maps.Keys(refused))[:min(len(refused), 8)] {
		problems = append(problems, fmt.Sprintf("%q cannot be %.40s (to fix it: %v)", name, fmt.Sprint(changes[name]), refused[name]))
	}
	if c.Withdraw("changes"); len(problems) > 0 {
		c.Complain("changes", "in changes, %s. The other changes were made.", strings.Join(problems, "; "))
	}
	c.Current()
	c.replace(changed)
}

// KeepPlayerSettings takes the look settings of the config that this one replaces, where that had changed them.
func (c *Config) KeepPlayerSettings(old *Config) {
	if before := old.unchanged(); !before.WithPlayerSettings(old.Current()).Equal(before) {
		c.replace(c.Current().WithPlayerSettings(old.Current()))
	}
}

// Current is the config as it stands. For nil it is the default.
func (c *Config) Current() config.Config {
	if c == nil {
		return config.Default
	}
	if c.base.Value != nil {
		if now := c.base.Value.Current(); now.Rules() != c.baseWas.Rules() {
			c.values, c.baseWas = c.values.Follow(c.baseWas, now), now
		}
	}
	return c.values
}

// Rules is Current().Rules(), and quicker while nothing changes.
func (c *Config) Rules() *config.Rules {
	if c != nil && (c.base.Value == nil || c.base.Value.Rules() == c.baseWas.Rules()) {
		return c.values.Rules()
	}
	return c.Current().Rules()
}

// unchanged is what the config would be with no changes of its own.
func (c *Config) unchanged() config.Config { return c.base.Value.Current() }

// Base is the config that this one is based on, or nil.
func (c *Config) Base() *Config { return c.base.Value }

// Untouched reports whether the config has a base, and no changes to it.
func (c *Config) Untouched() bool {
	return c.base.Value != nil && len(c.Current().Changes(c.unchanged())) == 0
}

func (c *Config) setBase(o gd.Object) {
	base, values := gd.Instance[Config](o), c.Current()
	link := base
	for n := 1; link != nil && link != c && n < maxBases; n++ {
		link = link.base.Value
	}
	if link != nil || !c.base.Set(o) {
		c.Refuse("based_on", report.Label(o), "use a SUCCConfig that is not based on this one, in a chain of at most 16")
		return
	}
	if base != nil {
		values = base.Current()
	}
	c.baseWas = values
	c.Withdraw("based_on")
	c.replace(values)
}

// Own returns a config that a character may edit without touching any other: o itself, or one based on it.
func Own(o gd.Object) gd.Object {
	given := gd.Instance[Config](o)
	if given == nil || !given.needsCopy() {
		return o
	}
	own := gd.Instance[Config](gd.New("SUCCConfig"))
	own.base.Set(o)
	own.values, own.baseWas = given.Current(), given.Current()
	own.Object.Call("set_name", o.Call("get_name"))
	return own.Object
}

func (c *Config) needsCopy() bool {
	path := c.Object.Call("get_path").(string)
	if !strings.Contains(path, "::") {
		return isPreset(path)
	}
	// A character's own config, once saved in its scene, would be shared by all instances of that scene.
	script := c.Object.Ask("get_script")
	return c.base.Value != nil && script == 0 && !gd.InEditor()
}

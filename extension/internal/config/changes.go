package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"succ/pmove"
)

// Value returns a property as a script sees it: an int64 for the engine, a bool for a switch, and else a float64.
// It is nil for an unknown name.
func (c Config) Value(name string) any {
	switch index := Index(name); {
	case name == "engine":
		return int64(c.engine)
	case index < 0:
		return nil
	case Fields[index].Unit == Switch:
		return c.Get(index) != 0
	default:
		return c.values[index]
	}
}

// Changes returns the properties in which the config differs from base.
func (c Config) Changes(base Config) map[string]any {
	changes := map[string]any{}
	if c.engine != base.engine {
		changes["engine"] = c.Value("engine")
	}
	for i, f := range Fields {
		if c.values[i] != base.values[i] {
			changes[f.Name] = c.Value(f.Name)
		}
	}
	return changes
}

// WithChanges is the inverse of Changes. It makes all of them or none.
func (c Config) WithChanges(changes map[string]any) (Config, error) {
	engine, values := c.engine, slices.Clone(c.values)
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		value, isNumber := number(changes[name])
		switch index := Index(name); {
		case !isNumber || index < 0 && name != "engine":
			return c, fmt.Errorf("remove %q, which is not a property with a number or a bool", name)
		case index >= 0:
			values[index] = value
		case value >= 0 && value < float64(len(pmove.Engines())):
			engine = pmove.Engine(value)
		default:
			return c, errEngine
		}
	}
	if changed, ok := compile(engine, values); ok {
		return changed, nil
	}
	return c, errors.New("keep each value within its property's range")
}

func number(value any) (float64, bool) {
	switch x := value.(type) {
	case float64:
		return x, true
	case int64:
		return float64(x), true
	case bool:
		return map[bool]float64{true: 1}[x], true
	}
	return 0, false
}

// Follow returns the config after its base has changed. Whatever it had changed itself stays.
func (c Config) Follow(before, after Config) Config {
	if followed, err := after.WithChanges(c.Changes(before)); err == nil {
		return followed
	}
	return c
}

package config

import (
	"errors"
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

// WithChanges is the inverse of Changes. It makes those that it can, and returns what is wrong with each of the others.
func (c Config) WithChanges(changes map[string]any) (Config, map[string]error) {
	refused := map[string]error{}
	pending := slices.Sorted(maps.Keys(changes))
	values := slices.Clone(c.values)
	engine := c.engine
	pending = slices.DeleteFunc(pending, func(name string) bool {
		value, isNumber := number(changes[name])
		switch index := Index(name); {
		case index < 0 && name != "engine":
			refused[name] = errors.New("remove it, since there is no such property")
		case !isNumber:
			refused[name] = errors.New("use a number or a bool")
		case index >= 0:
			values[index] = value
			return false
		case value >= 0 && value < float64(len(pmove.Engines())):
			engine = pmove.Engine(value)
		default:
			refused[name] = errEngine
		}
		return true
	})
	if changed, ok := compile(engine, slices.Clone(values)); ok {
		return changed, refused
	}
	// One is out of range. Twice round, since one property's range may depend on another.
	c, _ = compile(engine, slices.Clone(c.values))
	for _, name := range slices.Concat(pending, pending) {
		trial, index := slices.Clone(c.values), Index(name)
		trial[index] = values[index]
		if changed, ok := compile(engine, trial); ok {
			c = changed
			delete(refused, name)
		} else {
			refused[name] = rangeError{c, index}
		}
	}
	return c, refused
}

// Equal reports whether two configs have the same properties.
func (c Config) Equal(other Config) bool {
	return c.engine == other.engine && slices.Equal(c.values, other.values)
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
	if followed, refused := after.WithChanges(c.Changes(before)); len(refused) == 0 {
		return followed
	}
	return c
}

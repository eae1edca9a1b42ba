// Package config is the model behind SUCCConfig: its properties in metres, their limits, and the shipped presets.
package config

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"reflect"
	"slices"

	"succ/extension/internal/units"
	"succ/pmove"
)

// Rules is a config in the form that a tick reads.
type Rules struct {
	pmove.Params
	View
}

func (r *Rules) field(f Field) reflect.Value { return reflect.ValueOf(r).Elem().FieldByName(f.Target) }

// Config holds the properties as float64, since metres in float32 do not give the engines' numbers back.
// It is always valid. A copy is independent: setters return a new one.
type Config struct {
	engine pmove.Engine
	values []float64
	rules  *Rules
}

// Get returns the property at that index of Fields. A switch is 0 or 1.
func (c Config) Get(index int) float64 { return c.values[index] }

// Rules returns the compiled config, which must not be changed. Any change to the config gives another pointer.
func (c Config) Rules() *Rules { return c.rules }

// Uses reports whether a property does anything under the config's engine.
func (c Config) Uses(f Field) bool { return isView(f) || c.engine.Uses(f.Target) }

func isView(f Field) bool { return slices.Contains(viewFields, f) }

// WithEngine returns the config under other rules.
func (c Config) WithEngine(engine int64) (Config, error) {
	if engine < 0 || engine > int64(pmove.Source) {
		return c, fmt.Errorf("use one of the ENGINE_ constants, 0 to %d", pmove.Source)
	}
	return compile(pmove.Engine(engine), c.values)
}

// With returns the config with one property changed.
func (c Config) With(index int, value float64) (Config, error) {
	if !(value >= 0 && value <= math.MaxFloat32) {
		return c, fmt.Errorf("use a finite number that is not negative")
	}
	values := slices.Clone(c.values)
	if index == maxSpeed && c.uncapped() {
		values[maxAirSpeed] = value
	}
	values[index] = value
	changed, err := compile(c.engine, values)
	if err != nil {
		return c, err
	}
	return changed, nil
}

// uncapped is Quake 2's way of having no air cap: one that equals the top speed, and follows it.
func (c Config) uncapped() bool {
	return c.engine == pmove.Quake2 && float32(c.values[maxAirSpeed]) == float32(c.values[maxSpeed])
}

func compile(engine pmove.Engine, values []float64) (Config, error) {
	c := Config{engine: engine, values: values, rules: &Rules{Params: pmove.Params{Engine: engine}}}
	for i, f := range Fields {
		value := values[i]
		if i == jumpHeight {
			value = math.Sqrt(2 * values[gravity] * value)
		}
		if f.Unit.Metric() {
			value *= units.PerMeter
		}
		switch {
		case f.Unit == Switch:
			c.rules.field(f).SetBool(value != 0)
		case isView(f) && value > viewLimit:
			return c, fmt.Errorf("it must be at most %d, in engine units", viewLimit)
		default:
			c.rules.field(f).SetFloat(value)
		}
	}
	if c.uncapped() {
		c.rules.MaxAirSpeed = 0
	}
	if err := c.rules.Validate(); err != nil {
		return c, fmt.Errorf("in engine units (%v to the metre), %w", units.PerMeter, err)
	}
	return c, nil
}

// Fingerprint is equal for configs that move a player alike. The view, and what the engine ignores, do not count.
func (c Config) Fingerprint() uint64 {
	hash := fnv.New64a()
	data := []byte{byte(c.engine)}
	for _, f := range Fields {
		if c.engine.Uses(f.Target) {
			// Only a type of no fixed size could fail.
			data, _ = binary.Append(data, binary.LittleEndian, c.rules.field(f).Interface())
		}
	}
	hash.Write(data)
	return hash.Sum64()
}

// Follow returns the config with the changes that turned another from before into after.
func (c Config) Follow(before, after Config) Config {
	engine, values := c.engine, slices.Clone(c.values)
	if before.engine != after.engine {
		engine = after.engine
	}
	for i := range values {
		if before.values[i] != after.values[i] {
			values[i] = after.values[i]
		}
	}
	if followed, err := compile(engine, values); err == nil {
		return followed
	}
	return c
}

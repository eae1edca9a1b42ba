// Package config is the model behind SUCCConfig: its properties in metres, their limits, and the shipped presets.
package config

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"reflect"
	"slices"
	"strings"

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
func (c Config) Get(index int) float64 {
	switch index {
	case canCrouch:
		return asNumber(c.rules.CanCrouch)
	case borrowsCrouch:
		return asNumber(c.rules.CanCrouch && !ownCrouch(c.engine))
	}
	return c.values[index]
}

// Rules returns the compiled config, which must not be changed. Any change to the config gives another pointer.
func (c Config) Rules() *Rules { return c.rules }

// Uses reports whether a property does anything under the config's engine.
func (c Config) Uses(f Field) bool {
	return isView(f) && viewUses(c.engine, f) || c.rules.Uses(f.Target)
}

func isView(f Field) bool { return slices.Contains(viewFields, f) }

var errEngine = fmt.Errorf("use one of the ENGINE_ constants, 0 to %d", len(pmove.Engines())-1)

// EngineConstant returns the name that scripts know an engine by, such as ENGINE_QUAKE2.
func EngineConstant(e pmove.Engine) string {
	return "ENGINE_" + strings.ToUpper(strings.ReplaceAll(e.String(), " ", ""))
}

// WithEngine returns the config under other rules.
func (c Config) WithEngine(engine int64) (Config, error) {
	if engine < 0 || engine >= int64(len(pmove.Engines())) {
		return c, errEngine
	}
	// The limits are the same for every engine.
	changed, _ := compile(pmove.Engine(engine), slices.Clone(c.values))
	return changed, nil
}

// With returns the config with one property changed. The error gives the values that the property takes.
func (c Config) With(index int, value float64) (Config, error) {
	if changed, ok := c.with(index, value); ok {
		return changed, nil
	}
	return c, rangeError{c, index}
}

func (c Config) with(index int, value float64) (Config, bool) {
	values := slices.Clone(c.values)
	if index == maxSpeed && c.uncapped() {
		values[maxAirSpeed] = value
	}
	values[index] = value
	return compile(c.engine, values)
}

// WithPlayerSettings returns the config with the look settings of another. They are the player's, not a preset's.
func (c Config) WithPlayerSettings(from Config) Config {
	values := slices.Clone(c.values)
	for _, name := range []string{"mouse_sensitivity", "degrees_per_unit", "stick_sensitivity", "invert_look"} {
		values[Index(name)] = from.values[Index(name)]
	}
	changed, _ := compile(c.engine, values)
	return changed
}

// uncapped is Quake 2's way of having no air cap: one that equals the top speed, and follows it.
func (c Config) uncapped() bool {
	return c.engine == pmove.Quake2 && float32(c.values[maxAirSpeed]) == float32(c.values[maxSpeed])
}

// compile takes over the values, and reports false if one is out of range.
func compile(engine pmove.Engine, values []float64) (Config, bool) {
	c := Config{engine: engine, values: values, rules: &Rules{Params: pmove.Params{Engine: engine}}}
	for i, f := range Fields {
		value := values[i]
		if !(value >= 0 && value <= maxValue) {
			return c, false
		}
		if i == jumpHeight {
			value = math.Sqrt(2 * values[gravity] * value)
		}
		if f.Unit.Metric() {
			value *= units.PerMeter
		}
		switch {
		case f.Target == "":
		case f.Unit == Switch:
			c.rules.field(f).SetBool(value != 0)
		case isView(f) && value > viewLimit:
			return c, false
		default:
			c.rules.field(f).SetFloat(value)
		}
	}
	c.rules.CanCrouch = resolveCrouch(engine, values)
	if c.uncapped() {
		c.rules.MaxAirSpeed = 0
	}
	return c, c.rules.Validate() == nil
}

// Fingerprint is equal for configs that move a player alike. The view, and what the engine ignores, do not count.
func (c Config) Fingerprint() uint64 {
	hash := fnv.New64a()
	data := []byte{byte(c.engine)}
	for _, f := range Fields {
		if c.rules.Uses(f.Target) {
			// Only a type of no fixed size could fail.
			data, _ = binary.Append(data, binary.LittleEndian, c.rules.field(f).Interface())
		}
	}
	hash.Write(data)
	return hash.Sum64()
}

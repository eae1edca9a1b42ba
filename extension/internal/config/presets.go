package config

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"succ/extension/internal/units"
	"succ/pmove"
)

// Presets are the shipped configs, by file name.
var Presets = map[string]pmove.Params{
	"netquake": pmove.Defaults(pmove.NetQuake),
	"quake":    pmove.Defaults(pmove.QuakeWorld),
	"quake2":   pmove.Defaults(pmove.Quake2),
	"quake3":   pmove.Defaults(pmove.Quake3),
	"goldsrc":  pmove.Defaults(pmove.GoldSrc),
	"source":   pmove.Defaults(pmove.Source),
	"cstrike":  pmove.Defaults(pmove.CStrike),
	"cpm":      pmove.Defaults(pmove.CPM),
	"surf":     pmove.Surf(),
	"bhop":     pmove.Bhop(),
}

// Default is a new config. Every engine's signature quirks are on, so that picking an engine brings its own.
// Godot leaves these values out of saved files, so they are part of the format.
var Default = Stock(pmove.GoldSrc)

// Stock returns an engine's own values, with the other engines' signature quirks on as well.
func Stock(engine pmove.Engine) Config {
	p := pmove.Defaults(engine)
	p.BhopCap, p.JumpBoost, p.JumpTuck, p.Quantize = true, true, true, true
	p.LandingLock, p.LostJump, p.Overbounce = true, true, true
	return fromParams(p)
}

func fromParams(p pmove.Params) Config {
	if p.Engine == pmove.Quake2 && p.MaxAirSpeed == 0 {
		p.MaxAirSpeed = p.MaxSpeed
	}
	rules := Rules{Params: p, View: defaultView(p.Engine)}
	values := make([]float64, len(Fields))
	for i, f := range Fields {
		switch value := rules.field(f); {
		case f.Target == "":
		case i == jumpHeight:
			values[i] = heightOfJump(p.JumpSpeed, p.Gravity)
		case value.Kind() == reflect.Float32:
			values[i] = asWritten(value.Float())
		case value.Kind() == reflect.Float64:
			values[i] = value.Float()
		case value.Bool():
			values[i] = 1
		}
		if f.Unit.Metric() {
			values[i] /= units.PerMeter
		}
	}
	c, ok := compile(p.Engine, values)
	if !ok {
		panic("a preset is out of range")
	}
	return c
}

// asWritten widens a float32 to the decimal that it stands for: 0.3, not 0.30000001.
func asWritten(x float64) float64 {
	written, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', -1, 32), 64)
	return written
}

// heightOfJump prefers a whole height, where the engine's impulse was worked out from one.
func heightOfJump(speed, gravity float32) float64 {
	height := float64(speed) * float64(speed) / (2 * float64(gravity))
	if whole := math.Round(height); float32(math.Sqrt(2*float64(gravity)*whole)) == speed {
		return whole
	}
	return height
}

// PresetFile returns the text of a preset's .tres, which lists every property that its engine can use.
func PresetFile(name string) string {
	c := fromParams(Presets[name])
	crouching, _ := c.With(canCrouch, 1)
	var file strings.Builder
	fmt.Fprintf(&file, "[gd_resource type=\"SUCCConfig\" format=3]\n\n[resource]\nresource_name = %q\nengine = %d\n", name, c.engine)
	for i, f := range Fields {
		value := strconv.FormatFloat(c.Get(i), 'f', -1, 64)
		if f.Unit == Switch {
			value = strconv.FormatBool(c.Get(i) != 0)
		} else if !strings.Contains(value, ".") {
			value += ".0"
		}
		if c.Uses(f) || crouching.Uses(f) {
			fmt.Fprintf(&file, "%s = %s\n", f.Name, value)
		}
	}
	return file.String()
}

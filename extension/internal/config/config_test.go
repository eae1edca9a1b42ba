package config

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/units"
	"succ/pmove"
)

var update = flag.Bool("update", false, "rewrite the preset files")

func TestPresetFilesAreCurrent(t *testing.T) {
	for name := range Presets {
		path := "../../../addons/SUCC/resources/" + name + ".tres"
		if *update {
			require.NoError(t, os.WriteFile(path, []byte(PresetFile(name)), 0o644))
		}
		saved, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, PresetFile(name), string(saved), "run go test ./extension/internal/config -update")
	}
}

func TestPresetsSurviveMetres(t *testing.T) {
	for name, params := range Presets {
		assert.Equal(t, params, fromParams(params).Rules().Params, name)
	}
}

// Saved files leave out default values, so changing one would change what users have saved.
func TestDefaultsArePartOfTheFormat(t *testing.T) {
	pinned, err := os.ReadFile("testdata/defaults.txt")
	require.NoError(t, err)
	var current strings.Builder
	fmt.Fprintln(&current, "engine", int(Default.engine))
	for i, f := range Fields {
		fmt.Fprintln(&current, f.Name, Default.Get(i))
	}
	assert.Equal(t, string(pinned), current.String())
}

func TestEveryParameterHasAProperty(t *testing.T) {
	targets := []string{"Engine"}
	for _, f := range Fields {
		if f.Target != "" {
			targets = append(targets, f.Target)
		}
	}
	var fields []string
	for _, f := range reflect.VisibleFields(reflect.TypeFor[Rules]()) {
		if !f.Anonymous {
			fields = append(fields, f.Name)
		}
	}
	assert.ElementsMatch(t, fields, targets)
}

func TestBadValuesAreRefused(t *testing.T) {
	for i, f := range Fields {
		for _, value := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), -1, 1e30} {
			if f.Unit != Switch {
				kept, err := Default.With(i, value)
				require.Error(t, err, "%s = %v", f.Name, value)
				assert.Equal(t, Default, kept)
			}
		}
	}
	_, err := Default.WithEngine(8)
	assert.Error(t, err)
}

func TestQuake2sAirCapFollowsItsSpeedUntilItIsSet(t *testing.T) {
	faster, err := fromParams(Presets["quake2"]).With(maxSpeed, 600/units.PerMeter)
	require.NoError(t, err)
	assert.Zero(t, faster.Rules().MaxAirSpeed)

	capped, err := faster.With(maxAirSpeed, 30/units.PerMeter)
	require.NoError(t, err)
	capped, err = capped.With(maxSpeed, 700/units.PerMeter)
	require.NoError(t, err)
	assert.EqualValues(t, 30, capped.Rules().MaxAirSpeed)
}

func TestFingerprintChangesOnlyWithMovement(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, params := range Presets {
		c := fromParams(params)
		for i, f := range Fields {
			value := c.Get(i)*(1.1+random.Float64()) + 0.1
			if f.Unit == Switch {
				value = 1 - c.Get(i)
			}
			changed, err := c.With(i, value)
			require.NoError(t, err)
			assert.Equal(t, params.Uses(f.Target) || i == borrowsCrouch && !params.CanCrouch, changed.Fingerprint() != c.Fingerprint(), "%s: %s", name, f.Name)
		}
	}
	assert.Equal(t, fromParams(pmove.Defaults(pmove.GoldSrc)).Fingerprint(), Default.Fingerprint())
}

func TestAnErrorGivesTheRangeInThePropertysOwnUnits(t *testing.T) {
	for name, want := range map[string]string{
		"width":   "use 0.02541 to 104 m, which is 1 to 4096 u",
		"gravity": "use 0 to 25400 m/s², which is 0 to 1000000 u/s²",
		"bounce":  "use 0 to 4",
	} {
		_, err := Default.With(Index(name), -1)
		assert.EqualError(t, err, want)
	}
}

func TestLimitsAreExact(t *testing.T) {
	for i, f := range Fields {
		low, high := Default.limits(i)
		for value, want := range map[float64]bool{low: true, high: true, math.Nextafter(low, -1): false, math.Nextafter(high, math.Inf(1)): false} {
			_, ok := Default.with(i, value)
			assert.Equal(t, want, ok, "%s = %v", f.Name, value)
		}
	}
}

func TestChangesLeadFromAnyPresetToAnyOther(t *testing.T) {
	for _, from := range Presets {
		for name, to := range Presets {
			base, want := fromParams(from), fromParams(to)
			got, refused := base.WithChanges(want.Changes(base))
			require.Empty(t, refused)
			assert.Equal(t, want, got, name)
			assert.Empty(t, want.Advice(), name)
		}
	}
}

func TestABadChangeLeavesTheOthers(t *testing.T) {
	for _, bad := range []map[string]any{{"fiction": 1.0}, {"friction": "1"}, {"width": 0.0}, {"engine": int64(99)}, {"engine": math.NaN()}} {
		bad["acceleration"] = 1.0
		kept, refused := Default.WithChanges(bad)
		assert.Len(t, refused, 1, bad)
		assert.Equal(t, map[string]any{"acceleration": 1.0}, kept.Changes(Default))
	}
}

func TestEngineConstants(t *testing.T) {
	var names []string
	for _, e := range pmove.Engines() {
		names = append(names, EngineConstant(e))
	}
	assert.Equal(t, "ENGINE_NETQUAKE ENGINE_QUAKEWORLD ENGINE_QUAKE2 ENGINE_QUAKE3 ENGINE_GOLDSRC ENGINE_SOURCE ENGINE_CSTRIKE ENGINE_CPM", strings.Join(names, " "))
}

func set(t *testing.T, c Config, name string, value float64) Config {
	c, err := c.With(Index(name), value)
	require.NoError(t, err)
	return c
}

// reloaded does as Godot does with a config that has no base: it sets, in order, what differs from the default.
func reloaded(t *testing.T, c Config) Config {
	loaded, err := Default.WithEngine(int64(c.engine))
	require.NoError(t, err)
	for i, f := range Fields {
		if c.Get(i) != Default.Get(i) {
			loaded = set(t, loaded, f.Name, c.Get(i))
		}
	}
	return loaded
}

func TestCanCrouchFollowsTheEngineUntilItIsSet(t *testing.T) {
	for _, e := range pmove.Engines() {
		own := e != pmove.NetQuake && e != pmove.QuakeWorld
		for name, preset := range Presets {
			c, refused := fromParams(preset).WithChanges(map[string]any{"engine": int64(e)})
			require.Empty(t, refused)
			assert.Equal(t, own, c.Rules().CanCrouch, "%s as %v", name, e)
		}
		for _, can := range []bool{true, false} {
			c := set(t, Stock(e), "can_crouch", asNumber(can))
			assert.Equal(t, can, c.Rules().CanCrouch)
			assert.Equal(t, c, reloaded(t, c))
			again, refused := Stock(e).WithChanges(c.Changes(Stock(e)))
			require.Empty(t, refused)
			assert.Equal(t, c, again)
		}
	}
}

func TestPlayerSettingsAreTheLookSettingsAlone(t *testing.T) {
	mine := set(t, set(t, set(t, set(t, Default, "mouse_sensitivity", 7), "invert_look", 1), "friction", 1), "stick_sensitivity", 90)
	preset := Stock(pmove.Quake3)
	want := map[string]any{"mouse_sensitivity": 7.0, "invert_look": true, "stick_sensitivity": 90.0}
	assert.Equal(t, want, preset.WithPlayerSettings(mine).Changes(preset))
}

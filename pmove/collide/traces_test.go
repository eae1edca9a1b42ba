package collide_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove"
	"succ/pmove/collide"
)

const traceFolder = "../testdata/traces"

type recording struct {
	name, World    string
	Dt             float64
	Feet, Velocity triple
	Settings       map[string]float64
	Columns        []string
	Ticks          [][]float32
}

type triple [3]float64

func (t triple) point() point { return point{X: t[0], Y: t[1], Z: t[2]} }

type recordedBrush struct {
	Kind     string
	Friction float32
	Vertices []triple
	Planes   [][4]float32
}

func recordedWorlds(t testing.TB) (worlds map[string][]recordedBrush) {
	data, err := os.ReadFile(filepath.Join(traceFolder, "worlds.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &worlds))
	return worlds
}

func (b recordedBrush) corners() (corners []point) {
	for _, vertex := range b.Vertices {
		corners = append(corners, vertex.point())
	}
	return corners
}

func (b recordedBrush) planes() (planes []collide.Plane) {
	for _, p := range b.Planes {
		planes = append(planes, collide.Plane{Normal: vec3{X: p[0], Y: p[1], Z: p[2]}, Distance: p[3]})
	}
	return planes
}

// stockRecordings returns an engine's traces that use its default settings.
func stockRecordings(t *testing.T, folder string) (stock []recording) {
	files, err := filepath.Glob(filepath.Join(traceFolder, folder, "*.json.gz"))
	require.NoError(t, err)
	for _, path := range files {
		r := recording{name: filepath.Base(path)}
		if readGzippedJSON(t, path, &r); len(r.Settings) == 0 {
			stock = append(stock, r)
		}
	}
	return stock
}

// follows reports whether a replay stays within half a unit.
func (r recording) follows(p *pmove.Params, view *collide.View) bool {
	s := pmove.NewState(p, narrow(r.Feet.point()))
	s.Velocity = narrow(r.Velocity.point())
	for _, row := range r.Ticks {
		at := func(column string) float32 { return row[slices.Index(r.Columns, column)] }
		s, _ = pmove.Step(p, view, s, pmove.Command{
			Dt: r.Dt, Buttons: pmove.Buttons(at("buttons")), Yaw: at("yaw"), Pitch: at("pitch"), Forward: at("forward"), Side: at("side"),
		})
		if s.Origin.Sub(vec3{X: at("x"), Y: at("y"), Z: at("z")}).Length() > 0.5 {
			return false
		}
	}
	return true
}

func TestTracesSurviveGodotGeometry(t *testing.T) {
	kinds := map[string]collide.Kind{"solid": collide.Solid, "water": collide.Water, "ladder": collide.Ladder}
	levels := map[string][]block{}
	for name, brushes := range recordedWorlds(t) {
		for _, b := range brushes {
			levels[name] = append(levels[name], block{b.corners(), collide.Surface{Kind: kinds[b.Kind], Slip: 1 - b.Friction}})
		}
	}
	for i, folder := range []string{"netquake", "quakeworld", "quake2", "quake3", "goldsrc", "source", "cstrike", "cpm"} {
		p := pmove.Defaults(engines[i])
		open := slices.DeleteFunc(stockRecordings(t, folder), func(r recording) bool {
			s := pmove.NewState(&p, narrow(r.Feet.point()))
			_, buried := builds[0].view(levels[r.World]).Overlap(s.Origin, s.Hull(&p), collide.Solid)
			return buried
		})
		require.NotEmpty(t, open)
		for _, b := range builds {
			var strayed []string
			for _, r := range open {
				if !r.follows(&p, b.view(levels[r.World])) {
					strayed = append(strayed, r.name)
				}
			}
			t.Logf("%s as %s: %d of %d %v", folder, b.name, len(open)-len(strayed), len(open), strayed)
			allowed := map[bool]float64{false: 0.05, true: 0.08}[b.mesh]
			assert.LessOrEqual(t, float64(len(strayed)), allowed*float64(len(open)), "%s as %s: %v", folder, b.name, strayed)
		}
	}
}

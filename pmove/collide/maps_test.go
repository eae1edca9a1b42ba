package collide_test

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"succ/pmove"
	"succ/pmove/collide"
)

// quakeMap is the static collision of a real map, in map units with Z up.
type quakeMap struct {
	name    string
	Spawns  [][4]float64
	Brushes []recordedBrush
}

// realMaps reads the folder that $SUCC_MAPS names. Without one, the arena of the traces stands in.
func realMaps(t testing.TB) (maps []quakeMap) {
	folder := os.Getenv("SUCC_MAPS")
	if folder == "" {
		arena := slices.DeleteFunc(recordedWorlds(t)["arena"], func(b recordedBrush) bool { return b.Kind == "ladder" })
		return []quakeMap{{name: "arena", Spawns: [][4]float64{{0, 0, 24, 0}}, Brushes: arena}}
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.json.gz"))
	require.NoError(t, err)
	require.NotEmpty(t, paths, "no *.json.gz in %s", folder)
	for _, path := range paths {
		m := quakeMap{name: strings.TrimSuffix(filepath.Base(path), ".json.gz")}
		readGzippedJSON(t, path, &m)
		maps = append(maps, m)
	}
	return maps
}

func readGzippedJSON(t testing.TB, path string, into any) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	text, err := gzip.NewReader(strings.NewReader(string(data)))
	require.NoError(t, err)
	require.NoError(t, json.NewDecoder(text).Decode(into))
}

// skin returns a fan of triangles for each face, clockwise from outside.
func (b recordedBrush) skin() (skin []point) {
	for _, plane := range b.planes() {
		n := wide(plane.Normal)
		face := slices.DeleteFunc(b.corners(), func(p point) bool { return math.Abs(p.Dot(n)-float64(plane.Distance)) > 0.01 })
		var middle point
		for _, p := range face {
			middle = middle.Add(p.Scale(1 / float64(len(face))))
		}
		if len(face) < 3 {
			continue
		}
		u := face[0].Sub(middle)
		angle := func(p point) float64 { return math.Atan2(p.Sub(middle).Dot(u.Cross(n)), p.Sub(middle).Dot(u)) }
		slices.SortFunc(face, func(p, q point) int { return cmp.Compare(angle(p), angle(q)) })
		for i := 2; i < len(face); i++ {
			skin = append(skin, face[0], face[i-1], face[i])
		}
	}
	return skin
}

// view builds the map as func_godot does: at 32 units a metre, with points a ten-thousandth of a unit off the grid.
func (m quakeMap) view(concave bool) *collide.View {
	frame, d := collide.Transform{Basis: [3]collide.Vec64{{Z: 32}, {X: 32}, {Y: 32}}}, seeded(21)
	metres := func(points []point) (converted []vec3) {
		for _, p := range points {
			converted = append(converted, narrow(frame.Inverse().Apply(p.Add(wide(d.vec(1e-4))))))
		}
		return converted
	}
	var bodies []collide.Body
	var skin []point
	for i, b := range m.Brushes {
		surface := collide.Surface{ID: uint64(i + 1), Kind: collide.Solid}
		if b.Kind == "water" {
			surface.Kind = collide.Water
		}
		if concave && surface.Kind == collide.Solid {
			skin = append(skin, b.skin()...)
		} else {
			bodies = append(bodies, collide.Body{Shape: must(collide.NewHull(metres(b.corners()))), Surface: surface})
		}
	}
	if concave {
		bodies = append(bodies, collide.Body{Shape: must(collide.NewMesh(metres(skin), false))})
	}
	view := viewOf(bodies...)
	view.SetFrame(frame)
	return view
}

// roamer plays a map as a person might: it runs, turns, strafes, jumps and crouches, and leans on the walls.
type roamer struct {
	dice
	view    *collide.View
	spawns  [][4]float64
	p       pmove.Params
	state   pmove.State
	command pmove.Command
	turn    float32
	tick    int
}

func (r *roamer) respawn() {
	spawn := r.spawns[r.IntN(len(r.spawns))]
	// Valve's hull is taller than the one that the maps were made for, so start on the floor.
	at, quakeHull := vec(spawn[0], spawn[1], spawn[2]+1), collide.Box{Min: vec(-16, -16, -24), Max: vec(16, 16, 32)}
	r.view.Focus(at, quakeHull)
	feet := r.view.Sweep(sweep(at, at.Sub(vec(0, 0, 256)), quakeHull)).End.Sub(vec(0, 0, 23.75))
	r.state, r.command.Yaw = pmove.NewState(&r.p, feet), float32(spawn[3])
}

// steer chooses the next tick's command.
func (r *roamer) steer() {
	const life = 3600
	if r.tick%life == 0 {
		r.respawn()
	}
	if c := &r.command; r.tick%30 == 0 {
		c.Forward, c.Side, c.Dt = 1, []float32{0, 0, 0, 1, -1}[r.IntN(5)], 1.0/60
		c.Buttons = []pmove.Buttons{0, 0, pmove.Sprint, pmove.Sprint, pmove.Jump, pmove.Jump, pmove.Duck}[r.IntN(7)]
		r.turn = float32(r.in(-2, 2) * float64(r.IntN(2)))
		if r.state.Velocity.Length() < 50 {
			c.Yaw += float32(r.in(-180, 180))
		}
	}
	r.command.Yaw += r.turn
	r.tick++
}

var mapBuilds = []struct {
	name    string
	concave bool
}{{"convex", false}, {"concave", true}}

func BenchmarkMapStep(b *testing.B) {
	for _, m := range realMaps(b) {
		for _, as := range mapBuilds {
			b.Run(m.name+"/"+as.name, func(b *testing.B) {
				r := roamer{view: m.view(as.concave), dice: seeded(22), spawns: m.Spawns, p: pmove.Defaults(pmove.QuakeWorld)}
				b.ReportAllocs()
				for b.Loop() {
					r.steer()
					r.state, _ = pmove.Step(&r.p, r.view, r.state, r.command)
				}
			})
		}
	}
}

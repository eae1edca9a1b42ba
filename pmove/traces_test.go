package pmove

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

const (
	bundledTraces  = "testdata/traces"
	traceTolerance = 0.01
)

// folders holds each engine's folder of traces, in the order of the Engine values.
var folders = []string{"netquake", "quakeworld", "quake2", "quake3", "goldsrc", "source", "cstrike", "cpm"}

type trace struct {
	World          string
	Dt             float64
	Feet, Velocity [3]float32
	Settings       map[string]float64
	Columns        []string
	Ticks          [][]float32
}

// TestTraces replays measurements of the original engines from their start, with no correction on the way.
func TestTraces(t *testing.T) {
	dir := cmp.Or(os.Getenv("SUCC_TRACES"), bundledTraces)
	worlds := loadWorlds(t, dir)
	files, err := filepath.Glob(filepath.Join(dir, "*", "*.json.gz"))
	require.NoError(t, err)
	require.NotEmpty(t, files, "no traces in %s", dir)
	exact := 0
	for _, file := range files {
		folder := filepath.Base(filepath.Dir(file))
		t.Run(folder+"/"+strings.TrimSuffix(filepath.Base(file), ".json.gz"), func(t *testing.T) {
			require.Contains(t, folders, folder)
			tr := loadTrace(t, file)
			require.Contains(t, worlds, tr.World)
			if worst := tr.replay(t, Engine(slices.Index(folders, folder)), worlds[tr.World]); worst == 0 {
				exact++
			} else {
				t.Logf("origin and velocity are within %g", worst)
			}
		})
	}
	t.Logf("%d of %d traces match bit for bit in origin and velocity", exact, len(files))
}

// replay checks every tick, and returns the largest error in origin or velocity.
func (tr *trace) replay(t *testing.T, engine Engine, bodies []collide.Body) (worst float32) {
	p := tr.params(t, engine)
	calm := collide.NewView(collide.NewWorld(bodies...))
	pushed := calm
	if push := vec(float32(tr.Settings["push_x"]), float32(tr.Settings["push_y"]), float32(tr.Settings["push_z"])); push != (Vec3{}) {
		everywhere := block(collide.Surface{Kind: collide.Push, Velocity: push}, vec(-1e5, -1e5, -1e5), vec(1e5, 1e5, 1e5))
		pushed = collide.NewView(collide.NewWorld(append(slices.Clone(bodies), everywhere)...))
	}
	s := NewState(&p, vec(tr.Feet[0], tr.Feet[1], tr.Feet[2]))
	s.Velocity = vec(tr.Velocity[0], tr.Velocity[1], tr.Velocity[2])

	require.NotEmpty(t, tr.Ticks)
	for tick, row := range tr.Ticks {
		world := pushed
		if last := int(tr.Settings["push_ticks"]); last > 0 && tick >= last {
			world = calm
		}
		var events Events
		s, events = Step(&p, world, s, tr.command(row))
		require.NoError(t, events.Err)
		hull := s.Hull(&p)
		for i, got := range []struct {
			column string
			value  float32
		}{
			{"x", s.Origin.X}, {"y", s.Origin.Y}, {"z", s.Origin.Z},
			{"vx", s.Velocity.X}, {"vy", s.Velocity.Y}, {"vz", s.Velocity.Z},
			{"hull_bottom", hull.Min.Z}, {"hull_top", hull.Max.Z}, {"eye", s.Eye(&p)},
			{"ground", number(s.Grounded)}, {"water", float32(s.WaterLevel)}, {"ladder", number(s.OnLadder)},
		} {
			off := abs(got.value - tr.cell(row, got.column))
			if !(off <= traceTolerance) {
				t.Fatalf("tick %d: %s is %v, want %v\ncolumns %v\nrow     %v\nstate   %+v",
					tick, got.column, got.value, tr.cell(row, got.column), tr.Columns, row, s)
			}
			if i < 6 {
				worst = max(worst, off)
			}
		}
	}
	return worst
}

func (tr *trace) cell(row []float32, column string) float32 {
	return row[slices.Index(tr.Columns, column)]
}

func (tr *trace) command(row []float32) Command {
	return Command{
		Forward: tr.cell(row, "forward"), Side: tr.cell(row, "side"), Yaw: tr.cell(row, "yaw"), Pitch: tr.cell(row, "pitch"),
		Buttons: Buttons(tr.cell(row, "buttons")), Noclip: tr.Settings["noclip"] != 0, Dt: tr.Dt,
	}
}

// params maps a trace's settings, which are the original's variables, onto Params.
func (tr *trace) params(t *testing.T, engine Engine) Params {
	p := Defaults(engine)
	p.LiteralNumbers = tr.Dt < shortestTick
	if len(tr.Settings) == 0 {
		return p
	}
	// The originals hold these as speeds of their own, which do not follow max_speed.
	walk, sprint, ducked := float32(150), float32(320), float32(100)
	jumpFactor := float32(1)
	p.LiteralNumbers, p.FixedKeySpeeds, p.SpeedLimit = true, true, 320

	numbers := map[string]*float32{
		"gravity": &p.Gravity, "max_speed": &p.MaxSpeed, "acceleration": &p.Acceleration, "friction": &p.Friction,
		"air_acceleration": &p.AirAcceleration, "stop_speed": &p.StopSpeed, "step_height": &p.StepHeight,
		"edge_friction": &p.EdgeFriction, "max_velocity": &p.MaxVelocity, "bounce": &p.Bounce, "up_speed": &p.UpSpeed,
		"surface_friction": &p.SurfaceFriction, "speed_limit": &p.SpeedLimit, "jump_factor": &jumpFactor,
		"water_acceleration": &p.WaterAcceleration, "water_friction": &p.WaterFriction,
		"walk_speed": &walk, "sprint_speed": &sprint,
	}
	switches := map[string]*bool{
		"auto_bhop": &p.AutoBhop, "bhop_cap": &p.BhopCap, "long_jump": &p.LongJump, "multiplayer": &p.Multiplayer,
	}
	for _, name := range slices.Sorted(maps.Keys(tr.Settings)) {
		switch value := tr.Settings[name]; {
		case numbers[name] != nil:
			*numbers[name] = float32(value)
		case switches[name] != nil:
			*switches[name] = value != 0
		default:
			require.Contains(t, []string{"noclip", "push_x", "push_y", "push_z", "push_ticks"}, name, "unknown setting")
		}
	}

	p.JumpSpeed *= jumpFactor
	switch engine.Family() {
	case NetQuake:
		p.AirAcceleration, p.WaterAcceleration, p.WaterFriction = p.Acceleration, p.Acceleration, p.Friction
	case QuakeWorld:
		p.AirAcceleration = p.Acceleration
	case Quake2:
		p.CrouchModifier, p.AirAcceleration = ducked/p.MaxSpeed, 1
		if tr.Settings["air_acceleration"] != 0 {
			p.AirAcceleration, p.MaxAirSpeed = p.Acceleration, 30
		}
	case GoldSrc:
		p.WaterAcceleration, p.WaterFriction = p.Acceleration, p.Friction
	case Source:
		p.WaterAcceleration, p.WaterFriction = p.Acceleration, p.Friction
		p.WalkModifier, p.SprintModifier = walk/p.MaxSpeed, sprint/p.MaxSpeed
		p.JumpBoost, p.JumpTuck = !p.Multiplayer, !p.Multiplayer
	}
	require.NoError(t, p.Validate())
	return p
}

func loadTrace(t testing.TB, path string) *trace {
	file, err := os.Open(path)
	require.NoError(t, err)
	defer func() { require.NoError(t, file.Close()) }()
	unzipped, err := gzip.NewReader(file)
	require.NoError(t, err)
	var tr trace
	require.NoError(t, json.NewDecoder(unzipped).Decode(&tr))
	return &tr
}

func loadWorlds(t testing.TB, dir string) map[string][]collide.Body {
	data, err := os.ReadFile(filepath.Join(dir, "worlds.json"))
	require.NoError(t, err)
	var brushes map[string][]struct {
		Kind     string
		Friction float32
		Planes   [][4]float32
	}
	require.NoError(t, json.Unmarshal(data, &brushes))

	kinds := map[string]collide.Kind{"solid": collide.Solid, "water": collide.Water, "ladder": collide.Ladder}
	worlds := map[string][]collide.Body{}
	for name, list := range brushes {
		for i, brush := range list {
			var planes []collide.Plane
			for _, p := range brush.Planes {
				planes = append(planes, collide.Plane{Normal: vec(p[0], p[1], p[2]), Distance: p[3]})
			}
			shape, err := collide.NewBrush(planes)
			require.NoError(t, err)
			require.Contains(t, kinds, brush.Kind)
			surface := collide.Surface{ID: uint64(i + 1), Kind: kinds[brush.Kind], Slip: 1 - brush.Friction}
			worlds[name] = append(worlds[name], collide.Body{Shape: shape, Surface: surface})
		}
	}
	return worlds
}

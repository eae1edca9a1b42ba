package run

import (
	"math"
	"math/rand/v2"

	"succ/extension/internal/config"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

const tickLength = 1.0 / 125

// field is a level that is one floor.
type field struct {
	// The methods that a level with nothing else in it is never asked.
	player.Level
	player.Solid
	floor  collide.Body
	bodies []*player.Body
}

func newField(height float64) *field {
	f := &field{}
	f.floor.Shape, _ = collide.NewBox(collide.Vec3{X: 4000, Y: 1, Z: 4000})
	f.floor.Transform, f.floor.Surface = collide.Identity, collide.Surface{ID: 1 << 32, Kind: collide.Solid}
	f.floor.Transform.Origin.Y = height - 1
	f.bodies = []*player.Body{{Solid: f, ID: 1, Layer: 1, Pose: collide.Identity, Near: true}}
	return f
}

func (f *field) Look(_ units.Frame, expected collide.Ball) (collide.Ball, bool, bool) {
	return expected, false, true
}
func (f *field) Reached(_, _ collide.Vec3, _ collide.Box) bool { return false }
func (f *field) Met(uint64) bool                               { return false }
func (f *field) MetAny() bool                                  { return false }
func (f *field) Bodies() []*player.Body                        { return f.bodies }
func (f *field) HasVolumes() bool                              { return false }
func (f *field) VolumeEdition() uint64                         { return 1 }
func (f *field) Volumes(_ *collide.Bounds, _ uint64, into []*collide.Body) []*collide.Body {
	return into
}
func (f *field) VolumesNear(_ *collide.Bounds, into []*player.Volume) []*player.Volume { return into }
func (f *field) Clock() (uint64, float64)                                              { return 1, tickLength }
func (f *field) PlatformRules() (uint32, player.OnLeave)                               { return 1, player.AddVelocity }
func (f *field) ShowHull(units.Point, float64, float64)                                {}
func (f *field) VelocityAt(units.Point) units.Point                                    { return units.Point{} }
func (f *field) Pieces(_ *collide.Bounds, into []*collide.Body) []*collide.Body {
	return append(into, &f.floor)
}

// runner is a Subject and a Stage.
type runner struct {
	player   player.Player
	config   config.Config
	recorder Recorder
	results  []Result
	hand     hand
}

func newRunner(engine pmove.Engine, seed uint64) *runner {
	r := &runner{config: config.Stock(engine), hand: hand{Rand: rand.New(rand.NewPCG(seed, 0))}}
	r.player, r.recorder.Subject = player.New(r.config.Rules().Params), r
	r.player.Enter(newField(0))
	r.player.Place(units.Point{Y: 0.1})
	return r
}

func (r *runner) Player() *player.Player    { return &r.player }
func (r *runner) Settings() config.Config   { return r.config }
func (r *runner) Snapshot() player.Snapshot { return r.player.Snapshot() }
func (r *runner) Results() []Result         { return r.results }

func (r *runner) Begin(start *player.Snapshot) error {
	r.player.Restore(start)
	return nil
}

func (r *runner) Tick(in player.Command, dt float64) error {
	r.player.Input = in
	return r.player.Tick(&in, dt, false)
}

func (r *runner) step(in player.Command, dt float64, replay bool) {
	Round(&in)
	r.recorder.BeforeTick(dt, replay)
	_ = r.Tick(in, dt)
	r.recorder.AfterTick(&in)
}

func (r *runner) play(ticks int) *runner {
	for range ticks {
		r.step(r.hand.next(), tickLength, false)
	}
	return r
}

// hand strafes from side to side and hops, with a mouse that never rests on either axis.
type hand struct {
	*rand.Rand
	in   player.Command
	left int
}

func (h *hand) next() player.Command {
	if h.left--; h.left <= 0 {
		h.left, h.in.Move.X = 20+h.IntN(40), float32(math.Copysign(1, float64(-h.in.Move.X)))
		h.in.Move.Y, h.in.Buttons = -float32(h.IntN(2)), pmove.Buttons(h.IntN(4))
	}
	h.in.Yaw = math.Remainder(h.in.Yaw-float64(h.in.Move.X)*0.03*h.Float64(), 2*math.Pi)
	h.in.Pitch = 0.99*h.in.Pitch + 0.004*h.NormFloat64()
	return h.in
}

func recorded(ticks int) *Run { return newRunner(pmove.Source, 1).play(ticks).recorder.All() }

func verify(r *Run) Verdict { return r.Verify(newRunner(pmove.Source, 0)) }

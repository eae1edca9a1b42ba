package player

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

const tickLength = 1.0 / 60

// room is a Level of boxes, in engine units and Godot's axes: Y is up, and yaw 0 faces −Z.
type room struct {
	boxes   []*box
	frame   uint64
	players []*visitor
	volumes []*Volume
	edition uint64
}

// box is a body. script moves it on each frame.
type box struct {
	kind    BodyKind
	piece   collide.Body
	script  func(b *box, frame uint64)
	spin    units.Point
	mass    float64
	pushed  float64
	version uint64
}

// visitor is one player's Level. It knows only the boxes that are near, as Godot's does.
type visitor struct {
	Player
	*room
	hull    *box
	known   []*Body
	onLeave OnLeave
}

type boxSolid struct{ *box }

func point(x, y, z float64) units.Point { return units.Point{X: x, Y: y, Z: z} }

func (r *room) add(kind BodyKind, low, high units.Point) *box {
	b := &box{kind: kind}
	b.piece.Surface = collide.Surface{ID: uint64(len(r.boxes)+1) << 32, Kind: collide.Solid}
	b.fit(low, high)
	r.boxes = append(r.boxes, b)
	return b
}

func (r *room) ground() *box { return r.add(Fixed, point(-4000, -64, -4000), point(4000, 0, 4000)) }

func (r *room) deck() *box { return r.add(Driven, point(-300, -16, -300), point(300, 0, 300)) }

func (b *box) fit(low, high units.Point) {
	b.piece.Shape, _ = collide.NewBox(units.Narrow[collide.Vec3](high.Sub(low).Scale(0.5)))
	b.piece.Transform = collide.Transform{Basis: collide.Identity.Basis, Origin: low.Add(high).Scale(0.5)}
	b.version++
}

func (b *box) move(by units.Point, yaw float64) {
	t := &b.piece.Transform
	t.Origin, t.Basis = t.Origin.Add(by), [3]units.Point{
		t.Basis[0].Scale(math.Cos(yaw)).Add(t.Basis[2].Scale(math.Sin(yaw))), t.Basis[1], t.Basis[2].Scale(math.Cos(yaw)).Sub(t.Basis[0].Scale(math.Sin(yaw))),
	}
	b.version++
}

// at is a script for a steady velocity.
func at(velocity units.Point) func(*box, uint64) {
	return func(b *box, _ uint64) { b.move(velocity.Scale(tickLength), 0) }
}

func (b *box) touches(region *collide.Bounds) bool {
	own := b.piece.Bounds()
	return own.Min.Lower(region.Max) == own.Min && region.Min.Lower(own.Max) == region.Min
}

func (b boxSolid) Pieces(region *collide.Bounds, into []*collide.Body) []*collide.Body {
	if b.touches(region) {
		return append(into, &b.piece)
	}
	return into
}

func (b boxSolid) VelocityAt(units.Point) units.Point        { return units.Point{} }
func (b boxSolid) Mass() float64                             { return b.mass }
func (b boxSolid) Push(_, _ units.Point, _, impulse float64) { b.pushed += impulse }

// spawn adds a player that others collide with if it is solid.
func (r *room) spawn(engine pmove.Engine, feet units.Point, solid bool) *visitor {
	v := &visitor{Player: New(pmove.Defaults(engine)), room: r}
	if solid {
		v.hull = r.add(Character, point(0, 0, 0), point(1, 1, 1))
	}
	v.PerMeter = 1
	v.Place(feet)
	v.Enter(levelOf{v})
	v.ShowHull()
	r.players = append(r.players, v)
	return v
}

// nextFrame moves the boxes.
func (r *room) nextFrame() {
	r.frame++
	for _, b := range r.boxes {
		if b.script != nil {
			b.script(b, r.frame)
		}
	}
}

// play runs frames in which every player has one command.
func (r *room) play(t testing.TB, frames int, in Command) {
	for range frames {
		r.nextFrame()
		for _, v := range r.players {
			v.tick(t, in, false)
		}
	}
}

func (v *visitor) tick(t testing.TB, in Command, replay bool) {
	if err := v.Tick(&in, tickLength, replay); err != nil {
		t.Fatal(err)
	}
}

// on is where the feet are in a box's own space.
func (v *visitor) on(b *box) units.Point { return b.piece.Transform.Inverse().Apply(v.Feet()) }

type levelOf struct{ v *visitor }

func (l levelOf) Look(frame units.Frame, expected collide.Ball) (collide.Ball, bool, bool) {
	region := units.Around(frame.GodotPosition(expected.Centre), 64)
	l.v.known = slices.DeleteFunc(l.v.known, func(b *Body) bool {
		b.Near = b.Solid.(boxSolid).touches(&region)
		return !b.Near && !b.Needed()
	})
	l.admit(&region)
	for _, b := range l.v.known {
		own := b.Solid.(boxSolid)
		b.Pose, b.Version, b.Spin = own.piece.Transform, own.version, own.spin
	}
	return expected, true, true
}

func (l levelOf) admit(region *collide.Bounds) (changed bool) {
	for _, b := range l.v.boxes {
		listed := slices.ContainsFunc(l.v.known, func(known *Body) bool { return known.Solid == boxSolid{b} })
		if b != l.v.hull && !listed && b.touches(region) {
			changed, l.v.known = true, append(l.v.known, &Body{
				Solid: boxSolid{b}, ID: uint32(b.piece.Surface.ID >> 32), Kind: b.kind, Layer: 1, Pose: b.piece.Transform, Version: b.version, Near: true,
			})
		}
	}
	return changed
}

func (l levelOf) Reached(from, to collide.Vec3, box collide.Box) bool {
	region := units.Around(l.v.Frame().GodotPosition(from), float64(to.Sub(from).Length()+box.Max.Sub(box.Min).Length()))
	return l.admit(&region)
}

func (l levelOf) Met(uint64) bool                  { return false }
func (l levelOf) MetAny() bool                     { return false }
func (l levelOf) Bodies() []*Body                  { return l.v.known }
func (l levelOf) Clock() (uint64, float64)         { return l.v.frame + 1, tickLength }
func (l levelOf) PlatformRules() (uint32, OnLeave) { return 1, l.v.onLeave }

func (l levelOf) ShowHull(feet units.Point, width, height float64) {
	if l.v.hull != nil {
		l.v.hull.fit(feet.Sub(point(width/2, 0, width/2)), feet.Add(point(width/2, height, width/2)))
	}
}

func moving(x, y float32) (c Command) {
	c.Move.X, c.Move.Y = x, y
	return c
}

var forward, jump = moving(0, -1), Command{Buttons: pmove.Jump}

func assertNear(t testing.TB, want, got units.Point, tolerance float64, about ...any) {
	t.Helper()
	assert.LessOrEqual(t, got.Sub(want).Length(), tolerance, "want %v, got %v: %v", want, got, about)
}

func eachEngine(t *testing.T, test func(t *testing.T, engine pmove.Engine)) {
	for _, engine := range pmove.Engines() {
		t.Run(engine.String(), func(t *testing.T) { test(t, engine) })
	}
}

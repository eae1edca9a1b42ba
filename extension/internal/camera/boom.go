package camera

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
)

// boom keeps a third-person camera on the player's side of walls. It shortens at once, and lengthens gently.
type boom struct {
	// shortBy is how much shorter it is than the config asks, in metres.
	shortBy float64
	// measured is false until a sweep has looked for walls, which with threaded physics waits for a physics frame.
	measured bool

	query    *gd.ShapeQuery
	ball     gd.Variant
	radius   float64
	space    gd.RID
	excluded []gd.Body
	ignored  []gd.ID
}

const (
	// boomRadius, in engine units, holds the corners of the near plane and fits between a crouched eye and the hull's top.
	boomRadius = 4.5
	// boomTime is the time in which the boom makes up 63% of its length, in seconds.
	boomTime = 0.12
)

// cut forgets the walls that the camera has been near.
func (b *boom) cut() { b.shortBy, b.measured = 0, false }

func (b *boom) relax(delta float64) { b.shortBy *= math.Exp(-delta / boomTime) }

// canSweep is false between two worlds, as when a viewport's is swapped.
func (b *boom) canSweep() bool { return b.space != 0 && gd.PhysicsAnswers() }

// underCeiling lowers an eye that still lags above the hull, as after a crouch, to keep it under a ceiling.
func (b *boom) underCeiling(c Character, eye view.Pose) view.Pose {
	_, height := c.Player().Size()
	inside, gap := eye, ballRadius(c)/5
	inside.Eye, inside.Bob = height-ballRadius(c)-gap, 0
	// spare is how far above that the eye needs no sweep. The near plane takes less room than the boom, and every game's bob fits.
	spare := 0.0
	if !c.ThirdPerson() {
		spare = ballRadius(c) * 2 / 3
	}
	if above := eye.Eye + eye.Bob - inside.Eye; above > spare && b.canSweep() {
		// Godot ignores what the ball starts in, so the boom has to start a gap below that ceiling.
		free := (above+gap)*b.sweep(c, inside.Position(), inside.Raised(above+gap).Sub(inside.Feet)) - gap
		eye.Eye -= above - max(free, spare)
	}
	return eye
}

// reach is how far behind the eye the camera can be.
func (b *boom) reach(c Character, eye view.Pose) float64 {
	length := c.Rules().ThirdPersonDistance / c.Player().PerMeter
	switch {
	case length == 0:
	case b.canSweep():
		b.shortBy = max(b.shortBy, length*(1-b.sweep(c, eye.Position(), eye.Back().Scale(length))))
		b.measured = true
	case !b.measured:
		return 0
	}
	return max(length-b.shortBy, 0)
}

// sweep returns the part of a motion that is free.
func (b *boom) sweep(c Character, from, motion units.Point) float64 {
	b.prepare(c)
	space := gd.StateOfSpace(b.space)
	if space == 0 {
		return 0
	}
	b.query.SetCentre(units.Narrow[gd.Vector3](from))
	return b.query.Cast(space, units.Narrow[gd.Vector3](motion))
}

func ballRadius(c Character) float64 {
	return min(boomRadius, float64(c.Player().Params.Width)/3) / c.Player().PerMeter
}

// prepare has the ball meet what the player would.
func (b *boom) prepare(c Character) {
	if b.query == nil {
		b.query, b.ball = gd.NewShapeQuery(), gd.New("SphereShape3D").Variant()
		b.query.SetShape(b.ball.Call("get_rid").(gd.RID))
	}
	if radius := ballRadius(c); radius != b.radius {
		b.radius = radius
		b.ball.Call("set_radius", radius)
		gd.AwaitPhysics(b.space)
	}
	b.excluded, b.ignored = append(b.excluded[:0], c.Node().BodyRID()), c.Node().CollisionExceptions(b.ignored[:0])
	for _, id := range b.ignored {
		if body := id.Object(); body != 0 {
			b.excluded = append(b.excluded, body.BodyRID())
		}
	}
	b.query.SetExcluded(b.excluded)
	b.query.SetMask(c.Node().CollisionMask(nil))
}

func (b *boom) free() {
	if b.query != nil {
		b.query.Free()
		b.ball.Free()
	}
}

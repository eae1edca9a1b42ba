package main

import (
	"math"
	"sync"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/extension/internal/view"
)

// boom keeps a third-person camera on the player's side of walls. It shortens at once, and lengthens gently.
type boom struct {
	// shortBy is how much shorter it is than the config asks, in metres.
	shortBy float64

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

// threadedPhysics reports whether the physics space may be asked only in physics frames.
var threadedPhysics = sync.OnceValue(func() bool {
	return gd.Singleton("ProjectSettings").Call("get_setting_with_override", "physics/3d/run_on_separate_thread") == true
})

// cut forgets the walls that the camera has been near.
func (b *boom) cut() { b.shortBy, b.space = 0, 0 }

func (b *boom) relax(delta float64) { b.shortBy *= math.Exp(-delta / boomTime) }

// reach is how far behind the eye the camera can be.
func (b *boom) reach(c *controller, eye view.Pose) float64 {
	length := c.rules.ThirdPersonDistance / c.PerMeter
	switch {
	case length == 0:
	case !threadedPhysics() || gd.InPhysicsFrame():
		b.shortBy = max(b.shortBy, length*(1-b.sweep(c, eye, length)))
	case b.space == 0:
		// Nothing is known of the walls until the next physics frame.
		return 0
	}
	return max(length-b.shortBy, 0)
}

func (b *boom) sweep(c *controller, eye view.Pose, length float64) float64 {
	b.prepare(c)
	space := gd.StateOfSpace(b.space)
	if space == 0 {
		return 0
	}
	// Godot ignores what the ball starts in, so it starts inside the hull even while the eye lags above that.
	from := eye.Position()
	to := units.Add(from, units.Scale(eye.Back(), length))
	_, height := c.Size()
	feet, margin := c.Feet()[1], 1.2*b.radius
	from[1] = min(max(from[1], feet+margin), feet+height-margin)
	b.query.SetCentre(units.Narrow[gd.Vector3](from))
	return b.query.Cast(space, units.Narrow[gd.Vector3](units.Sub(to, from)))
}

// prepare has the ball meet what the player would.
func (b *boom) prepare(c *controller) {
	if b.query == nil {
		b.query, b.ball = gd.NewShapeQuery(), gd.New("SphereShape3D").Variant()
		b.query.SetShape(b.ball.Call("get_rid").(gd.RID))
	}
	if radius := min(boomRadius, float64(c.Params.Width)/3) / c.PerMeter; radius != b.radius {
		b.radius = radius
		b.ball.Call("set_radius", radius)
	}
	if b.space == 0 {
		b.space = spaceOf(c.object)
	}
	b.excluded, b.ignored = append(b.excluded[:0], c.node.body), c.object.CollisionExceptions(b.ignored[:0])
	for _, id := range b.ignored {
		if body := id.Object(); body != 0 {
			b.excluded = append(b.excluded, body.BodyRID())
		}
	}
	b.query.SetExcluded(b.excluded)
	b.query.SetMask(c.object.CollisionMask(nil))
}

func (b *boom) free() {
	if b.query != nil {
		b.query.Free()
		b.ball.Free()
	}
}

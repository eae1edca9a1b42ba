package level

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Neighbour is a body as one player knows it. It is valid until that player's next query.
type Neighbour struct {
	body     *body
	version  uint64
	excepted bool
	// vetted is when excepted was last found out.
	vetted moment
	// sightings are the near pieces of an unwatched body.
	sightings []*sighting
	// The body went from before to after between the player's last two physics ticks.
	before, after collide.Transform
	moved         bool
	tracked       uint64 // the version of after
	// shift displaces the body for this player alone.
	shift units.Point
}

func (n *Neighbour) pieces(yield func(*piece) bool) {
	switch b := n.body; {
	case b.hull != nil:
		yield(b.hull.placed())
	case b.watched:
		for i := 0; i < len(b.pieces) && yield(&b.pieces[i]); i++ {
		}
	default:
		for i := 0; i < len(n.sightings) && yield(&n.sightings[i].piece); i++ {
		}
	}
}

func (n *Neighbour) near(region *collide.Bounds) bool {
	switch {
	case n.body.hull != nil:
		return n.body.hull.placed().touches(region)
	case n.body.watched:
		return overlaps(&n.body.bounds, region)
	}
	return len(n.sightings) > 0
}

func (n *Neighbour) currentVersion() uint64 {
	if n.body.hull != nil {
		return n.body.hull.version
	}
	return n.body.version
}

func (n *Neighbour) pose() collide.Transform {
	if n.body.hull != nil {
		return n.body.hull.pose()
	}
	return n.body.transform
}

// track starts a new physics tick's motion.
func (n *Neighbour) track() {
	if n.moved = false; n.tracked == n.version {
		return
	}
	n.tracked = n.version
	pose := n.pose()
	if n.moved = pose != n.after; n.moved {
		n.before, n.after = n.after, pose
	}
}

// guessMotion takes the motion of a body that has just come near from the physics engine's velocity for it.
func (n *Neighbour) guessMotion(point units.Point, seconds float64) {
	b := n.body
	if b.mode == gd.Static || b.state == 0 || b.hull != nil {
		return
	}
	velocity := collide.Vec3(b.state.VelocityAt(units.Narrow[gd.Vector3](point.Sub(b.transform.Origin)))).Sub(b.surface.Velocity)
	n.before, n.moved = n.after, velocity != collide.Vec3{}
	n.before.Origin = n.after.Origin.Sub(units.Widen(velocity).Scale(seconds))
}

// Object is the node, or other object, that the body belongs to.
func (n *Neighbour) Object() gd.ID { return n.body.object }

// Layer is the body's collision layer.
func (n *Neighbour) Layer() uint32 { return n.body.layer }

// Rigid reports whether the physics engine moves the body.
func (n *Neighbour) Rigid() bool { return n.body.mode >= gd.Rigid }

// Moved reports whether the body has moved since the player's last physics tick.
func (n *Neighbour) Moved() bool { return n.moved }

// Motion is how far the body's move took a point that was fixed to it, and how far it turned about the vertical.
func (n *Neighbour) Motion(point units.Point) (displacement units.Point, yaw float64) {
	if !n.moved {
		return displacement, 0
	}
	if n.before.Basis == n.after.Basis {
		return n.after.Origin.Sub(n.before.Origin), 0
	}
	motion := n.after.Mul(n.before.Inverse())
	b := &motion.Basis
	return motion.Apply(point).Sub(point), math.Atan2(b[0].Z-b[2].X, b[0].X+b[2].Z)
}

// Clamp moves a point into the bounds of the piece with that ID.
func (n *Neighbour) Clamp(id uint64, point units.Point) units.Point {
	for p := range n.pieces {
		if p.Surface.ID == id && p.Shape != nil {
			point = point.Upper(p.bounds.Min).Lower(p.bounds.Max)
		}
	}
	return point
}

// Push gives a rigid body at most impulse along direction, and never enough to send it faster than speed.
func (n *Neighbour) Push(point, direction units.Point, speed, impulse float64) {
	state := n.body.rid.State(nil)
	if state == 0 {
		return
	}
	missing := speed - units.Widen(state.Velocity(nil)).Dot(direction)
	if inverseMass := state.InverseMass(); missing > 0 && inverseMass > 0 {
		offset := point.Sub(n.body.transform.Origin)
		// Level with the body's origin, so that a crate slides rather than topples.
		offset.Y = 0
		n.body.rid.ApplyImpulse(units.Narrow[gd.Vector3](direction.Scale(min(impulse, missing/inverseMass))), units.Narrow[gd.Vector3](offset))
	}
}

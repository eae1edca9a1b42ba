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
	// found holds the pieces of an unwatched body that this moment's queries returned.
	found []piece
	// The body went from before to after between the player's last two physics ticks.
	before, after collide.Transform
	moved         bool
	tracked       uint64 // the version of after
	// shift displaces the body for this player alone.
	shift units.Point
}

func (n *Neighbour) pieces() []piece {
	switch {
	case n.body.hull != nil:
		return n.body.hull.piece[:]
	case n.body.watched:
		return n.body.pieces
	}
	return n.found
}

func (n *Neighbour) near(region *collide.Bounds) bool {
	switch {
	case n.body.hull != nil:
		return n.body.hull.piece[0].touches(region)
	case n.body.watched:
		return overlaps(&n.body.bounds, region)
	}
	return len(n.found) > 0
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
	velocity := collide.Vec3(b.state.VelocityAt(units.Narrow[gd.Vector3](units.Sub(point, b.transform.Origin)))).Sub(b.surface.Velocity)
	n.before, n.moved = n.after, velocity != collide.Vec3{}
	n.before.Origin = units.Sub(n.after.Origin, units.Scale(units.Widen(velocity), seconds))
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
		return units.Sub(n.after.Origin, n.before.Origin), 0
	}
	motion := n.after.Mul(n.before.Inverse())
	b := &motion.Basis
	return units.Sub(motion.Apply(point), point), math.Atan2(b[0][2]-b[2][0], b[0][0]+b[2][2])
}

// Clamp moves a point into the bounds of the piece with that ID.
func (n *Neighbour) Clamp(id uint64, point units.Point) units.Point {
	pieces := n.pieces()
	for i := range pieces {
		if p := &pieces[i]; p.Surface.ID == id && p.Shape != nil {
			for axis := range point {
				point[axis] = min(max(point[axis], p.bounds.Min[axis]), p.bounds.Max[axis])
			}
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
	missing := speed - units.Dot(units.Widen(state.Velocity(nil)), direction)
	if inverseMass := state.InverseMass(); missing > 0 && inverseMass > 0 {
		offset := units.Sub(point, n.body.transform.Origin)
		// Level with the body's origin, so that a crate slides rather than topples.
		offset[1] = 0
		n.body.rid.ApplyImpulse(units.Narrow[gd.Vector3](units.Scale(direction, min(impulse, missing/inverseMass))), units.Narrow[gd.Vector3](offset))
	}
}

package level

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// neighbour is a body as one player knows it. It is that player.Body's Solid.
type neighbour struct {
	player.Body
	body *body
	// masked is set if the player's mask leaves the body out, and excepted if a collision exception does.
	masked, excepted bool
	exceptionChecked moment
	// found are the near pieces of an unwatched body.
	found []*foundPiece
	// entries are those of an indexed body that the player's view has.
	entries []*entry
}

var spareNeighbours spares[neighbour]

// ObjectOf is the node, or other object, that a body belongs to. It is 0 for nil.
func ObjectOf(b *player.Body) gd.ID {
	if b == nil || b.Solid == nil {
		return 0
	}
	return b.Solid.(*neighbour).body.object
}

// update takes up any change to the body or the mask, and reports whether there was one.
func (n *neighbour) update(mask uint32) bool {
	b := n.body
	version, masked := b.version+1, b.layer&mask == 0
	if n.Rewinds = b.rewound; b.hull != nil {
		version, n.Rewinds = b.hull.version+1, b.hull.Rewinds
	}
	if version == n.Version && masked == n.masked {
		return false
	}
	n.Version, n.masked, n.Layer, n.Spin, n.Partial, n.entries = version, masked, b.layer, b.spin, !b.known(), n.entries[:0]
	n.Pose = b.transform
	switch {
	case b.hull != nil:
		n.Kind, n.Pose = player.Character, b.hull.pose()
	case b.mode == gd.Static:
		n.Kind = player.Fixed
	case b.mode == gd.Kinematic:
		n.Kind = player.Driven
	default:
		n.Kind = player.Prop
	}
	return true
}

func (n *neighbour) Pieces(region *collide.Bounds, into []*collide.Body) []*collide.Body {
	switch b := n.body; {
	case n.excepted || n.masked:
	case b.hull != nil:
		if p := b.hull.box(); p.touches(region) {
			into = append(into, &p.Body)
		}
	case b.watched:
		into = appendTouching(into, b.pieces, region)
	case b.indexed():
		n.entries = b.index.near(region, n.entries[:0])
		for _, e := range n.entries {
			if e.touches(region) {
				into = append(into, &e.Body)
			}
		}
	default:
		for _, p := range n.found {
			if p.touches(region) {
				into = append(into, &p.Body)
			}
		}
	}
	return into
}

func (n *neighbour) near(region *collide.Bounds) bool {
	switch {
	case n.body.hull != nil:
		return n.body.hull.box().touches(region)
	case n.body.watched:
		return overlaps(&n.body.bounds, region)
	case n.body.indexed():
		return overlaps(&n.body.index.bounds, region)
	}
	return len(n.found) > 0 || n.body.unindexed
}

// met and metAny report whether a piece of an indexed body has turned out to be disabled.
func (n *neighbour) met(id uint64) bool {
	x, i := n.body.index, int(uint32(id))
	return x != nil && i < len(x.entries) && x.check(x.entries[i])
}

func (n *neighbour) metAny(region *collide.Bounds) (changed bool) {
	for _, e := range n.entries {
		changed = e.touches(region) && n.body.index.check(e) || changed
	}
	return changed
}

func (n *neighbour) VelocityAt(point units.Point) units.Point {
	b := n.body
	if b.mode == gd.Static || b.state == 0 || b.hull != nil || b.rewound {
		return units.Point{}
	}
	// The body may have been freed since it was read.
	state := b.rid.State(nil)
	if state == 0 {
		return units.Point{}
	}
	arm := point.Sub(b.transform.Origin)
	return units.Widen(collide.Vec3(state.VelocityAt(units.Narrow[gd.Vector3](arm))).Sub(b.surface.Velocity)).Sub(b.spin.Cross(arm))
}

func (n *neighbour) Mass() float64 {
	if state := n.body.rid.State(nil); state != 0 {
		return 1 / state.InverseMass()
	}
	return 0
}

func (n *neighbour) Push(point, direction units.Point, speed, impulse float64) {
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

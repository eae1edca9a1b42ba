package level

import (
	"math"
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// origin is what kind of object a body belongs to.
type origin uint8

const (
	// fromServer is a body made straight on the physics server.
	fromServer origin = iota
	// fromCSGOrGrid is CSG or a GridMap, neither of which ever disables a shape.
	fromCSGOrGrid
	fromNode
	fromStaticNode
)

// Watching a body costs a little per shape, near or not. Past these counts it is cheaper to let the query find the near ones.
const (
	maxWatchedNodeShapes = 16
	maxWatchedGridShapes = 160
)

// body is a body that is near at least one player.
type body struct {
	rid    gd.Body
	object gd.ID
	node   gd.Object
	origin origin
	users  int
	// hull is set for another player, whose box comes from Go.
	hull *Hull

	watch   gd.Watch
	checked moment
	epoch   uint64
	// version grows with every change that a sweep could see.
	version uint64

	// state is null once the body has left the level.
	state   gd.BodyState
	layer   uint32
	mode    gd.BodyMode
	surface collide.Surface
	spin    units.Point
	// rewound is set if the game has put the node somewhere in this frame, which the server does not show yet.
	rewound        bool
	placement      gd.Transform
	transform      collide.Transform
	shapesAt       collide.Transform // transform, with a scale that the physics engine can give the shapes
	count          int
	nodeOwnsShapes bool
	// watched bodies have all their pieces here, and are left out of queries. The server does not say whether a shape
	// is disabled, so for the others only a query can tell which shapes count.
	watched bool
	pieces  []piece
	bounds  collide.Bounds

	exceptions exceptions
	indexing
}

var spareBodies spares[body]

func newBody(rid gd.Body, object gd.ID) *body {
	b := spareBodies.take()
	b.rid, b.object, b.node = rid, object, object.Object()
	b.origin = originOf(b.node, rid)
	return b
}

func originOf(node gd.Object, rid gd.Body) origin {
	switch {
	case node.Is("PhysicsBody3D") && node.BodyRID() == rid:
		if node.Is("StaticBody3D") {
			return fromStaticNode
		}
		return fromNode
	case node.Is("GridMap") || node.Is("CSGShape3D"):
		return fromCSGOrGrid
	}
	return fromServer
}

// known reports whether a query could tell nothing about the body.
func (b *body) known() bool { return b.watched || b.indexed() }

// hasNode reports whether the body is a PhysicsBody3D's own.
func (b *body) hasNode() bool { return b.origin == fromNode || b.origin == fromStaticNode }

func (b *body) recycle() {
	b.dropIndex()
	clear(b.pieces)
	b.watch.Reset()
	*b = body{watch: b.watch, pieces: b.pieces[:0]}
	spareBodies.put(b)
}

// refresh brings the record up to date.
func (b *body) refresh(space gd.RID, at moment) {
	if b.asks++; b.checked == at {
		return
	}
	b.checked = at
	changed := b.epoch != shapes.epoch || !b.watch.Holds()
	if changed {
		b.read(space)
	}
	if b.state == 0 || b.hull != nil {
		return
	}
	// A static body's transform is in the watch. Any other is expected to move, which should not cost a whole read.
	wasRewound := b.rewound
	if b.rewound = slices.Contains(rereading.bodies, b.object) && b.object.Object() != 0; b.rewound {
		changed, b.placement = true, b.node.GlobalTransform(nil)
	} else if b.mode != gd.Static || wasRewound {
		placement := b.state.Transform(nil)
		changed, b.placement = changed || placement != b.placement, placement
	}
	if changed {
		b.transform = widen(b.unroundedPlacement())
		b.shapesAt = b.shapesTransform()
		b.bounds = placeAll(b.pieces, &b.shapesAt)
	}
	if !b.watched && b.reviewIndex() || changed {
		b.version++
	}
}

func (b *body) read(space gd.RID) {
	w := &b.watch
	w.Reset()
	clear(b.pieces)
	b.pieces = b.pieces[:0]
	if b.state = b.rid.State(w); b.state == 0 || b.rid.Space(w) != space {
		b.state = 0
		b.dropIndex()
		return
	}
	b.layer, b.mode = b.rid.Layer(w), b.rid.Mode(w)
	if b.hull != nil {
		b.watched, b.epoch = true, shapes.epoch
		return
	}
	b.surface = collide.Surface{Kind: collide.Solid, Slip: float32(max(0, 1-math.Abs(b.rid.Friction(w)))), Velocity: b.beltVelocity(w)}
	if b.mode == gd.Static {
		b.placement = b.state.Transform(w)
	}
	if b.origin == fromStaticNode {
		if b.spin = units.Widen(b.node.ConstantSpin(w)); !units.Within(b.spin, math.MaxFloat32) {
			b.spin = units.Point{}
		}
	}
	b.count = b.rid.ShapeCount(w)
	// A node knows nothing of shapes that were added to its body on the server.
	b.nodeOwnsShapes = b.hasNode() && b.node.OwnedShapes() == b.count
	b.watched = b.nodeOwnsShapes && b.count <= maxWatchedNodeShapes || b.origin == fromCSGOrGrid && b.count <= maxWatchedGridShapes
	if b.watched {
		b.dropIndex()
		for index := range b.count {
			b.pieces = append(b.pieces, b.readPiece(index, w))
		}
	}
	b.epoch = shapes.epoch
}

func (b *body) beltVelocity(w *gd.Watch) collide.Vec3 {
	var velocity gd.Vector3
	switch {
	case b.mode == gd.Static:
		velocity = b.state.Velocity(w)
	case b.origin == fromStaticNode:
		// The server adds an AnimatableBody3D's own motion to this.
		velocity = b.node.ConstantVelocity(w)
	}
	if !units.Within(units.Widen(velocity), math.MaxFloat32) {
		return collide.Vec3{}
	}
	return collide.Vec3(velocity)
}

func (b *body) ownerOf(index int) shapeOwner {
	if b.nodeOwnsShapes && index < b.count {
		return shapeOwner{b.node, index}
	}
	return shapeOwner{}
}

// readPiece reads one shape, for the caller to place.
func (b *body) readPiece(index int, w *gd.Watch) piece {
	rid, local := b.rid.Shape(w, index)
	var p piece
	p.Surface = b.surface
	p.Surface.ID = pieceID(gd.RID(b.rid), index)
	// A query returns no disabled shape.
	if b.watched && b.origin != fromCSGOrGrid && b.node.ShapeDisabled(w, index) {
		return p
	}
	// A GridMap repeats a few shapes many times.
	if twin := slices.IndexFunc(b.pieces, func(other piece) bool { return other.source != nil && other.source.rid == rid }); twin >= 0 {
		p.source = b.pieces[twin].source
	} else {
		p.source = shapeFor(rid, b.ownerOf(index), w)
	}
	p.local = localTransform(p.source.shapeType, b.ownerOf(index).unroundedLocal(local))
	return p
}

package level

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/pmove/collide"
)

// index finds the near shapes of a static body that has many, for all players. It holds for as long as nothing about
// the body changes, except that a shape may be disabled.
type index struct {
	body     *body
	shapesAt collide.Transform
	surface  collide.Surface
	// list holds while the body has the same shapes, since a node puts one that is added or replaced at the end.
	// places holds while each is where it was, and the disabled ones stay so. blocks tell of any other replacement.
	list, places gd.Watch
	blocks       []gd.Watch
	turn         int
	// canary has all the shapes.
	canary canary
	// boxes hold the shapes, until there is one for each and they go into tree.
	boxes  []collide.Body
	tree   *collide.World
	bounds collide.Bounds
	// entries are nil until a player comes near.
	entries []*entry
	found   []*collide.Body
}

type entry struct {
	piece
	owner   uint64
	checked moment
}

// blockSize is how many shapes an index takes in at a time, which is about a millisecond's work.
const blockSize = 256

func newIndex(b *body) *index {
	x := &index{body: b, shapesAt: b.shapesAt, surface: b.surface, canary: canaryIn(canarySpace()), bounds: nowhere, entries: make([]*entry, b.count)}
	b.rid.State(&x.list)
	b.rid.ShapeCount(&x.list)
	b.rid.Shape(&x.list, b.count-2)
	b.rid.Shape(&x.list, b.count-1)
	return x
}

// calls is how many questions holds would put to Godot about a body.
func calls(b *body) int {
	if b.nodeOwnsShapes {
		return b.count + min(b.count, blockSize)
	}
	return 2 * b.count
}

func (x *index) holds() bool {
	b, blocks := x.body, x.blocks
	// Only a script that goes past a node to the server can replace its shape unseen, so there the blocks take turns.
	if x.turn = (x.turn + 1) % len(blocks); b.nodeOwnsShapes {
		blocks = blocks[x.turn:][:1]
	}
	return b.mode == gd.Static && b.shapesAt == x.shapesAt && b.surface == x.surface && x.list.Holds() && !x.canary.woke(nil) &&
		x.places.Holds() && !slices.ContainsFunc(blocks, func(w gd.Watch) bool { return !w.Holds() })
}

// grow takes in a block of shapes. It is false if one is a mesh, or otherwise has no bounds that are quick to find.
func (x *index) grow() bool {
	b := x.body
	var block gd.Watch
	var last shape
	var extent collide.Bounds
	for i, end := len(x.boxes), min(len(x.boxes)+blockSize, b.count); i < end; i++ {
		// A GridMap repeats a few shapes many times.
		if rid := b.rid.ShapeRID(&block, i); rid != last.rid {
			if last = (shape{rid: rid, shapeType: gd.ShapeType(rid)}); !last.measure(&extent) {
				return false
			}
			x.canary.body.AddDisabledShape(rid)
		}
		box := boxAround(extent, uint64(i))
		box.Transform = b.shapesAt.Mul(localTransform(last.shapeType, b.rid.ShapePlace(&x.places, i))).Mul(box.Transform)
		x.boxes, x.bounds = append(x.boxes, box), union(x.bounds, box.Bounds())
	}
	x.canary.sleep()
	if x.blocks = append(x.blocks, block); len(x.boxes) == b.count {
		x.tree, x.boxes = collide.NewWorld(x.boxes...), nil
	}
	return true
}

// near appends the entries that may touch a region.
func (x *index) near(region *collide.Bounds, into []*entry) []*entry {
	// A shape is asked whether it is disabled when it is met. Until then it could still hide a seam, so it is not left for long.
	const ticksUnchecked = 16
	x.found = x.tree.Gather(*region, x.found[:0])
	for _, box := range x.found {
		if e := x.entry(int(box.Surface.ID)); e != nil {
			if into = append(into, e); e.checked.physics+ticksUnchecked < x.body.checked.physics {
				x.check(e)
			}
		}
	}
	return into
}

// entry is nil if a script has changed the shapes since the moment began, and this one was not read before that.
func (x *index) entry(i int) *entry {
	if b := x.body; x.entries[i] == nil && x.list.Holds() {
		e := &entry{piece: b.readPiece(i, nil)}
		if e.place(&b.shapesAt); b.nodeOwnsShapes {
			e.owner = b.node.OwnerOfShape(nil, i)
			x.check(e)
		}
		x.entries[i] = e
	}
	return x.entries[i]
}

// check takes away a shape that has been disabled, and reports whether it did.
func (x *index) check(e *entry) bool {
	b := x.body
	if e == nil || e.Shape == nil || e.checked == b.checked || !b.nodeOwnsShapes {
		return false
	}
	if e.checked = b.checked; !x.list.Holds() || !b.node.OwnerDisabled(nil, e.owner) {
		return false
	}
	b.node.OwnerDisabled(&x.places, e.owner)
	e.Shape = nil
	b.version++
	return true
}

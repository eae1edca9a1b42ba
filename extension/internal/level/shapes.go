package level

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/pmove/collide"
)

// shape is one of the server's shapes with its converted geometry, shared by every body and player.
type shape struct {
	rid       gd.RID
	shapeType int64
	data      gd.Variant
	canary    canary
	// listened is set once the volumes that use it hear of its changes.
	listened bool
	// converted has the geometry as it is, and filled.
	converted [2]conversion
}

type conversion struct {
	done     bool
	geometry collide.Shape
}

var shapes = struct {
	byRID map[gd.RID]*shape
	all   []*shape
	// epoch grows when a shape changes or goes. A canary tells only the first who asks, so then every body reads again.
	epoch uint64
	// retired data may still be borrowed by a player that has ticked in this frame.
	retired []gd.Variant
	// EndFrame checks a few shapes in turn, and more while many are being added.
	cursor, added int
}{byRID: map[gd.RID]*shape{}}

// shapeFor returns an up-to-date shape, and has w watch it.
func shapeFor(rid gd.RID, from shapeOwner, w *gd.Watch) *shape {
	s := shapes.byRID[rid]
	switch {
	case s == nil:
		s = &shape{rid: rid, shapeType: gd.ShapeType(rid), canary: canaryIn(canarySpace(), rid)}
		shapes.byRID[rid], shapes.all = s, append(shapes.all, s)
		shapes.added++
		s.load(from)
	case s.canary.woke(nil):
		s.retire()
		s.canary.body.Sleep()
		s.load(from)
	}
	if w != nil {
		s.canary.woke(w)
	}
	return s
}

func (s *shape) load(from shapeOwner) {
	s.data = gd.ShapeData(s.rid)
	if s.shapeType == convexShape {
		from.restorePoints(s)
	}
}

func (s *shape) retire() {
	shapes.retired = append(shapes.retired, s.data)
	s.data, s.converted = gd.Variant{}, [2]conversion{}
	shapes.epoch++
}

// geometry is nil for a shape that blocks nothing.
func (s *shape) geometry(filled bool, newMesh meshMaker) collide.Shape {
	c := &s.converted[0]
	if filled = filled && s.shapeType == concaveShape; filled {
		c = &s.converted[1]
	}
	if !c.done {
		c.done = true
		if geometry, err := s.convert(filled, newMesh); err == nil {
			c.geometry = geometry
		}
	}
	return c.geometry
}

// EndFrame releases the geometry of shapes that were changed or freed.
func EndFrame() {
	// One freed shape is seldom alone, so finding it buys another check.
	const leastChecks, mostChecks = 4, 256
	checks := min(leastChecks+2*shapes.added, len(shapes.all))
	for i := 0; i < checks && len(shapes.all) > 0; i++ {
		if shapes.cursor %= len(shapes.all); !shapes.all[shapes.cursor].canary.shapeFreed() {
			shapes.cursor++
			continue
		}
		if dropShape(shapes.cursor); checks < mostChecks {
			checks++
		}
	}
	shapes.added, rereading.bodies = 0, rereading.bodies[:0]
	freeRetired()
}

func dropShape(index int) {
	s, last := shapes.all[index], len(shapes.all)-1
	s.retire()
	s.canary.free()
	delete(shapes.byRID, s.rid)
	shapes.all[index], shapes.all[last] = shapes.all[last], nil
	shapes.all = shapes.all[:last]
}

func freeRetired() {
	for i := range shapes.retired {
		shapes.retired[i].Free()
	}
	shapes.retired = shapes.retired[:0]
}

// ConvertedShapes counts the shapes whose geometry is held.
func ConvertedShapes() int { return len(shapes.all) }

var cleanups []func()

func atExit(f func()) { cleanups = append(cleanups, f) }

// Shutdown frees everything that was made on the physics server.
func Shutdown() {
	for len(shapes.all) > 0 {
		dropShape(0)
	}
	freeRetired()
	for _, cleanup := range slices.Backward(cleanups) {
		cleanup()
	}
}

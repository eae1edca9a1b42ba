package collide

import (
	"fmt"
	"slices"
	"sync"
)

// partSize is how many triangles a part of a mesh has. It is fixed, so that ties fall the same way on any machine.
const partSize = 1 << 15

type mesh struct {
	vertices  []Vec3
	parts     []part
	whole     Box
	bothSides bool
}

// part groups consecutive triangles that touch into runs, and keeps a tree of those.
// Modelling tools write neighbours together, so there are few runs to sort. In a shuffled mesh each run is one triangle.
type part struct {
	box     Box
	indexed sync.Once
	starts  []int32 // the first triangle of each run, then the end of the part
	tree    tree
}

// NewMesh makes a Shape of triangles, three vertices each, whose front is the side from which they run clockwise.
// Triangles with no area, or with a vertex that is not finite, are ignored.
//
// The Shape borrows vertices: they must not change while it is in use.
func NewMesh(vertices []Vec3, twoSided bool) (Shape, error) {
	return newMesh(vertices, twoSided, func(m *mesh, i int) Box { return m.indexed(i).tree.whole })
}

// NewLazyMesh is NewMesh for a mesh that arrives in mid-play. It gives the same answers, and is made several times
// faster, since each part is indexed only when a query first comes near. That query allocates.
func NewLazyMesh(vertices []Vec3, twoSided bool) (Shape, error) {
	if len(vertices) <= 3*partSize {
		return NewMesh(vertices, twoSided)
	}
	return newMesh(vertices, twoSided, func(m *mesh, i int) Box {
		first, end := m.span(i)
		return extentOf(vertices[3*first : 3*end])
	})
}

func newMesh(vertices []Vec3, twoSided bool, measure func(m *mesh, part int) Box) (Shape, error) {
	if len(vertices) == 0 || len(vertices)%3 != 0 {
		return nil, fmt.Errorf("mesh has %d vertices: it needs three for each triangle, and at least one triangle", len(vertices))
	}
	m := &mesh{vertices: vertices, parts: make([]part, (len(vertices)/3-1)/partSize+1), whole: nowhere, bothSides: twoSided}
	var readers sync.WaitGroup
	for i := 1; i < len(m.parts); i++ {
		readers.Go(func() { m.parts[i].box = measure(m, i) })
	}
	m.parts[0].box = measure(m, 0)
	readers.Wait()
	for i := range m.parts {
		m.whole = m.whole.union(m.parts[i].box)
	}
	if !m.whole.touches(&m.whole) {
		return nil, fmt.Errorf("mesh has no triangle whose vertices are finite and within %g", worldLimit)
	}
	return m, nil
}

// span returns a part's first triangle and the one after its last.
func (m *mesh) span(part int) (first, end int) {
	return part * partSize, min((part+1)*partSize, len(m.vertices)/3)
}

func (m *mesh) indexed(i int) *part {
	p := &m.parts[i]
	p.indexed.Do(func() {
		first, end := m.span(i)
		starts, boxes := runsOf(m.vertices, first, end)
		p.starts, p.tree = append(starts, int32(end)), newTree(boxes)
	})
	return p
}

// extentOf holds the points that are in the world. Few of many points extend it, so branches beat min and max.
func extentOf(points []Vec3) Box {
	extent := nowhere
	for _, p := range points {
		if !extent.holdsPoint(p) && wholeWorld.holdsPoint(p) {
			extent.Min, extent.Max = extent.Min.lower(p), extent.Max.upper(p)
		}
	}
	return extent
}

// runsOf divides the triangles from first up to end into runs.
func runsOf(vertices []Vec3, first, end int) (starts []int32, boxes []Box) {
	likely := (end-first)/patchSize*9/8 + 1
	starts, boxes = make([]int32, 0, likely), make([]Box, 0, likely)
	for first < end {
		box, length := nextRun(vertices[3*first : 3*min(first+patchSize, end)])
		if length > 0 {
			starts, boxes = append(starts, int32(first)), append(boxes, box)
		}
		first += max(length, 1)
	}
	return starts, boxes
}

// nextRun returns the bounds and number of the leading triangles that are finite and each touch those before.
func nextRun(vertices []Vec3) (run Box, length int) {
	run = nowhere
	for ; len(vertices) >= 3; vertices = vertices[3:] {
		a, b, c := vertices[0], vertices[1], vertices[2]
		box := Box{a.lower(b).lower(c), a.upper(b).upper(c)}
		if !wholeWorld.holds(&box) || length > 0 && !run.touches(&box) {
			break
		}
		run.Min, run.Max = run.Min.lower(box.Min), run.Max.upper(box.Max)
		length++
	}
	return run, length
}

func (m *mesh) bounds() Bounds { return m.whole.wide() }

func (m *mesh) twoSided() bool { return m.bothSides }

// A patch's id is its part and its run in that part.
func (m *mesh) patches(region Box, into []patch) []patch {
	for i := range m.parts {
		if !m.parts[i].box.touches(&region) {
			continue
		}
		p, first := m.indexed(i), len(into)
		p.tree.visit(&region, func(run int, box *Box) { into = append(into, patch{box: *box, id: i*partSize + run}) })
		// Ties go to the earlier triangle, as to the earlier brush. In a large mesh the tree's own order has to do.
		if len(p.starts) < 1<<10 {
			slices.SortFunc(into[first:], func(a, b patch) int { return a.id - b.id })
		}
	}
	return into
}

func (m *mesh) triangles(id int, _ *[3 * patchSize]Vec3) []Vec3 {
	starts := m.parts[id/partSize].starts[id%partSize:]
	first := int(starts[0])
	return m.vertices[3*first : 3*min(int(starts[1]), first+patchSize)]
}

package collide

import (
	"fmt"
	"slices"
	"sync"
)

// mesh groups consecutive triangles that touch into runs, and keeps a tree of those.
// Modelling tools write neighbours together, so there are few runs to sort. In a shuffled mesh each run is one triangle.
type mesh struct {
	vertices  []Vec3
	starts    []int32 // the first triangle of each run, then the number of triangles
	tree      tree
	bothSides bool
}

// NewMesh makes a Shape of triangles, three vertices each, whose front is the side from which they run clockwise.
// Triangles with no area, or with a vertex that is not finite, are ignored.
//
// The Shape borrows vertices: they must not change while it is in use.
func NewMesh(vertices []Vec3, twoSided bool) (Shape, error) {
	if len(vertices) == 0 || len(vertices)%3 != 0 {
		return nil, fmt.Errorf("mesh has %d vertices: it needs three for each triangle, and at least one triangle", len(vertices))
	}
	// A large mesh is read in stretches, on all cores. They have a fixed size, so the runs are the same on any machine.
	const stretch = 1 << 15
	count := len(vertices) / 3
	starts, boxes := make([][]int32, (count-1)/stretch+1), make([][]Box, (count-1)/stretch+1)
	var readers sync.WaitGroup
	for i := 1; i < len(starts); i++ {
		readers.Go(func() { starts[i], boxes[i] = runsOf(vertices, i*stretch, min((i+1)*stretch, count)) })
	}
	starts[0], boxes[0] = runsOf(vertices, 0, min(stretch, count))
	readers.Wait()

	m := &mesh{vertices: vertices, bothSides: twoSided, starts: slices.Concat(append(starts, []int32{int32(count)})...)}
	if len(m.starts) == 1 {
		return nil, fmt.Errorf("mesh has no triangle whose vertices are finite and within %g", worldLimit)
	}
	m.tree = newTree(slices.Concat(boxes...))
	return m, nil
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

func (m *mesh) bounds() Bounds { return m.tree.whole.wide() }

func (m *mesh) twoSided() bool { return m.bothSides }

func (m *mesh) patches(region Box, into []patch) []patch {
	m.tree.visit(&region, func(run int, box *Box) { into = append(into, patch{box: *box, id: run}) })
	// Ties go to the earlier triangle, as to the earlier brush. In a large mesh the tree's own order has to do.
	if len(m.starts) < 1<<10 {
		slices.SortFunc(into, func(a, b patch) int { return a.id - b.id })
	}
	return into
}

func (m *mesh) triangles(run int, _ *[3 * patchSize]Vec3) []Vec3 {
	first := int(m.starts[run])
	return m.vertices[3*first : 3*min(int(m.starts[run+1]), first+patchSize)]
}

package collide

// placed is a Body in a View's space.
type placed struct {
	view    *View
	pool    *pool
	from    *Body
	body    Body // *from as it was when placed
	surface Surface
	toView  Transform
	box     Box // holds every piece; nowhere if the body is ignored

	// One of solid and sheet is set.
	solid              solid
	sheet              sheet
	mirrored, oneSided bool

	// whole is a solid's one piece. It has no owner until a query comes near.
	whole piece
	// groups has the bounds of each groupSize patches of a sheet, and pieces is where the latest were opened.
	groups  []Box
	patches []patch
	pieces  []piece
	planes  []Plane

	// Room for most solids, so that whichever comes here next allocates nothing.
	somePlanes [32]Plane
}

const groupSize = 8

// pool holds placed bodies that are not in use.
type pool struct {
	idle []*placed
	made int
}

func (s *pool) take(v *View) *placed {
	if len(s.idle) == 0 {
		batch := make([]placed, s.made+2)
		s.made += len(batch)
		s.idle = make([]*placed, 0, s.made)
		for i := range batch {
			b := &batch[i]
			b.view, b.pool, b.planes = v, s, b.somePlanes[:0]
			s.idle = append(s.idle, b)
		}
	}
	b := s.idle[len(s.idle)-1]
	s.idle = s.idle[:len(s.idle)-1]
	return b
}

// set places a body, keeping the memory of whichever was here before.
func (b *placed) set(from *Body) {
	if b.from != from || b.body.Shape != from.Shape {
		b.solid, _ = from.Shape.(solid)
		b.sheet, _ = from.Shape.(sheet)
		b.oneSided = b.sheet != nil && !b.sheet.twoSided()
	}
	b.from, b.body, b.surface = from, *from, from.Surface
	if b.surface.Kind == 0 {
		b.surface.Kind = Solid
	}
	b.surface.Velocity = b.view.frame.direction(from.Surface.Velocity.wide()).narrow()
	b.toView.compose(&b.view.frame, from.Transform.orIdentity())
	b.mirrored = b.toView.determinant() < 0
	b.findInRegion()
}

// findInRegion forgets the pieces and finds what of the body lies in the View's region.
func (b *placed) findInRegion() {
	b.box, b.whole.owner = nowhere, nil
	b.groups, b.patches, b.pieces, b.planes = b.groups[:0], b.patches[:0], b.pieces[:0], b.planes[:0]
	switch {
	case !b.toView.invertible():
	case b.solid != nil:
		b.box = b.toView.enclose(b.solid.bounds()).outer()
	case b.sheet != nil:
		toLocal := b.toView.Inverse()
		b.patches = b.sheet.patches(toLocal.enclose(b.view.region.wide()).outer(), b.patches)
		for i := range b.patches {
			box := &b.patches[i].box
			*box = b.toView.enclose(box.wide()).outer()
			if i%groupSize == 0 {
				b.groups = append(b.groups, nowhere)
			}
			b.groups[i/groupSize] = b.groups[i/groupSize].union(*box)
		}
		b.box = unionOf(b.groups)
	}
}

// release lets go of the body and its Shape.
func (b *placed) release() {
	b.from, b.body.Shape, b.solid, b.sheet, b.whole.planes = nil, nil, nil, nil, nil
	b.pool.idle = append(b.pool.idle, b)
}

// outline makes a solid's one piece, whose box is tighter than the body's was.
func (b *placed) outline() {
	b.whole = piece{owner: b}
	b.solid.outline(&b.whole)
	b.box = b.whole.box
}

// collect appends the triangles whose bounds touch a box, and may stop once there are enough.
func (b *placed) collect(low, high Vec3, into []*piece, enough int) []*piece {
	for group := range b.groups {
		if b.groups[group].misses(low, high) {
			continue
		}
		patches := b.patches[group*groupSize : min((group+1)*groupSize, len(b.patches))]
		for i := range patches {
			patch := &patches[i]
			if patch.box.misses(low, high) {
				continue
			}
			if !patch.opened {
				b.open(patch)
			}
			for j, pieces := 0, patch.pieces; j < len(pieces); j++ {
				if p := &pieces[j]; !p.box.misses(low, high) {
					into = append(into, p)
				}
			}
			if len(into) >= enough {
				return into
			}
		}
	}
	return into
}

// support returns the most that n·p can be in a solid body.
func (b *placed) support(n Vec64) float64 {
	return b.solid.support(b.toView.transposed(n)) + n.Dot(b.toView.Origin)
}

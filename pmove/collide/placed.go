package collide

// placed is a Body in a View's space.
type placed struct {
	view    *View
	home    *stock
	from    *Body
	body    Body // *from as it was when placed
	surface Surface
	toView  Transform
	box     Box // holds every piece; nowhere if the body is ignored

	// One of solid and sheet is set.
	solid              solid
	sheet              sheet
	mirrored, oneSided bool

	patches []patch
	pieces  []piece
	planes  []Plane

	// Room for most solids, so that whichever comes here next allocates nothing.
	onePiece   [1]piece
	somePlanes [32]Plane
}

// stock holds placed bodies that are not in use.
type stock struct {
	idle []*placed
	made int
}

func (s *stock) take(v *View) *placed {
	if len(s.idle) == 0 {
		batch := make([]placed, s.made+2)
		s.made += len(batch)
		s.idle = make([]*placed, 0, s.made)
		for i := range batch {
			b := &batch[i]
			b.view, b.home, b.pieces, b.planes = v, s, b.onePiece[:0], b.somePlanes[:0]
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
	b.survey()
}

// survey forgets the pieces and finds what of the body lies in the View's region.
func (b *placed) survey() {
	b.box, b.patches, b.pieces, b.planes = nowhere, b.patches[:0], b.pieces[:0], b.planes[:0]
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
			b.box = b.box.union(*box)
		}
	}
}

// release lets go of the body and its Shape.
func (b *placed) release() {
	b.from, b.body.Shape, b.solid, b.sheet, b.onePiece[0].planes = nil, nil, nil, nil, nil
	b.home.idle = append(b.home.idle, b)
}

// collect appends the pieces whose bounds touch box.
func (b *placed) collect(box *Box, into []*piece) []*piece {
	if b.solid != nil {
		if len(b.pieces) == 0 {
			b.pieces = append(b.pieces, piece{owner: b})
			b.solid.outline(&b.pieces[0])
		}
		if p := &b.pieces[0]; p.box.touches(box) {
			into = append(into, p)
		}
		return into
	}
	for i := range b.patches {
		patch := &b.patches[i]
		if !patch.box.touches(box) {
			continue
		}
		if !patch.opened {
			b.open(patch)
		}
		pieces := b.pieces[patch.first : patch.first+patch.count]
		for j := range pieces {
			if p := &pieces[j]; p.box.touches(box) {
				into = append(into, p)
			}
		}
	}
	return into
}

// support returns the most that n·p can be in a solid body.
func (b *placed) support(n dvec) float64 {
	return b.solid.support(b.toView.transposed(n)) + n.dot(dvecOf(b.toView.Origin))
}

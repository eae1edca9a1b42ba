package collide

// clearLip deals with a box that runs close along a surface and catches a piece that stands out from it by a mere lip,
// as at the foot of a bend. It lifts the sweep off that surface, and reports whether it did.
func (v *View) clearLip(contact Vec3, touched []*piece) bool {
	q := &v.query
	path, closing := q.End.Sub(q.Start), q.startHeight-q.endHeight
	for _, p := range touched {
		for i := 0; p != q.hit && i < p.planeCount(); i++ {
			surface := p.plane(i)
			n, height := surface.Normal, q.height(surface, contact)
			if height <= 0 || height > lip || -2*path.Dot(n) >= closing || q.firstNormal(p, contact, contact.Sub(n.Scale(2*lip))) != n {
				continue
			}
			by := lip + liftHeight - height
			lifted := q.Start.Add(n.Scale(by))
			// Past the end, since the sweep may have ended in the gap.
			beyond := lifted.Add(path.Scale((q.startHeight + 4*lip) / closing))
			if met := q.firstNormal(q.hit, lifted, beyond); -path.Dot(met) < closing-roundoff {
				return v.lift(n, by)
			}
		}
	}
	return false
}

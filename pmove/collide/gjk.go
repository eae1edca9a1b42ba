package collide

// separate finds the direction from the obstacle to a point, by the algorithm of Gilbert, Johnson and Keerthi.
// It reports false if the point is inside. It settles for any plane that the point is more than enough outside of.
func (o *obstacle) separate(point, guess Vec64, enough float64) (normal Vec64, outside bool) {
	const mostSteps, touching = 64, 1e-7
	// The simplex holds the point as seen from places on the core. Its part nearest to zero is the way out.
	var s simplex
	n, highest := guess, 0.0
	for step, ceiling := 0, 0.0; step < mostSteps; step++ {
		seen := point.Sub(o.extreme(n))
		if height := n.Dot(seen) - o.margin; height > highest {
			normal, highest, outside = n, height, true
		}
		if highest > enough || outside && step > 0 && ceiling-highest < curvePrecision {
			break
		}
		way := s.add(seen)
		length := way.Length()
		if ceiling = length - o.margin; ceiling < touching {
			break
		}
		n = way.Scale(1 / length)
	}
	return normal, outside
}

type simplex struct {
	points [3]Vec64
	count  int
}

// add takes in a point, keeps only those that hold the simplex's nearest place to zero, and returns that place.
// The new point is nearer than the old ones in their own direction, so it is always kept.
func (s *simplex) add(p Vec64) Vec64 {
	old := *s
	nearest := p
	*s = simplex{[3]Vec64{p}, 1}
	for i, a := range old.points[:old.count] {
		edge := a.Sub(p)
		if t := -p.Dot(edge) / edge.Dot(edge); t > 0 && t < 1 {
			if at := p.Add(edge.Scale(t)); at.Dot(at) < nearest.Dot(nearest) {
				nearest, *s = at, simplex{[3]Vec64{p, a}, 2}
			}
		}
		for _, b := range old.points[:i] {
			n := edge.Cross(b.Sub(p))
			if n.Dot(p.Cross(a)) > 0 && n.Dot(a.Cross(b)) > 0 && n.Dot(b.Cross(p)) > 0 {
				if at := n.Scale(n.Dot(p) / n.Dot(n)); at.Dot(at) <= nearest.Dot(nearest) {
					nearest, *s = at, simplex{[3]Vec64{p, a, b}, 3}
				}
			}
		}
	}
	if a, b, c := old.points[0], old.points[1], old.points[2]; old.count == 3 {
		whole := a.Dot(b.Cross(c))
		if whole*p.Dot(b.Cross(c)) < 0 && whole*p.Dot(c.Cross(a)) < 0 && whole*p.Dot(a.Cross(b)) < 0 {
			return Vec64{}
		}
	}
	return nearest
}

package collide

// separate finds the direction from the obstacle to a point, by the algorithm of Gilbert, Johnson and Keerthi.
// It reports false if the point is inside. It settles for any plane that the point is more than enough outside of.
func (o *obstacle) separate(point, guess dvec, enough float64) (normal dvec, outside bool) {
	const mostSteps, touching = 64, 1e-7
	// The simplex holds the point as seen from places on the core. Its part nearest to zero is the way out.
	var s simplex
	n, highest := guess, 0.0
	for step, ceiling := 0, 0.0; step < mostSteps; step++ {
		seen := point.sub(o.extreme(n))
		if height := n.dot(seen) - o.margin; height > highest {
			normal, highest, outside = n, height, true
		}
		if highest > enough || outside && step > 0 && ceiling-highest < curvePrecision {
			break
		}
		way := s.add(seen)
		length := way.length()
		if ceiling = length - o.margin; ceiling < touching {
			break
		}
		n = way.scale(1 / length)
	}
	return normal, outside
}

type simplex struct {
	points [3]dvec
	count  int
}

// add takes in a point, keeps only those that hold the simplex's nearest place to zero, and returns that place.
// The new point is nearer than the old ones in their own direction, so it is always kept.
func (s *simplex) add(p dvec) dvec {
	old := *s
	nearest := p
	*s = simplex{[3]dvec{p}, 1}
	for i, a := range old.points[:old.count] {
		edge := a.sub(p)
		if t := -p.dot(edge) / edge.dot(edge); t > 0 && t < 1 {
			if at := p.add(edge.scale(t)); at.dot(at) < nearest.dot(nearest) {
				nearest, *s = at, simplex{[3]dvec{p, a}, 2}
			}
		}
		for _, b := range old.points[:i] {
			n := edge.cross(b.sub(p))
			if n.dot(p.cross(a)) > 0 && n.dot(a.cross(b)) > 0 && n.dot(b.cross(p)) > 0 {
				if at := n.scale(n.dot(p) / n.dot(n)); at.dot(at) <= nearest.dot(nearest) {
					nearest, *s = at, simplex{[3]dvec{p, a, b}, 3}
				}
			}
		}
	}
	if a, b, c := old.points[0], old.points[1], old.points[2]; old.count == 3 {
		whole := a.dot(b.cross(c))
		if whole*p.dot(b.cross(c)) < 0 && whole*p.dot(c.cross(a)) < 0 && whole*p.dot(a.cross(b)) < 0 {
			return dvec{}
		}
	}
	return nearest
}

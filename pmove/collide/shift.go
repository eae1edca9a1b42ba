package collide

import "slices"

// shift is the shortest move that gets distance along the normal of each of its limits.
type shift struct {
	move   Vec64
	limits [3]widePlane
	count  int
}

// with returns the shortest shift that meets a new limit as well as its own, or false if they conflict.
func (s *shift) with(limit widePlane) (best shift, ok bool) {
	for subset := range 1 << s.count {
		next := shift{limits: [3]widePlane{limit}, count: 1}
		for i, old := range s.limits[:s.count] {
			if subset>>i&1 == 1 && next.count < len(next.limits) {
				next.limits[next.count] = old
				next.count++
			}
		}
		unmet := func(l widePlane) bool { return l.normal.Dot(next.move) < l.distance-1e-6 }
		if next.solve() && !slices.ContainsFunc(s.limits[:s.count], unmet) && (!ok || next.move.Length() < best.move.Length()) {
			best, ok = next, true
		}
	}
	return best, ok
}

// solve sets move to meet each limit exactly, adding for each a step that is square to those before.
func (s *shift) solve() bool {
	var axes [3]Vec64
	for i, limit := range s.limits[:s.count] {
		axis := limit.normal
		for _, earlier := range axes[:i] {
			axis = axis.without(earlier)
		}
		length := axis.Length()
		if length < 1e-6 {
			return false
		}
		axes[i] = axis.Scale(1 / length)
		s.move = s.move.Add(axes[i].Scale((limit.distance - limit.normal.Dot(s.move)) / length))
	}
	return true
}

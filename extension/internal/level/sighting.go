package level

import (
	"slices"

	"succ/extension/internal/gd"
)

// sighting is a piece of an unwatched body. It counts for as long as each moment's query returns it.
type sighting struct {
	piece
	index int
	seen  moment
	// watch holds, and version is the body's, while the piece is as it was read.
	watch   gd.Watch
	version uint64
}

var spareSightings spares[sighting]

// sight takes a shape that a query has returned, and reports whether the neighbour's pieces have changed.
func (n *Neighbour) sight(index int, at moment) bool {
	b := n.body
	i := slices.IndexFunc(n.sightings, func(s *sighting) bool { return s.index == index })
	if i < 0 {
		i, n.sightings = len(n.sightings), append(n.sightings, spareSightings.take())
	}
	s := n.sightings[i]
	if s.seen == at {
		return false
	}
	s.index, s.seen = index, at
	if s.version == b.version && b.epoch == shapes.epoch && s.watch.Holds() {
		return false
	}
	s.watch.Reset()
	s.piece, s.version = b.readPiece(index, &s.watch), b.version
	s.place(&b.transform)
	return true
}

// sighted counts the shapes that this moment's queries have returned.
func (n *Neighbour) sighted(at moment) (count int) {
	for _, s := range n.sightings {
		if s.seen == at {
			count++
		}
	}
	return count
}

// forgetUnseen drops the sightings of other moments, and reports whether there were any.
func (n *Neighbour) forgetUnseen(at moment) bool {
	had := len(n.sightings)
	n.sightings = slices.DeleteFunc(n.sightings, func(s *sighting) bool {
		if s.seen == at {
			return false
		}
		s.watch.Reset()
		*s = sighting{watch: s.watch}
		spareSightings.put(s)
		return true
	})
	return len(n.sightings) < had
}

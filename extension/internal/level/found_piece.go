package level

import (
	"slices"

	"succ/extension/internal/gd"
)

// foundPiece is a piece of an unwatched body. It counts for as long as each moment's query returns it.
type foundPiece struct {
	piece
	index int
	seen  moment
	// watch holds, and version is the body's, while the piece is as it was read.
	watch   gd.Watch
	version uint64
}

var spareFound spares[foundPiece]

// noteFound takes a shape that a query has returned, and reports whether the neighbour's pieces have changed.
func (n *neighbour) noteFound(index int, at moment) bool {
	b := n.body
	i := slices.IndexFunc(n.found, func(s *foundPiece) bool { return s.index == index })
	if i < 0 {
		i, n.found = len(n.found), append(n.found, spareFound.take())
	}
	s := n.found[i]
	if s.seen == at {
		return false
	}
	s.index, s.seen = index, at
	if s.version == b.version && b.epoch == shapes.epoch && s.watch.Holds() {
		return false
	}
	s.watch.Reset()
	s.piece, s.version = b.readPiece(index, &s.watch), b.version
	s.place(&b.shapesAt)
	return true
}

// foundAt counts the shapes that this moment's queries have returned.
func (n *neighbour) foundAt(at moment) (count int) {
	for _, s := range n.found {
		if s.seen == at {
			count++
		}
	}
	return count
}

// forgetUnseen drops the found of other moments, and reports whether there were any.
func (n *neighbour) forgetUnseen(at moment) bool {
	had := len(n.found)
	n.found = slices.DeleteFunc(n.found, func(s *foundPiece) bool {
		if s.seen == at {
			return false
		}
		s.watch.Reset()
		*s = foundPiece{watch: s.watch}
		spareFound.put(s)
		return true
	})
	return len(n.found) < had
}

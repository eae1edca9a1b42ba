package level

// spares keeps a player that runs through a level from making garbage.
type spares[T any] []*T

func (s *spares[T]) take() *T {
	last := len(*s) - 1
	if last < 0 {
		return new(T)
	}
	taken := (*s)[last]
	*s = (*s)[:last]
	return taken
}

func (s *spares[T]) put(spare *T) { *s = append(*s, spare) }

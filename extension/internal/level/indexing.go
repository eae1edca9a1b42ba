package level

import "succ/extension/internal/gd"

// Each shape that a query returns costs as much as checking that 50 others have not moved. So once enough players ask
// about a body of many shapes, it is indexed and left out of their queries. On any change those take over again at once.

const (
	// callsPerAsk is how many calls to Godot take the time that an index saves one player.
	callsPerAsk = 200
	// firstPause is how many physics ticks a body that has changed is left to the queries. It doubles each time.
	firstPause, longestPause = 64, 4096
)

// indexing is a body's index, and what decides whether it has one.
type indexing struct {
	index *index
	// asks counts the players that have looked at the body in this moment, and demand is its recent mean.
	asks, demand    float32
	pause, resumeAt uint64
	// unindexed is set for the moment in which the index was dropped.
	unindexed bool
}

func (b *body) indexed() bool { return b.index != nil && b.index.tree != nil }

// mayIndex is false for a body with no node, since only a query can tell which of its shapes are disabled.
func (b *body) mayIndex() bool {
	return b.mode == gd.Static && (b.nodeOwnsShapes || b.origin == fromCSGOrGrid) && b.checked.physics >= b.resumeAt
}

// reviewIndex follows the check of a body that is not watched, and reports whether it gained or lost its index.
func (b *body) reviewIndex() bool {
	const weight, hysteresis = 0.125, 0.7
	b.demand, b.asks = b.demand+(b.asks-b.demand)*weight, 0
	was, worth := b.indexed(), b.demand*callsPerAsk/float32(calls(b))
	switch {
	case b.index == nil:
		if worth > 1 && b.mayIndex() {
			b.index = newIndex(b)
		}
	case worth < hysteresis:
		b.dropIndex()
	case !b.index.holds():
		b.pauseIndex()
	}
	if b.index != nil && !b.indexed() && !b.index.grow() {
		b.pauseIndex()
	}
	b.unindexed = was && !b.indexed()
	return was != b.indexed()
}

func (b *body) dropIndex() {
	if b.index != nil {
		b.index.canary.free()
		b.index = nil
	}
}

func (b *body) pauseIndex() {
	b.dropIndex()
	b.pause = min(max(2*b.pause, firstPause), longestPause)
	b.resumeAt = b.checked.physics + b.pause
}

// IndexedBodies counts the bodies whose shapes are indexed.
func IndexedBodies() (count int) {
	for _, l := range levels {
		for _, b := range l.bodies {
			if b.indexed() {
				count++
			}
		}
	}
	return count
}

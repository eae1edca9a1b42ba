package collide_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

// explorer knows only the bodies that queries have come near, and takes those with odd IDs for real until they are met.
type explorer struct {
	everything
	unknown []*collide.Body
	view    *collide.View
	told    int
}

func explore(bodies []collide.Body) *explorer {
	e := &explorer{unknown: pointersTo(bodies)}
	e.view = collide.NewView(e)
	return e
}

func (e *explorer) Reached(from, to vec3, box collide.Box) bool {
	e.told++
	margin := point{X: 2, Y: 2, Z: 2}
	low, high := wide(from).Lower(wide(to)).Add(wide(box.Min)).Sub(margin), wide(from).Upper(wide(to)).Add(wide(box.Max)).Add(margin)
	known := len(e.everything)
	e.unknown = slices.DeleteFunc(e.unknown, func(body *collide.Body) bool {
		bounds := body.Bounds()
		first, last := bounds.Min.Upper(low), bounds.Max.Lower(high)
		if first.Lower(last) != first {
			return false
		}
		e.everything = append(e.everything, body)
		return true
	})
	return e.refreshed(known)
}

func (e *explorer) Met(id uint64) bool {
	return e.dismiss(func(other uint64) bool { return other == id })
}

func (e *explorer) MetAny() bool { return e.dismiss(func(uint64) bool { return true }) }

func (e *explorer) dismiss(met func(uint64) bool) bool {
	known := len(e.everything)
	e.everything = slices.DeleteFunc(e.everything, func(body *collide.Body) bool { return mirage(*body) && met(body.Surface.ID) })
	return e.refreshed(known)
}

func (e *explorer) refreshed(known int) bool {
	e.view.Refresh()
	return len(e.everything) != known
}

func mirage(body collide.Body) bool { return body.Surface.ID%2 == 1 }

func TestALazySourceGivesTheAnswersOfOneThatKnowsAll(t *testing.T) {
	d, hits := seeded(8), 0
	var bodies []collide.Body
	for i := range 200 {
		place := moved(d.in(-400, 400), d.in(-400, 400), d.in(-400, 400)).Mul(d.turn()).Mul(scaled(80, 80, 80))
		bodies = append(bodies, collide.Body{Shape: crate(), Transform: place, Surface: collide.Surface{ID: uint64(i)}})
	}
	all := viewOf(slices.DeleteFunc(slices.Clone(bodies), mirage)...)
	for range 600 * *effort {
		s := d.probe(d.vec(400))
		want := all.Sweep(s)
		require.Equal(t, want, explore(bodies).view.Sweep(s), "%+v", s)
		require.Equal(t, overlaps(all, s.Start, s.Box), overlaps(explore(bodies).view, s.Start, s.Box), "%+v", s)
		if want.Fraction < 1 {
			hits++
		}
	}
	assert.Greater(t, hits, 100)
}

func TestALazySourceIsNotToldOfQueriesInTheTrustedRegion(t *testing.T) {
	e := explore(nil)
	e.view.Trust(collide.Ball{Radius: player.Max.Add(vec(31, 0, 0)).Length()})
	e.view.Sweep(sweep(vec3{}, vec(30, 0, 0), player))
	overlaps(e.view, vec(0, 30, 0), player)
	assert.Zero(t, e.told)
	e.view.Sweep(sweep(vec3{}, vec(40, 0, 0), player))
	overlaps(e.view, vec(0, 40, 0), player)
	assert.Equal(t, 2, e.told)
}

// A long sweep is taken in stages, so the wall is far behind the View's region by the time the Source finds it.
func TestALongSweepMeetsABodyThatIsFoundLate(t *testing.T) {
	for _, length := range []float64{300, 600, 800, 2000, 20000} {
		e := explore([]collide.Body{{Shape: must(collide.NewBox(vec(20, 500, 500))), Transform: moved(120, 0, 0)}})
		hit := e.view.Sweep(sweep(vec3{}, vec(length, 0, 0), player))
		assert.InDelta(t, 84-gap, hit.End.X, 0.01, "length %v", length)
	}
}

package player

import (
	"math"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// MaxTrace is the longest trace, in engine units.
const MaxTrace = 32768

// Hit is where a trace was stopped.
type Hit struct {
	Contact
	Fraction float64
}

// Trace sweeps the hull from where the player is, moved by offset, or with ray a point from the feet. Both are in metres.
// With inTick, moving bodies are where the last tick saw them, as the player is.
func (p *Player) Trace(offset, motion units.Point, ray, inTick bool) (hit Hit, stopped bool, err error) {
	// The level is asked about a sphere around each stretch, so a long one would bring in all of it.
	const stretch = 128
	start, box := units.Widen(p.Move.Origin).Add(p.Frame().EngineVector(offset)), p.Hull()
	if ray {
		start.Z, box = start.Z+float64(box.Min.Z), collide.Box{}
	}
	whole := p.Frame().EngineVector(motion)
	count := max(math.Ceil(whole.Length()/stretch), 1)
	for i := 0.0; i < count; i++ {
		from, to := units.Narrow[pmove.Vec3](start.Add(whole.Scale(i/count))), units.Narrow[pmove.Vec3](start.Add(whole.Scale((i+1)/count)))
		if !p.lookAround(from, box, groundProbe, inTick) {
			return hit, false, ErrLevelBusy
		}
		if swept := p.sweepBox(from, to, box); swept.Fraction < 1 {
			if swept.AllSolid {
				swept.Surface, _ = p.scene.view.Overlap(from, box, p.Params.Solids())
			}
			return Hit{p.contact(swept.Surface.ID, Touch{swept.End, swept.Normal}, box), (i + float64(swept.Fraction)) / count}, true, nil
		}
	}
	return hit, false, nil
}

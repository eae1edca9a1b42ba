package player

import (
	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// Explode pushes the player as its engine would, and returns the damage. The centre and the radius are in metres.
// With inTick, moving bodies give cover where the last tick saw them.
func (p *Player) Explode(centre units.Point, damage, radius float64, own, inTick bool) (float32, error) {
	if !p.lookAround(p.Move.Origin, p.Hull(), groundProbe, inTick) {
		return 0, ErrLevelBusy
	}
	frame, pushed := p.Frame(), p.Move
	dealt := pushed.Explode(&p.Params, p.scene.view, pmove.Blast{
		Centre: frame.EnginePosition(centre), Damage: float32(damage), Radius: float32(frame.Recover(units.Point{Y: radius}).Z), Own: own,
	})
	if !p.Seated {
		p.Move = pushed
	}
	return dealt, nil
}

// Underfoot is what a footstep falls on: the ladder that the player is on, or else the body under it. Both may be nil.
func (p *Player) Underfoot() (*Volume, *Body) {
	const ladderReach = 4
	if floor := p.Floor(); floor != nil && !p.Move.OnLadder {
		return nil, floor
	}
	if !p.InLevel() || !p.lookAround(p.Move.Origin, p.Hull(), groundProbe, true) {
		return nil, nil
	}
	hull, reach := p.Hull(), pmove.Vec3{X: ladderReach, Y: ladderReach, Z: ladderReach}
	if ladder, found := p.scene.view.Overlap(p.Move.Origin, collide.Box{Min: hull.Min.Sub(reach), Max: hull.Max.Add(reach)}, collide.Ladder); found && p.Move.OnLadder {
		region := route{{Origin: p.Move.Origin}}.bounds(p.Frame(), collide.Box{Min: hull.Min.Sub(reach), Max: hull.Max.Add(reach)})
		for _, v := range p.scene.VolumesNear(&region, nil) {
			if v.ID>>32 == ladder.ID>>32 {
				return v, nil
			}
		}
	}
	return nil, p.scene.body(p.touched(p.Move.Origin, pmove.Vec3{Z: maxCarry}))
}

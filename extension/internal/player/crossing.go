package player

import (
	"cmp"
	"slices"

	"succ/extension/internal/units"
	"succ/pmove"
	"succ/pmove/collide"
)

// A State names no volume, since no name is the same on every peer. The player is in those that the hull touched where
// the last tick left it, as they were then. So that is worked out again after a restore.

// visits is a player's dealings with volumes.
type visits struct {
	// inside is as of the last tick's end. It is unknown after a restore.
	inside  []*Volume
	unknown bool
	// edition is the level's in this tick, and before that in the last.
	edition, before uint64
	crossings       []Crossing

	// The rest is memory to reuse.
	region        collide.Bounds
	near, areas   []*Volume
	way, relative route
	spans         []span
	probes        [8]probe
	probed        int
}

// Crossings are those of the last tick, in order.
func (p *Player) Crossings() []Crossing { return p.visits.crossings }

// Inside lists the volumes that the last tick ended in.
func (p *Player) Inside() []*Volume {
	v := &p.visits
	if v.unknown && p.InLevel() {
		v.unknown, v.inside, v.crossings = false, v.inside[:0], v.crossings[:0]
		if !p.Fresh && !p.Seated {
			v.edition = cmp.Or(p.History.recordOf(p.History.Tick).edition, Now)
			v.way = append(v.way[:0], pmove.Waypoint{Origin: p.Move.Origin.Sub(p.Displaced), Share: 1})
			p.findCrossings(v.edition)
			v.take(0)
			v.crossings = v.crossings[:0]
		}
	}
	return v.inside
}

// LeaveVolumes is for a player that is no longer in the way of any. Its Crossings are then the exits.
func (p *Player) LeaveVolumes() {
	v := &p.visits
	v.crossings = v.crossings[:0]
	for _, volume := range v.inside {
		v.crossings = append(v.crossings, Crossing{Volume: volume})
	}
	v.inside, v.unknown, p.Fresh, p.Displaced = v.inside[:0], false, true, pmove.Vec3{}
}

// startVisits comes before anything moves the player.
func (p *Player) startVisits(replay bool) {
	v, h := &p.visits, &p.History
	if v.unknown {
		p.Inside()
	}
	if !replay {
		p.Herald.CatchUp(p)
	}
	v.crossings, v.before, v.edition = v.crossings[:0], cmp.Or(h.recordOf(h.Tick).edition, p.scene.edition), p.scene.edition
	p.Fresh, p.Displaced = false, pmove.Vec3{}
}

// passVolumes follows the hull from start, where the tick began, through the carry to carried and then along the step.
// The two are taken to happen at once, as they do for the player.
func (p *Player) passVolumes(start, carried pmove.Vec3, dt float64) {
	// maxTeleports bounds a tick between portals that face one another.
	const maxTeleports = 4
	v := &p.visits
	if v.way = append(v.way[:0], p.Last.Path()...); len(v.way) == 0 {
		v.way = append(v.way, pmove.Waypoint{Origin: carried}, pmove.Waypoint{Share: 1})
	}
	if start != carried {
		v.way.lag(start.Sub(carried))
	}
	v.way[len(v.way)-1].Origin = p.Move.Origin
	for teleports, before := 0, v.before; ; teleports, before = teleports+1, v.edition {
		first := len(v.crossings)
		p.findCrossings(before)
		// One who comes out inside a teleporter stays, so that two can lead to each other.
		gate := slices.IndexFunc(v.crossings[first:], func(c Crossing) bool {
			effect := p.effectOf(&c)
			return (effect == Teleport || effect == Portal) && (teleports == 0 || c.along > 0 && teleports < maxTeleports)
		})
		if gate >= 0 {
			v.crossings = v.crossings[:first+gate+1]
		}
		v.take(first)
		for _, c := range v.crossings[first:] {
			if effect := p.effectOf(&c); effect == Launch || effect == LaunchThrough {
				p.launch(c.Volume.At(v.edition), dt)
			}
		}
		if gate < 0 {
			return
		}
		p.teleport(&v.crossings[first+gate], dt)
	}
}

func (p *Player) effectOf(c *Crossing) Effect {
	if !c.Entered || p.Noclip {
		return NoEffect
	}
	return c.Volume.At(p.visits.edition).Effect
}

// take brings inside up to date with the crossings from one on.
func (v *visits) take(first int) {
	for _, c := range v.crossings[first:] {
		v.inside = with(v.inside, c.Volume, c.Entered)
	}
}

// with puts a volume in a set, or takes it out.
func with(set []*Volume, volume *Volume, in bool) []*Volume {
	if in {
		return append(set, volume)
	}
	return slices.DeleteFunc(set, func(other *Volume) bool { return other == volume })
}

// findCrossings appends those of the way, in order. A volume moves meanwhile, from where it was in an earlier edition.
func (p *Player) findCrossings(before uint64) {
	v := &p.visits
	v.region, v.probed = v.way.bounds(p.Frame(), p.Hull()), 0
	v.near = p.scene.VolumesNear(&v.region, v.near[:0])
	v.inside = slices.DeleteFunc(v.inside, func(volume *Volume) bool { return volume.Gone })
	for _, volume := range v.inside {
		if !slices.Contains(v.near, volume) {
			v.near = append(v.near, volume)
		}
	}
	first := len(v.crossings)
	for _, volume := range v.near {
		cross := func(entered bool, along float64) {
			v.crossings = append(v.crossings, Crossing{volume, entered, float64(v.way.at(along).Share), along})
		}
		spans := p.spansIn(volume.At(v.edition), volume.At(before))
		was := slices.Contains(v.inside, volume)
		if was && (len(spans) == 0 || spans[0].from > 0) {
			was = false
			cross(false, 0)
		}
		for i, s := range spans {
			if i > 0 || !was {
				cross(true, max(s.from, 0))
			}
			if s.to < float64(len(v.way)) {
				cross(false, s.to)
			}
		}
	}
	// Of those at the start, the exits come first.
	rank := func(c *Crossing) float64 {
		if c.along == 0 && !c.Entered && slices.Contains(v.inside, c.Volume) {
			return -1
		}
		return c.along
	}
	slices.SortStableFunc(v.crossings[first:], func(a, b Crossing) int {
		return cmp.Or(cmp.Compare(rank(&a), rank(&b)), cmp.Compare(a.Volume.ID, b.Volume.ID))
	})
}

// spansIn are the stretches of the way that lie in a volume, which had another form as the way began.
func (p *Player) spansIn(form, was *Form) []span {
	v := &p.visits
	if !form.Meets(p.scene.Layers()) {
		return nil
	}
	way, region := v.way, v.region
	if was != nil && was.Pose != form.Pose {
		feet := p.Frame().GodotPosition(way[0].Origin)
		// One that goes farther than a platform can was put somewhere else.
		if by := p.Frame().EngineVector(between(&was.Pose, &form.Pose).Apply(feet).Sub(feet)); by.Length() <= maxCarry*p.scene.time.frames {
			v.relative = append(v.relative[:0], way...)
			v.relative.lag(units.Narrow[pmove.Vec3](by))
			way, region = v.relative, v.relative.bounds(p.Frame(), p.Hull())
		}
	}
	v.spans = v.spans[:0]
	for i := 0; i < len(form.Pieces) && units.Overlap(&form.Bounds, &region); i++ {
		if len(form.Pieces) > 1 {
			if bounds := form.Pieces[i].Bounds(); !units.Overlap(&bounds, &region) {
				continue
			}
		}
		probe := &v.probes[v.probed%len(v.probes)]
		v.probed++
		probe.hold(&form.Pieces[i], p.Frame())
		v.spans = probe.spans(way, p.Hull(), v.spans)
	}
	return joined(v.spans)
}

// Twin returns a copy that shares no list of volumes with the player, and has told the game of none.
func (p *Player) Twin() Player {
	twin := *p
	twin.visits, twin.Herald = visits{unknown: true}, Herald{}
	return twin
}

package level

import (
	"slices"

	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// volumeSet is a level's volumes. In each moment it checks only those that have said that they changed, those that
// changed lately, those near a player, and one more in turn.
type volumeSet struct {
	all []*Volume
	at  moment
	// edition grows with every change, and fillEdition with those that the movement can notice.
	edition, fillEdition uint64
	// index has a box for each of indexed. The loose ones are not in it.
	index          *collide.World
	indexed, loose []*Volume
	suspects       []*Volume
	turn           int
	found          []*collide.Body
}

// listing is a volume's place in the set.
type listing struct {
	number             int
	isLoose, suspected bool
}

var everywhere = units.Around(units.Point{}, 2*player.MaxDistance)

func (s *volumeSet) add(v *Volume) {
	v.listing = listing{number: len(s.all), isLoose: true}
	s.all, s.loose = append(s.all, v), append(s.loose, v)
}

// remove leaves the volume in the other lists, which skip it.
func (s *volumeSet) remove(v *Volume) {
	last := len(s.all) - 1
	s.all[v.number], s.all[last].number = s.all[last], v.number
	if s.all = slices.Delete(s.all, last, last+1); v.isLoose {
		s.loose = slices.DeleteFunc(s.loose, func(other *Volume) bool { return other == v })
	}
	if s.fillEdition++; last == 0 {
		s.index, s.indexed, s.suspects = nil, nil, nil
	}
}

func (s *volumeSet) has(v *Volume) bool { return v.level != nil && &v.level.volumes == s }

func (s *volumeSet) suspect(v *Volume) {
	if v.checked = (moment{}); !v.suspected {
		v.suspected, s.suspects = true, append(s.suspects, v)
	}
}

// update takes a volume that has just been read, and whose shapes now have that reach.
func (s *volumeSet) update(v *Volume, reach collide.Bounds) {
	was := v.shared.At(player.Now)
	if !v.form.Equal(was) {
		if s.edition++; v.role.Fill != 0 || was != nil && len(was.Pieces) > 0 && was.Pieces[0].Surface.Kind != 0 {
			s.fillEdition++
		}
		v.shared.Change(&v.form, s.edition+1, s.at.physics)
	} else if union(v.reach, reach) == v.reach {
		return
	}
	if v.reach, v.present = union(v.reach, reach), reach; !v.isLoose {
		v.isLoose, s.loose = true, append(s.loose, v)
	}
}

func (s *volumeSet) refresh(at moment) {
	// fewLoose are not worth a new index.
	const fewLoose = 8
	if len(s.all) == 0 || s.at == at && len(s.suspects) == 0 {
		return
	}
	s.at = at
	for _, v := range s.suspects {
		if s.has(v) {
			v.suspected = false
			v.check()
		}
	}
	s.suspects = slices.Delete(s.suspects, 0, len(s.suspects))
	// Godot does not announce a shape that is swapped for another.
	s.turn = (s.turn + 1) % len(s.all)
	s.all[s.turn].check()
	settled := 0
	for _, v := range s.loose {
		if v.shared.Forget(at.physics); v.settled() {
			settled++
		} else {
			v.check()
		}
	}
	if settled > fewLoose {
		s.reindex()
	}
}

func (s *volumeSet) reindex() {
	s.indexed, s.loose = nil, nil
	var boxes []collide.Body
	for _, v := range s.all {
		if v.isLoose = !v.settled(); v.isLoose {
			s.loose = append(s.loose, v)
		} else {
			v.reach = v.present
			within := collide.Bounds{Min: v.reach.Min.Upper(everywhere.Min), Max: v.reach.Max.Lower(everywhere.Max)}
			boxes = append(boxes, boxAround(within, uint64(len(s.indexed))))
			s.indexed = append(s.indexed, v)
		}
	}
	s.index = collide.NewWorld(boxes...)
}

// near appends the volumes whose reach touches a region. They are not checked.
func (s *volumeSet) near(region *collide.Bounds, into []*Volume) []*Volume {
	if s.index != nil {
		s.found = s.index.Gather(*region, s.found[:0])
		for _, box := range s.found {
			if v := s.indexed[box.Surface.ID]; s.has(v) && !v.isLoose {
				into = append(into, v)
			}
		}
	}
	for _, v := range s.loose {
		if units.Overlap(&v.reach, region) {
			into = append(into, v)
		}
	}
	return into
}

// nearVolumes is a player's part of a volumeSet.
type nearVolumes struct {
	// filled are those that the movement was last given or refused, as of fillEdition.
	filled, passed []*Volume
	fillEdition    uint64
}

// reviewVolumes reports whether the movement must gather them again.
func (s *Surroundings) reviewVolumes() bool {
	set := &s.level.volumes
	for _, v := range s.filled {
		if set.has(v) {
			v.check()
		}
	}
	changed := s.fillEdition != set.fillEdition
	s.fillEdition = set.fillEdition
	return changed
}

func (s *Surroundings) Layers() (layer, mask uint32) { return s.layer, s.mask }
func (s *Surroundings) HasVolumes() bool             { return len(s.level.volumes.all) > 0 }
func (s *Surroundings) VolumeEdition() uint64        { return s.level.volumes.edition + 1 }

func (s *Surroundings) Volumes(region *collide.Bounds, edition uint64, into []*collide.Body) []*collide.Body {
	s.filled = slices.DeleteFunc(s.level.volumes.near(region, s.filled[:0]), func(v *Volume) bool { return v.role.Fill == 0 })
	for _, v := range s.filled {
		v.check()
		if form := v.shared.At(edition); form.Meets(s.layer, s.mask) {
			for i := range form.Pieces {
				if form.Pieces[i].Surface.Kind != 0 {
					into = append(into, &form.Pieces[i])
				}
			}
		}
	}
	return into
}

func (s *Surroundings) VolumesNear(region *collide.Bounds, into []*player.Volume) []*player.Volume {
	s.passed = s.level.volumes.near(region, s.passed[:0])
	for _, v := range s.passed {
		v.check()
		into = append(into, v.shared)
	}
	return into
}

package collide_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/pmove"
	"succ/pmove/collide"
)

// exactMap is a second opinion: a map's own planes, swept by brute force in float64, with no gap.
type exactMap [][]exactPlane

// skin allows for the rounding of the map that the player is in.
const skin = 0.002

type exactPlane struct {
	normal   point
	distance float64
}

func (m quakeMap) exact() (solids exactMap) {
	for _, b := range m.Brushes {
		if b.Kind != "water" {
			solids = append(solids, b.bevelled())
		}
	}
	return solids
}

// bevelled returns a plane that touches the brush for each axis, each face, and each edge crossed with each axis.
func (b recordedBrush) bevelled() (planes []exactPlane) {
	corners, axes := b.corners(), []point{{X: 1}, {Y: 1}, {Z: 1}}
	add := func(n point) {
		for _, n := range []point{unit(n), unit(n).Scale(-1)} {
			if n.Length() > 0 && !slices.ContainsFunc(planes, func(p exactPlane) bool { return p.normal.Dot(n) > 1-1e-12 }) {
				top := slices.MaxFunc(corners, func(p, q point) int { return cmp.Compare(p.Dot(n), q.Dot(n)) })
				planes = append(planes, exactPlane{n, top.Dot(n)})
			}
		}
	}
	for _, axis := range axes {
		add(axis)
	}
	for skin := b.skin(); len(skin) > 0; skin = skin[3:] {
		add(skin[1].Sub(skin[0]).Cross(skin[2].Sub(skin[0])))
		for i := range 9 {
			add(skin[i%3].Sub(skin[(i+1)%3]).Cross(axes[i/3]))
		}
	}
	return planes
}

// sweep returns the first plane that a hull touches, less a skin. A hull that starts inside gets a fraction below 0.
func (m exactMap) sweep(from, by point, hull collide.Box, skin float64) (fraction float64, normal point) {
	centre := from.Add(wide(hull.Min.Add(hull.Max)).Scale(0.5))
	half := wide(hull.Max.Sub(hull.Min)).Scale(0.5).Sub(point{X: skin, Y: skin, Z: skin})
	fraction = 1
brushes:
	for _, planes := range m {
		enter, leave, entry := -1.0, 1.0, point{}
		for _, plane := range planes {
			n := plane.normal
			a := centre.Dot(n) - plane.distance - half.Dot(n.Upper(n.Scale(-1)))
			switch b := a + by.Dot(n); {
			case a > 0 && b > 0:
				continue brushes
			case a > 0 && a/(a-b) > enter:
				enter, entry = a/(a-b), n
			case b > 0:
				leave = min(leave, a/(a-b))
			}
		}
		if enter < leave && enter < fraction {
			fraction, normal = enter, entry
		}
	}
	return fraction, normal
}

// slide returns the least level speed that sliding for a time along whatever is really there could leave.
// brakes says which walls may stop the player outright.
func (m exactMap) slide(at, velocity point, time float64, hull collide.Box, brakes func(normal point) bool) float64 {
	entry, least := velocity, flatSpeed(narrow(velocity))
	for range 8 {
		fraction, normal := m.sweep(at, velocity.Scale(time), hull, 0)
		if fraction < 0 {
			fraction, normal = m.sweep(at, velocity.Scale(time), hull, skin)
		}
		if fraction == 1 {
			return least
		}
		if brakes(normal) {
			break
		}
		at, time = at.Add(velocity.Scale(time*fraction)).Add(normal.Scale(1e-6)), time*(1-fraction)
		// Some engines clip what the last plane left, and others what they began with.
		velocity = velocity.Sub(normal.Scale(velocity.Dot(normal)))
		least = min(least, flatSpeed(narrow(velocity)), flatSpeed(narrow(entry.Sub(normal.Scale(entry.Dot(normal))))))
	}
	return 0
}

// nothingInTheWay reports whether the player would keep most of its speed, however much the keys and gravity add.
func (m exactMap) nothingInTheWay(p *pmove.Params, before pmove.State, c pmove.Command, wish vec3) bool {
	speed := flatSpeed(before.Velocity)
	sin, cos := math.Sincos(float64(c.Yaw) * math.Pi / 180)
	brakes := func(normal point) bool { return p.Engine == pmove.NetQuake && normal.Dot(point{X: cos, Y: sin}) < -0.6 }
	keepsSpeed := func(at point, hull collide.Box) bool {
		for i := range 12 {
			push, fall := float64(i/2)/4*float64(p.Acceleration)*c.Dt, float64(i%2)*float64(p.Gravity)*c.Dt
			velocity := wide(before.Velocity).Add(wide(wish).Scale(push)).Sub(point{Z: fall})
			// A little longer than the tick, since the engines stop a gap short.
			if m.slide(at, velocity, c.Dt+0.5/speed, hull, brakes) < 0.7*speed {
				return false
			}
		}
		return true
	}
	// A slot that leaves no room for the gap on both sides is in the way too.
	at, hull := wide(before.Origin), before.Hull(p)
	return keepsSpeed(at, hull) && slices.ContainsFunc([]point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}, func(side point) bool {
		room := float64(p.Gap())
		return keepsSpeed(at.Add(side.Scale(room)), widened(hull, room))
	})
}

func widened(b collide.Box, by float64) collide.Box {
	return collide.Box{Min: b.Min.Sub(vec(by, by, 0)), Max: b.Max.Add(vec(by, by, 0))}
}

// hangs reports whether a player who stays in the air has no cause to. It has one if it is pressed into a corner or
// rests on a steep face, with no floor just below.
func (m exactMap) hangs(at vec3, hull collide.Box, contacts []pmove.Contact) bool {
	if fraction, normal := m.sweep(wide(at), point{Z: -0.13}, widened(hull, -0.1), 0); fraction < 1 && normal.Z >= 0.7 {
		return true
	}
	cornered := slices.ContainsFunc(contacts, func(c pmove.Contact) bool { return c.Normal.Dot(contacts[0].Normal) < 0.99 })
	fraction, normal := m.sweep(wide(at), point{Z: -4}, hull, 0.01)
	return !cornered && (fraction == 1 || normal.Z >= 0.7)
}

// soak lets a roamer loose, and returns a description of each fault by its kind.
func (m quakeMap) soak(view *collide.View, exact exactMap, engine pmove.Engine, ticks int) map[string][]string {
	r := roamer{view: view, dice: seeded(*seed + 24 + uint64(engine)), spawns: m.Spawns, p: pmove.Defaults(engine)}
	faults, hanging := map[string][]string{}, 0
	for range ticks {
		r.steer()
		before := r.state
		s, events := pmove.Step(&r.p, view, before, r.command)
		hull := s.Hull(&r.p)
		r.state = s
		fault := func(kind string) {
			faults[kind] = append(faults[kind], fmt.Sprintf("%v tick %d at %v: %v became %v", engine, r.tick, before.Origin, before.Velocity, s.Velocity))
		}
		moved := s.Origin.Sub(before.Origin)
		if r.tick%8 == 0 || overlaps(view, s.Origin, hull) {
			if fraction, _ := exact.sweep(wide(s.Origin), point{}, hull, skin); fraction < 0 || overlaps(view, s.Origin, hull) {
				fault("overlap")
				r.respawn()
				continue
			}
		}
		// Water jumps, Source's boost, a step onto a slope and a crash landing change the speed by rules of their own.
		excused := before.WaterLevel > 0 || s.WaterLevel > 1 || events.Jumped && r.p.JumpBoost || s.Ducked != before.Ducked ||
			moved.Z > 8 || before.Velocity.Z < -1000
		if was := flatSpeed(before.Velocity); was > 100 && flatSpeed(s.Velocity) < 0.4*was && !excused &&
			exact.nothingInTheWay(&r.p, before, r.command, events.Wish) {
			fault("stop")
		}
		if hanging++; s.Grounded || s.WaterLevel > 1 || math.Abs(float64(moved.Z)) > 0.001 {
			hanging = 0
		}
		if hanging == 20 && exact.hangs(s.Origin, hull, events.Contacts()) {
			fault("hang")
		}
		if s.Origin.Z < -4000 {
			fault("escape")
			r.respawn()
		}
	}
	return faults
}

func TestSoakOnRealMaps(t *testing.T) {
	for _, m := range realMaps(t) {
		for _, as := range mapBuilds {
			t.Run(m.name+"/"+as.name, func(t *testing.T) {
				view, exact := m.view(as.concave), m.exact()
				for _, engine := range engines {
					for kind, found := range m.soak(view, exact, engine, 18000**effort) {
						assert.Fail(t, kind, "%s x %d, such as %s", kind, len(found), found[0])
					}
				}
			})
		}
	}
}

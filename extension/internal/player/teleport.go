package player

import (
	"math"
	"slices"

	"succ/extension/internal/units"
	"succ/pmove"
)

// Passage is a tick's way through teleporters.
type Passage struct {
	// By is Teleport or Portal, or else NoEffect. After a Teleport the view is the exit's.
	By Effect
	// From and To are where the feet went in and came out, in Godot's space. Turn is what that added to the yaw.
	From, To units.Point
	Turn     float64
	pitch    float64
}

// Passages counts teleports, so that the view can follow one that its own peer did not predict.
type Passages struct {
	// Teleports counts those that set the view, and ExitYaw is the last one's. PortalTurn is the sum of the portals' since.
	Teleports           uint8
	ExitYaw, PortalTurn float32
}

// Add counts a tick's.
func (s *Passages) Add(a *Passage) {
	switch a.By {
	case Teleport:
		*s = Passages{Teleports: s.Teleports + 1, ExitYaw: float32(a.Turn)}
	case Portal:
		s.PortalTurn = float32(math.Remainder(float64(s.PortalTurn)+a.Turn, 2*math.Pi))
	case NoEffect, Launch, LaunchThrough:
	}
}

// Follow turns a yaw that has taken account of other passages, and reports whether it did.
func (s *Passages) Follow(seen Passages, yaw float64) (float64, bool) {
	switch ahead := int8(s.Teleports - seen.Teleports); {
	case ahead > 0:
		return float64(s.ExitYaw + s.PortalTurn), true
	case ahead == 0 && s.PortalTurn != seen.PortalTurn:
		return yaw + float64(s.PortalTurn-seen.PortalTurn), true
	}
	return yaw, false
}

// launch throws the player, from where the tick has left it.
func (p *Player) launch(pad *Form, dt float64) {
	p.leavePlatform()
	if p.Last.FallDamage = 0; pad.Effect == Launch {
		p.Move.Launch(units.Narrow[pmove.Vec3](p.Frame().Recover(pad.Velocity)))
	} else {
		params, _ := p.weigh(p.Scales)
		p.Move.LaunchThrough(params, p.Frame().EnginePosition(pad.Target.Origin), dt)
	}
}

// teleport takes the player on from where it entered a teleporter, and leaves the rest of the tick as the way.
func (p *Player) teleport(c *Crossing, dt float64) {
	v, passage := &p.visits, &p.Last.Passage
	form, entry := c.Volume.At(v.edition), v.way.at(c.along)
	rest := p.cutShort(c, entry, dt)
	from := p.Anchor.GodotPosition(entry.Origin, p.Hull().Min.Z, p.PerMeter)
	if passage.By == NoEffect {
		passage.From, passage.To = from, from
	}
	if form.Effect == Teleport {
		rest = pmove.Vec3{}
		p.exitTeleporter(form)
	} else {
		was := c.Volume.At(v.before)
		rest = p.exitPortal(form, was != nil && was.Pose != form.Pose, from, rest)
	}
	passage.To, p.Displaced = passage.To.Add(p.Feet().Sub(from)), pmove.Vec3{}
	out := p.Move.Origin
	if rest != (pmove.Vec3{}) && p.scene.look(p.Frame(), out, p.Hull(), pmove.Vec3{Z: groundProbe}) {
		p.Move.Translate(p.sweep(out, out.Add(rest)).End.Sub(out))
	}
	v.way = append(v.way[:0], pmove.Waypoint{Origin: out, Share: entry.Share}, pmove.Waypoint{Origin: p.Move.Origin, Share: 1})
	if rest == (pmove.Vec3{}) {
		v.way[1].Share = entry.Share
	}
}

// cutShort takes back what the step ran into beyond a teleporter, and returns the move that is left.
func (p *Player) cutShort(c *Crossing, entry pmove.Waypoint, dt float64) pmove.Vec3 {
	m, last := &p.Move, &p.Last
	if p.Touches = (Touches{}); last.Passage.By != NoEffect {
		return m.Origin.Sub(entry.Origin)
	}
	// Contact i ends leg i. A floor that is only walked on stops nothing.
	contacts, leg := last.Contacts(), min(int(c.along), len(last.Contacts()))
	falling := last.Landed && !slices.ContainsFunc(contacts[:leg], func(c pmove.Contact) bool { return pmove.Walkable(c.Normal) })
	stop := slices.IndexFunc(contacts[leg:], func(c pmove.Contact) bool { return falling || !pmove.Walkable(c.Normal) })
	if stop < 0 && !falling {
		return m.Origin.Sub(entry.Origin)
	}
	if stop >= 0 {
		m.Velocity.X, m.Velocity.Y = contacts[leg+stop].Velocity.X, contacts[leg+stop].Velocity.Y
	}
	if falling && !last.Jumped {
		m.Grounded, m.GroundNormal, m.Velocity.Z = false, pmove.Vec3{}, last.FallSpeed
		last.Landed, last.FallSpeed, last.FallDamage, last.Footstep = false, 0, 0, 0
	} else if stop >= 0 && !m.Grounded && !last.Jumped {
		m.Velocity.Z = contacts[leg+stop].Velocity.Z
	}
	return m.Velocity.Add(p.Platform).Scale(float32(float32(dt) * (1 - entry.Share)))
}

func (p *Player) exitTeleporter(form *Form) {
	passage, back := &p.Last.Passage, &form.Target.Basis
	yaw, pitch := YawOf(&form.Target), math.Atan2(0-back[1].Z, math.Hypot(back[0].Z, back[2].Z))
	passage.By, passage.Turn, passage.pitch = Teleport, yaw, pitch
	p.Place(form.Target.Origin)
	feet := p.Move.Origin.Add(pmove.Vec3{Z: p.Hull().Min.Z})
	p.Move.ExitTeleporter(&p.Params, feet, units.Degrees(yaw), 0-units.Degrees(pitch))
}

// exitPortal puts the player where it stands to the target as it stood to the volume. It returns the rest of the move, turned.
func (p *Player) exitPortal(form *Form, moving bool, feet units.Point, rest pmove.Vec3) pmove.Vec3 {
	fromSin, fromCos := yawParts(&form.Pose)
	toSin, toCos := yawParts(&form.Target)
	sin, cos := float64(toSin*fromCos)-float64(toCos*fromSin), float64(toCos*fromCos)+float64(toSin*fromSin)
	if sin == 0 && cos == 0 {
		cos = 1
	}
	passage := &p.Last.Passage
	if passage.Turn += math.Atan2(sin, cos); passage.By == NoEffect {
		passage.By = Portal
	}
	turned := func(v pmove.Vec3) pmove.Vec3 { return units.Narrow[pmove.Vec3](Turned(units.Widen(v), sin, cos)) }
	// The player keeps its speed past the portal, which may be on the same platform.
	velocity := p.Move.Velocity
	if !moving {
		velocity = velocity.Add(p.Platform)
	}
	p.Place(form.Target.Origin.Add(units.GodotAxes(Turned(units.EngineAxes(feet.Sub(form.Pose.Origin)), sin, cos))))
	p.Move.Velocity = turned(velocity)
	return turned(rest)
}

// turn gives the view that comes of one that went in.
func (a *Passage) turn(yaw, pitch float64) (float64, float64) {
	if a.By == Teleport {
		return a.Turn, a.pitch
	}
	return yaw + a.Turn, pitch
}

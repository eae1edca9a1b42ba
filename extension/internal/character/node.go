package character

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/pmove"
)

// nodeMirror is what was last written to the node. Metres do not round-trip, so the true state stays in Go,
// and the node's is adopted only where a script has made it differ from this.
type nodeMirror struct {
	transform gd.Transform
	motion    gd.Motion
	// parent is the parent's global transform as it was last seen, and seat a mounted node's local basis.
	parent gd.Transform
	seat   [3]gd.Vector3
	// parentNode is null unless it is a Node3D. It means nothing outside a world.
	parentNode gd.Object
	// lean is the node's basis without its yaw: any scale or tilt, which is kept but does not affect the hull.
	lean [3]gd.Vector3
	yaw  float64
	// turned is set when the yaw is no longer the last command's, and turnedByScript if the tick did not do that itself.
	turned, turnedByScript bool
	// behind is set while replayed ticks have not been shown. No script runs meanwhile.
	behind bool
	link   *gd.Link
}

func newNodeMirror(o gd.Object) nodeMirror {
	identity := gd.Translation(gd.Vector3{})
	return nodeMirror{link: gd.NewLink(o), transform: identity, lean: identity.Basis}
}

// adopt takes up whatever scripts have changed. The controller must be in a world.
func (c *Controller) adopt() {
	c.node.link.Read()
	c.adoptReading()
}

// adoptReading is adopt for a link that has just been read.
func (c *Controller) adoptReading() {
	link := c.node.link
	c.world.Follow(link)
	c.Rules()
	if link.Transform != c.node.transform || c.Mounted() {
		c.adoptTransform()
	}
	c.adoptVelocity()
}

// merged takes from now the axes on which it differs from was, and from exact the rest.
func merged(exact units.Point, was, now gd.Vector3) units.Point {
	axis := func(exact float64, was, now float32) float64 {
		if now != was {
			return float64(now)
		}
		return exact
	}
	return units.Point{X: axis(exact.X, was.X, now.X), Y: axis(exact.Y, was.Y, now.Y), Z: axis(exact.Z, was.Z, now.Z)}
}

func validTransform(t gd.Transform) bool {
	const maxStretch = 1e6
	return units.Within(units.Widen(t.Origin), player.MaxDistance) && units.Within(units.Widen(t.Basis[0]), maxStretch) &&
		units.Within(units.Widen(t.Basis[1]), maxStretch) && units.Within(units.Widen(t.Basis[2]), maxStretch)
}

func (c *Controller) adoptTransform() {
	t := c.Object.GlobalTransform(nil)
	if t == c.node.transform && !c.Mounted() {
		return
	}
	if !validTransform(t) {
		c.Refuse("global_transform", t, report.PositionFix)
		c.writeTransform(c.node.transform)
		return
	}
	c.Withdraw("global_transform")
	if c.Mounted() {
		c.adoptSeat(t)
		return
	}
	if c.leaveToFloor(&t); t.Origin != c.node.transform.Origin {
		c.displace(merged(c.player.Feet(), c.node.transform.Origin, t.Origin))
	}
	if t.Basis != c.node.transform.Basis {
		c.adoptBasis(t.Basis)
	}
	c.node.transform = t
}

func (c *Controller) displace(feet units.Point) {
	from := c.player.Feet()
	if c.player.Displace(feet); !c.hooks.replaying {
		by := c.player.Feet().Sub(from)
		c.eye.Displaced(by, by.Length() < c.hull.width)
	}
}

// yawOf goes by the X axis, which gives the yaw however far the node is pitched.
func yawOf(basis [3]gd.Vector3) float64 { return math.Atan2(float64(-basis[2].X), float64(basis[0].X)) }

func (c *Controller) adoptBasis(basis [3]gd.Vector3) {
	yaw := yawOf(basis)
	lean, identity, upright := units.Yawed(basis, -yaw), gd.Translation(gd.Vector3{}).Basis, true
	for i, row := range identity {
		const rounding = 1e-5
		upright = upright && units.Within(units.Widen(row).Sub(units.Widen(lean[i])), rounding)
	}
	if c.node.lean = lean; upright {
		c.node.lean = identity
	}
	c.player.Yaw, c.node.yaw, c.node.turned, c.node.turnedByScript = yaw, yaw, true, true
}

func (c *Controller) withinSpeedLimit(velocity units.Point) bool {
	return units.Within(velocity, pmove.VelocityLimit/c.player.PerMeter)
}

func (c *Controller) adoptVelocity() {
	velocity := c.Object.Velocity()
	if velocity == c.node.motion.Velocity {
		return
	}
	if !c.withinSpeedLimit(units.Widen(velocity)) {
		c.Refuse("velocity", velocity, report.SpeedFix)
		c.Object.SetMotion(&c.node.motion)
		return
	}
	c.Withdraw("velocity")
	c.player.SetVelocity(merged(c.player.Velocity(), c.node.motion.Velocity, velocity))
	c.node.motion.Velocity = velocity
}

// publish shows the player's state on the node. The controller must be in a world.
func (c *Controller) publish() {
	c.publishMotion()
	c.hull.keepClear(c.player.PropNear)
	feet, width, height := c.player.Stance()
	if turned := c.alignHull(c.player.Yaw); c.resizeHull(width, height) || turned && c.player.Yaw == c.node.yaw {
		c.moveBody() // or Godot Physics would not tell an area of the new size
	}
	c.publishTransform(feet)
	c.publishPositionDelta()
}

// catchUp publishes a replay that has not been shown.
func (c *Controller) catchUp() {
	if c.node.behind && c.world != nil {
		c.publish()
	}
	c.node.behind = false
}

// fitHull reports whether the size has changed.
func (c *Controller) fitHull() bool { return c.resizeHull(c.player.Size()) }

func (c *Controller) resizeHull(width, height float64) bool {
	resized := c.hull.fit(width, height)
	if resized {
		c.eye.Resized()
	}
	return resized
}

func (c *Controller) publishPositionDelta() {
	if c.world != nil {
		c.Object.SetPositionDelta(c.node.transform.Origin, c.node.motion.LastMotion)
	}
}

func (c *Controller) publishMotion() {
	m, last := &c.node.motion, &c.player.Last
	if last.Dt > 0 {
		m.LastMotion, m.RealVelocity = units.Narrow[gd.Vector3](last.Moved), units.Narrow[gd.Vector3](last.Moved.Scale(1/last.Dt))
		m.PlatformAngularVelocity.Y = float32(last.FloorTurn / last.Dt)
	}
	wall, ceiling := c.player.Touches.Wall, c.player.Touches.Ceiling()
	m.OnFloor, m.OnWall, m.OnCeiling = c.player.Move.Grounded, wall != pmove.Vec3{}, ceiling
	m.FloorNormal, m.WallNormal = direction(c.player.Move.GroundNormal), direction(wall)
	m.Velocity = units.Narrow[gd.Vector3](c.player.Velocity())
	m.PlatformVelocity = units.Narrow[gd.Vector3](c.player.FloorVelocity())
	c.Object.SetMotion(m)
}

func direction(v pmove.Vec3) gd.Vector3 {
	return units.Narrow[gd.Vector3](units.GodotAxes(units.Widen(v)))
}

// publishTransform writes the position and yaw. Call adoptTransform first, or a script's change is lost.
func (c *Controller) publishTransform(feet units.Point) {
	n, origin := &c.node, units.Narrow[gd.Vector3](feet)
	switch {
	case c.Mounted():
		c.turnInSeat()
	case c.player.Yaw != n.yaw:
		n.yaw = c.player.Yaw
		c.writeTransform(gd.Transform{Basis: units.Yawed(n.lean, c.player.Yaw), Origin: origin})
	case origin != n.transform.Origin:
		c.writeTransform(gd.Transform{Basis: n.transform.Basis, Origin: origin})
	}
}

func (c *Controller) writeTransform(t gd.Transform) {
	defer c.guard.Enter().Leave()
	c.node.link.Move(&t)
	c.node.transform = c.node.link.Transform
}

// placeBody shows other players and the physics engine where the player is, after a move that was not a tick.
func (c *Controller) placeBody() {
	c.showHull()
	c.publishPositionDelta()
	c.moveBody()
}

func (c *Controller) showHull() { level.With(func() { c.player.ShowHull() }) }

func (c *Controller) moveBody() { c.node.link.MoveBody(c.node.transform.Origin) }

func (c *Controller) addImpulse(velocity gd.Vector3) {
	if !c.withinSpeedLimit(units.Widen(velocity)) {
		c.Complain("add_impulse", "add_impulse(%v) did nothing. To fix it: %s.", velocity, report.SpeedFix)
		return
	}
	c.Withdraw("add_impulse")
	c.adoptVelocity()
	c.player.AddImpulse(units.Widen(velocity))
	c.publishMotion()
}

func (c *Controller) teleport(to gd.Transform) {
	if !validTransform(to) {
		c.Complain("teleport", "teleport(%v) did nothing. To fix it: %s.", to, report.PositionFix)
		return
	}
	if c.Withdraw("teleport"); c.world == nil {
		c.adoptOutsideTree()
	} else {
		c.adoptTransform()
	}
	lean := c.node.lean
	c.adoptBasis(to.Basis)
	// Only the yaw is taken, since a spawn marker's tilt or scale is not meant for the player.
	c.node.lean = lean
	c.player.Place(units.Widen(to.Origin))
	if to.Basis = units.Yawed(lean, c.player.Yaw); c.world == nil {
		c.placeOutsideTree(to)
		return
	}
	if c.writeTransform(to); c.world == nil {
		return
	}
	if c.placeBody(); c.Mounted() {
		c.adoptSeat(c.node.transform)
	}
	if !c.hooks.replaying {
		c.aim.face(c.player.Yaw)
		c.Cut()
	}
}

package main

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove"
)

const (
	// maxSpeed is pmove's limit in metres a second, at the default scale.
	maxSpeed    = pmove.VelocityLimit / units.PerMeter
	speedFix    = "keep each axis finite and within 100000 engine units a second (2540 m/s at the default scale)"
	positionFix = "keep it finite and within 1000 km of the origin"
)

// nodeMirror is what was last written to the node. Metres do not round-trip, so the true state stays in Go,
// and the node's is adopted only where a script has made it differ from this.
type nodeMirror struct {
	body      gd.Body
	transform gd.Transform
	motion    gd.Motion
	// lean is the node's basis without its yaw: any scale or tilt, which is kept but does not affect the hull.
	lean [3]gd.Vector3
	yaw  float64
	// turned is set when a script has changed the yaw since the last tick.
	turned bool
	link   *gd.Link
}

func newNodeMirror(o gd.Object) nodeMirror {
	identity := gd.Translation(gd.Vector3{})
	return nodeMirror{body: o.BodyRID(), link: gd.NewLink(o, "_can_move"), transform: identity, lean: identity.Basis}
}

// adopt takes up whatever scripts have changed. The controller must be in a world.
func (c *controller) adopt() {
	c.node.link.Read()
	c.adoptReading()
}

// adoptReading is adopt for a link that has just been read.
func (c *controller) adoptReading() {
	link := c.node.link
	c.World.SetClock(link.PhysicsFrames, link.PhysicsDelta)
	c.adoptConfig()
	c.World.SetLayers(uint32(link.Layer), uint32(link.Mask))
	if link.Transform != c.node.transform {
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

func (c *controller) adoptTransform() {
	t := c.object.GlobalTransform(nil)
	if t == c.node.transform {
		return
	}
	if !validTransform(t) {
		c.refuse(c.object, "global_transform", t, positionFix)
		c.writeTransform(c.node.transform)
		return
	}
	c.settle("global_transform")
	if t.Origin != c.node.transform.Origin {
		from := c.Feet()
		c.Displace(merged(from, c.node.transform.Origin, t.Origin))
		c.eye.displaced(c, c.Feet().Sub(from))
	}
	if t.Basis != c.node.transform.Basis {
		c.adoptBasis(t.Basis)
	}
	c.node.transform = t
}

func (c *controller) adoptBasis(basis [3]gd.Vector3) {
	// The X axis gives the yaw however far the node is pitched.
	yaw := math.Atan2(float64(-basis[2].X), float64(basis[0].X))
	lean, identity, upright := yawed(basis, -yaw), gd.Translation(gd.Vector3{}).Basis, true
	for i, row := range identity {
		const rounding = 1e-5
		upright = upright && units.Within(units.Widen(row).Sub(units.Widen(lean[i])), rounding)
	}
	if c.node.lean = lean; upright {
		c.node.lean = identity
	}
	c.yaw, c.node.yaw, c.node.turned = yaw, yaw, true
}

// yawed turns a basis about the world's vertical.
func yawed(basis [3]gd.Vector3, yaw float64) [3]gd.Vector3 {
	sin, cos := math.Sincos(yaw)
	x, z := units.Widen(basis[0]), units.Widen(basis[2])
	return [3]gd.Vector3{
		units.Narrow[gd.Vector3](x.Scale(cos).Add(z.Scale(sin))),
		basis[1],
		units.Narrow[gd.Vector3](z.Scale(cos).Sub(x.Scale(sin))),
	}
}

func (c *controller) speedLimit() float64 { return pmove.VelocityLimit / c.PerMeter }

func (c *controller) adoptVelocity() {
	velocity := c.object.Velocity()
	if velocity == c.node.motion.Velocity {
		return
	}
	if !units.Within(units.Widen(velocity), c.speedLimit()) {
		c.refuse(c.object, "velocity", velocity, speedFix)
		c.object.SetMotion(&c.node.motion)
		return
	}
	c.settle("velocity")
	c.SetVelocity(merged(c.Velocity(), c.node.motion.Velocity, velocity))
	c.node.motion.Velocity = velocity
}

// publish shows the player's state on the node. The controller must be in a world.
func (c *controller) publish() {
	c.publishMotion()
	feet, width, height := c.Stance()
	if c.hull.fit(width, height) {
		c.moveBody() // or Godot Physics would not tell an area of the new size
	}
	c.publishTransform(feet)
	c.publishPositionDelta()
}

func (c *controller) publishPositionDelta() {
	if c.World != nil {
		c.object.SetPositionDelta(c.node.transform.Origin, c.node.motion.LastMotion)
	}
}

func (c *controller) publishMotion() {
	m := &c.node.motion
	wall, ceiling := c.Touching()
	m.OnFloor, m.OnWall, m.OnCeiling = c.Move.Grounded, wall != pmove.Vec3{}, ceiling
	m.FloorNormal, m.WallNormal = direction(c.Move.GroundNormal), direction(wall)
	m.Velocity = units.Narrow[gd.Vector3](c.Velocity())
	m.PlatformVelocity = units.Narrow[gd.Vector3](c.Frame().GodotVector(c.Platform.Add(c.belt())))
	c.object.SetMotion(m)
}

func (c *controller) belt() pmove.Vec3 {
	if c.Move.Grounded {
		return c.Last.Floor.Velocity
	}
	return pmove.Vec3{}
}

func direction(v pmove.Vec3) gd.Vector3 {
	return units.Narrow[gd.Vector3](units.GodotAxes(units.Widen(v)))
}

// publishTransform writes the position and yaw. Call adoptTransform first, or a script's change is lost.
func (c *controller) publishTransform(feet units.Point) {
	n, origin := &c.node, units.Narrow[gd.Vector3](feet)
	switch {
	case c.yaw != n.yaw:
		n.yaw = c.yaw
		c.writeTransform(gd.Transform{Basis: yawed(n.lean, c.yaw), Origin: origin})
	case origin != n.transform.Origin:
		c.writeTransform(gd.Transform{Basis: n.transform.Basis, Origin: origin})
	}
}

func (c *controller) writeTransform(t gd.Transform) {
	defer c.runningScripts().done()
	c.node.link.Move(&t)
	c.node.transform = c.node.link.Transform
}

// placeBody shows other players and the physics engine where the player is, after a move that was not a tick.
func (c *controller) placeBody() {
	withLevel(c.ShowHull)
	c.publishPositionDelta()
	c.moveBody()
}

// moveBody leaves out the node's yaw: the hull never turns.
func (c *controller) moveBody() { c.node.link.MoveBody(c.node.transform.Origin) }

package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/netplay"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
	"succ/pmove"
)

// pawn is SUCCPawn: another peer's character, which is shown and collided with but never simulated.
type pawn struct {
	link   *gd.Link
	object gd.Object
	complaints
	remote
	// shown has the blended pitch. received is the last pose as it came, for a server to pass on.
	shown    wire.Snapshot
	received []byte
	model    gd.NodePath
	hull     hullShape
	world    *level.Surroundings
	// synced is set while it has a SUCCNetSync child.
	synced bool
}

func newPawn(o gd.Object) *pawn {
	stock := pmove.Defaults(pmove.GoldSrc)
	p := &pawn{link: gd.NewLink(o, ""), object: o, shown: wire.Snapshot{PerMeter: units.PerMeter, Width: stock.Width, Height: stock.StandHeight}}
	p.shown.Move.Grounded = true
	p.hull.attach(o)
	p.hull.fit(p.shown.Size())
	return p
}

func registerPawn() {
	class := gd.NewClass("SUCCPawn", "CharacterBody3D", newPawn)
	gd.Property(class, "pose", 0, gd.Hint{}, func(p *pawn) []byte { return p.received }, func(p *pawn, data []byte) {
		if !p.synced && receivePose(p, data) {
			p.received = data
		}
	})
	registerDelay(class)
	const nodePathValidTypes = 26
	gd.Property(class, "model", gd.Exported, gd.RawHint(nodePathValidTypes, "Node3D"),
		func(p *pawn) gd.NodePath { return p.model }, func(p *pawn, path gd.NodePath) {
			p.model = path
			p.fitModel()
		})
	registerPosture(class, func(p *pawn) *wire.Snapshot { return &p.shown })
	const movement = ": SUCCController.MovementState"
	class.Signal("jumped")
	class.Signal("landed", gd.Arg[float64]("fall_velocity"))
	class.Signal("movement_state_changed", gd.Arg[int64]("old"+movement), gd.Arg[int64]("new"+movement))
}

func (p *pawn) Notify(what gd.Notification) {
	switch {
	case gd.InEditor():
	case what == gd.EnterWorld:
		space := spaceOf(p.object)
		withLevel(func() { p.world = level.Enter(space, p.object) })
		p.placeBody()
	case what == gd.Ready:
		p.fitModel()
	case p.world == nil:
	case what == gd.TransformChanged:
		p.placeBody()
	case what == gd.ExitWorld:
		withLevel(p.world.Exit)
		p.world = nil
	}
}

func (p *pawn) Freed() { p.hull.free() }

func (p *pawn) remoteParts() (gd.Object, *remote) { return p.object, &p.remote }

func (p *pawn) follows() bool { return !gd.InEditor() }

func (p *pawn) show(v *netplay.View, events wire.Events) {
	if p.world == nil {
		return
	}
	was := movementOf(&p.shown.Move)
	p.shown, p.shown.Pitch = v.Pose.Snapshot, v.Pitch
	if p.hull.fit(p.shown.Size()) {
		p.fitModel()
	}
	t := gd.Translation(units.Narrow[gd.Vector3](v.Feet))
	t.Basis = yawed(t.Basis, v.Yaw)
	p.object.SetGlobalTransformQuietly(t)
	p.placeBody()
	velocity := units.Narrow[gd.Vector3](v.Velocity)
	p.object.SetMotion(&gd.Motion{
		OnFloor: p.shown.Move.Grounded, FloorNormal: direction(p.shown.Move.GroundNormal), Velocity: velocity, RealVelocity: velocity,
	})
	if v.Cut {
		p.object.Call("reset_physics_interpolation")
	}
	if events.Jumps > 0 {
		p.emit("jumped")
	}
	if events.Landings > 0 {
		p.emit("landed", events.FallSpeed)
	}
	if now := movementOf(&p.shown.Move); now != was {
		p.emit("movement_state_changed", was, now)
	}
}

// emit waits for the end of the frame, when a handler may safely free the pawn.
func (p *pawn) emit(signal gd.Name, args ...any) {
	p.object.Call("call_deferred", append([]any{"emit_signal", signal}, args...)...)
}

// placeBody leaves out the node's yaw: the hull never turns.
func (p *pawn) placeBody() {
	t := p.object.GlobalTransform(nil)
	if !validTransform(t) {
		p.complain(p.object, "global_transform", "its hull did not follow it to %v. To fix it: %s.", t, positionFix)
		return
	}
	width, height := p.shown.Size()
	withLevel(func() { p.world.PlaceHull(units.Widen(t.Origin), width, height) })
	p.link.MoveBody(t.Origin)
}

func (p *pawn) fitModel() {
	if p.world == nil || p.model == "" {
		return
	}
	model, _ := p.object.Call("get_node_or_null", p.model).(gd.Object)
	if !model.Is("Node3D") || model == p.object {
		p.complain(p.object, "model", "its model, %q, was not scaled. To fix it: name a Node3D under the pawn, or nothing.", p.model)
		return
	}
	p.settle("model")
	width, height := p.shown.Size()
	model.Call("set_scale", units.Narrow[gd.Vector3](units.Point{X: width, Y: height, Z: width}))
}

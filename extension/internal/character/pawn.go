package character

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/mechanics"
	"succ/extension/internal/netplay"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/pmove"
)

// pawn is SUCCPawn: another peer's character, which is shown and collided with but never simulated.
type pawn struct {
	node *gd.Link
	report.Complaints
	link netplay.Link
	// shown has the blended pitch. received is the last pose as it came, for a server to pass on.
	shown     player.Snapshot
	received  []byte
	model     gd.NodePath
	hull      hullShape
	world     *level.Surroundings
	guard     gd.Guard
	scripts   mechanics.Scripts
	announced movementState
	standIn   *player.Player
}

func newPawn(o gd.Object) *pawn {
	stock := pmove.Defaults(pmove.GoldSrc)
	p := &pawn{node: gd.NewLink(o), shown: player.Snapshot{PerMeter: units.PerMeter, Width: stock.Width, Height: stock.StandHeight}}
	p.Object, p.link, p.shown.Move.Grounded = o, netplay.NewLink(p, &p.Complaints), true
	p.scripts.Init(p, &p.Complaints)
	p.hull.attach(o)
	p.hull.fit(p.shown.Size())
	return p
}

func registerPawn() {
	class := gd.NewClass("SUCCPawn", "CharacterBody3D", newPawn)
	gd.Property(class, "pose", 0, gd.Hint{}, func(p *pawn) []byte { return p.received }, func(p *pawn, data []byte) {
		if p.link.SetPose(data) {
			p.received = data
		}
	})
	netplay.RegisterDelay(class, (*pawn).Link)
	gd.Property(class, "model", gd.Exported, gd.PathTo("Node3D"),
		func(p *pawn) gd.NodePath { return p.model }, func(p *pawn, path gd.NodePath) {
			p.model = path
			p.fitModel()
		})
	registerPosture(class, func(p *pawn) *player.Snapshot { return &p.shown })
	registerMovementSignals(class)
}

func (p *pawn) Notify(what gd.Notification) {
	switch p.scripts.Notify(what); {
	case what == gd.Predelete:
		p.guard.Predelete(p.Object)
	case gd.InEditor():
	case what == gd.EnterWorld:
		space := p.Object.Space()
		level.With(func() { p.world = level.Enter(space, p.Object) })
		p.placeBody()
	case what == gd.Ready:
		p.fitModel()
	case p.world == nil:
	case what == gd.TransformChanged:
		p.placeBody()
	case what == gd.ExitWorld:
		level.With(p.world.Exit)
		p.world, p.standIn = nil, nil
	}
}

func (p *pawn) Freed() { p.hull.free() }

func (p *pawn) Link() *netplay.Link { return &p.link }

func (p *pawn) TakesPoses() bool { return !gd.InEditor() }

func (p *pawn) Show(v *netplay.View, first bool) {
	if p.world == nil {
		return
	}
	defer p.guard.Enter().Leave()
	counts := p.shown.Counts
	p.shown, p.shown.Pitch = v.Pose.Snapshot, v.Pitch
	if p.hull.fit(p.shown.Size()) {
		p.fitModel()
	}
	t := gd.Translation(units.Narrow[gd.Vector3](v.Feet))
	t.Basis = units.Yawed(t.Basis, v.Yaw)
	p.Object.SetGlobalTransformQuietly(t)
	p.placeBody()
	velocity := units.Narrow[gd.Vector3](v.Velocity)
	p.Object.SetMotion(&gd.Motion{
		OnWall: p.shown.Touches.Wall != pmove.Vec3{}, WallNormal: direction(p.shown.Touches.Wall),
		OnFloor: p.shown.Move.Grounded, FloorNormal: direction(p.shown.Move.GroundNormal), Velocity: velocity, RealVelocity: velocity,
	})
	if v.Cut {
		p.Object.Call("reset_physics_interpolation")
	}
	if p.scripts.Show(v.Pose.Game, v.Pose.Tick, first); first {
		counts = p.shown.Counts
	}
	announceMovement(p.Object, &p.guard, p, &p.shown.State, p.shown.PerMeter, counts, &p.announced)
}

// A pawn has no input, so its abilities only emit their signals.

func (p *pawn) Scripts() *mechanics.Scripts                            { return &p.scripts }
func (p *pawn) Guard() *gd.Guard                                       { return &p.guard }
func (p *pawn) ExtraActions() []string                                 { return nil }
func (p *pawn) SetAbilityActions([]string)                             {}
func (p *pawn) Announced()                                             { p.scripts.Emit(p.shown.Tick) }
func (p *pawn) Buttons(gd.Object) (now, last *player.Command, ok bool) { return nil, nil, false }

// placeBody leaves out the node's yaw: the hull never turns.
func (p *pawn) placeBody() {
	t := p.Object.GlobalTransform(nil)
	if !validTransform(t) {
		p.Complain("global_transform", "its hull did not follow it to %v. To fix it: %s.", t, report.PositionFix)
		return
	}
	width, height := p.shown.Size()
	level.With(func() { p.world.ShowHull(units.Widen(t.Origin), width, height) })
	p.node.MoveBody(t.Origin)
}

func (p *pawn) fitModel() {
	if p.world == nil || p.model == "" {
		return
	}
	model := p.Object.Ask("get_node_or_null", p.model)
	if !model.Is("Node3D") || p.Object.Call("is_ancestor_of", model) == false {
		p.Complain("model", "its model, %q, was not scaled. To fix it: name a Node3D under the pawn, or nothing.", p.model)
		return
	}
	p.Withdraw("model")
	model.Call("set_scale", hullSize(p.shown.Size()))
}

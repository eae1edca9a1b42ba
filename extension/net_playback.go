package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/netplay"
	"succ/extension/internal/wire"
)

const defaultInterpolationDelay = 0.1

// puppet is a node that can show another peer's character: a controller or a pawn.
type puppet interface {
	remoteParts() (gd.Object, *remote)
	// follows reports whether it takes poses now.
	follows() bool
	// show is also given the events since the last call.
	show(*netplay.View, wire.Events)
	accept(good bool, about gd.Object, subject string, value any, fix string) bool
}

// remote is a puppet's settings and its playback, which it gets with its first pose.
type remote struct {
	// delay is nil for the default.
	delay    *float64
	playback *playback
}

func (r *remote) interpolationDelay() float64 {
	if r.delay == nil {
		return defaultInterpolationDelay
	}
	return *r.delay
}

func (r *remote) playing() bool { return r.playback != nil && !r.playback.Empty() }

func (r *remote) stop() { r.playback.Timeline, r.playback.started = netplay.Timeline{}, false }

func registerDelay[T any](class gd.Class[T]) {
	gd.Property(class, "interpolation_delay", gd.Exported, gd.Range(0, 1, 0.001, "suffix:s"), func(t *T) float64 {
		_, r := any(t).(puppet).remoteParts()
		return r.interpolationDelay()
	}, func(t *T, delay float64) {
		p := any(t).(puppet)
		if node, r := p.remoteParts(); p.accept(delay >= 0 && delay <= 1, node, "interpolation_delay", delay, "use 0 to 1 seconds") {
			r.delay = &delay
		}
	})
}

// playback is a puppet's internal child, so that a character that is never remote is not processed for it.
type playback struct {
	object gd.Object
	netplay.Timeline
	puppet  puppet
	started bool
	seen    wire.Events
}

var playbackClass gd.Class[playback]

func registerPlayback() {
	playbackClass = gd.NewHiddenClass("SUCCPlayback", "Node", func(o gd.Object) *playback { return &playback{object: o} })
}

// receivePose reports whether the bytes were a pose.
func receivePose(p puppet, data []byte) bool {
	node, r := p.remoteParts()
	pose, err := wire.ReadPose(data)
	if err != nil {
		refuseBytes(node, "pose", data, err, "use the pose of a SUCCController")
		return false
	}
	if !p.follows() {
		return true
	}
	if r.playback != nil {
		r.playback.Add(pose)
		return true
	}
	r.playback = playbackClass.New()
	r.playback.puppet = p
	r.playback.Add(pose)
	addInternalChild(node, r.playback.object)
	return true
}

func addInternalChild(parent, child gd.Object) {
	const internalBack = 2
	parent.Call("add_child", child, false, internalBack)
}

func (p *playback) Notify(what gd.Notification) {
	switch what {
	case gd.Ready:
		p.object.Call("set_process_internal", true)
		p.object.Call("set_physics_process_internal", true)
	case gd.InternalProcess, gd.InternalPhysicsProcess:
		if p.Empty() {
			return
		}
		// Godot's own interpolation wants moves on physics ticks. Without it, only a move on every frame is smooth.
		node, _ := p.puppet.remoteParts()
		onTicks := node.Call("is_physics_interpolated_and_enabled").(bool)
		if onTicks && what == gd.InternalPhysicsProcess {
			p.play(p.object.PhysicsDelta())
		} else if !onTicks && what == gd.InternalProcess {
			p.play(p.object.Call("get_process_delta_time").(float64))
		}
	}
}

func (p *playback) play(delta float64) {
	_, r := p.puppet.remoteParts()
	view := p.Advance(delta, r.interpolationDelay())
	now := view.Pose.Events
	if !p.started {
		p.seen, p.started = now, true
	}
	since := wire.Events{Jumps: now.Jumps - p.seen.Jumps, Landings: now.Landings - p.seen.Landings, FallSpeed: now.FallSpeed}
	p.seen = now
	p.puppet.show(&view, since)
}

func (p *playback) Freed() {
	if p.puppet != nil {
		_, r := p.puppet.remoteParts()
		r.playback = nil
	}
}

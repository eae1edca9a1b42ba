package netplay

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/report"
	"succ/extension/internal/wire"
)

// playback is a puppet's internal child, so that a character that is never remote is not processed for it.
type playback struct {
	object gd.Object
	Timeline
	link    *Link
	started bool
	view    View
}

var playbackClass gd.Class[playback]

// receivePose reports whether the bytes were a pose.
func (l *Link) receivePose(data []byte) bool {
	pose, err := wire.ReadPose(data)
	switch {
	case err != nil:
		report.BadBytes(l.Object, "pose", data, err, "use the pose of a SUCCController")
	case !l.Puppet.TakesPoses():
	case l.playback != nil:
		l.playback.Add(pose)
	default:
		l.playback = playbackClass.New()
		l.playback.link = l
		l.playback.Add(pose)
		l.Object.AddInternalChild(l.playback.object)
	}
	return err == nil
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
		onTicks := p.link.Object.Invoke("is_physics_interpolated_and_enabled").True()
		if onTicks && what == gd.InternalPhysicsProcess {
			p.play(p.object.PhysicsDelta())
		} else if !onTicks && what == gd.InternalProcess {
			p.play(p.object.FrameDelta())
		}
	}
}

func (p *playback) play(delta float64) {
	p.view = p.Advance(delta, p.link.delay)
	first := !p.started
	p.started = true
	p.link.Puppet.Show(&p.view, first)
}

func (p *playback) Freed() {
	if p.link != nil {
		p.link.playback = nil
	}
}

package netplay

import (
	"succ/extension/internal/config/resource"
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/wire"
)

// Puppet is a node that can show another peer's character: a controller or a pawn.
type Puppet interface {
	Link() *Link
	// TakesPoses reports whether it is another peer's.
	TakesPoses() bool
	// Show is also given the events since the last call.
	Show(*View, wire.Events)
}

// Character is a Puppet that can tick.
type Character interface {
	Puppet
	Guard() *gd.Guard
	Config() *resource.Config
	Player() *player.Player
	// StopShowing gives it back its own hull.
	StopShowing()
	// Snapshot first takes up what scripts have changed.
	Snapshot() player.Snapshot
	// Predict runs a new tick from its own input, if it ticks by itself, and Serve one from another peer's.
	Predict(noclip bool) (in player.Command, ran bool)
	Serve(in *player.Command)
	// Correct restores a state and has replay run the ticks after it. The player goes on looking where it was.
	Correct(s *player.Snapshot, replay func(step func(player.Command) player.State))
	// TakeTurn reports whether a script has turned it since the last call or tick, and Face turns it.
	TakeTurn() bool
	Face(yaw float64)
	// Cut shows it where it is, with nothing in between.
	Cut()
	GameState() int64
	SetGameState(int64)
}

// Link is a puppet's part in a multiplayer game. In any other it stays empty.
type Link struct {
	// Complaints are those of the puppet's node.
	*report.Complaints
	Puppet Puppet
	// sync is the SUCCNetSync child, if there is one.
	sync *syncNode
	// playback comes with the first pose.
	playback *playback
	delay    float64
	events   wire.Events
	// clock stamps the poses, and was last advanced in physics frame clockFrame.
	clock      float64
	clockFrame uint64
}

// NewLink returns the link of a puppet.
func NewLink(puppet Puppet, complaints *report.Complaints) Link {
	return Link{Complaints: complaints, Puppet: puppet, delay: 0.1}
}

// Register declares the classes.
func Register() {
	playbackClass = gd.NewHiddenClass("SUCCPlayback", "Node", func(o gd.Object) *playback { return &playback{object: o} })
	registerHub()
	registerNetSync()
}

// RegisterDelay gives a class the property interpolation_delay.
func RegisterDelay[T any](class gd.Class[T], of func(*T) *Link) {
	gd.Property(class, "interpolation_delay", gd.Exported, gd.Range(0, 1, 0.001, "suffix:s"),
		func(t *T) float64 { return of(t).delay }, func(t *T, delay float64) {
			if of(t).Accept(delay >= 0 && delay <= 1, "interpolation_delay", delay, "use 0 to 1 seconds") {
				of(t).delay = delay
			}
		})
}

// Tick runs the physics tick of a character that is not simply this peer's own, and reports whether it did.
func (l *Link) Tick() bool {
	switch {
	case l.sync != nil:
		return l.sync.tick()
	case l.playing() && l.Object.IsAuthority():
		l.StopPlaying()
	}
	return l.playing()
}

func (l *Link) playing() bool { return l.playback != nil && !l.playback.Empty() }

// StopPlaying forgets the poses so far.
func (l *Link) StopPlaying() {
	if l.playing() {
		l.playback.Timeline, l.playback.started = Timeline{}, false
		if c, ticks := l.Puppet.(Character); ticks {
			c.StopShowing()
		}
	}
}

// Count notes a new tick's events, for the poses.
func (l *Link) Count(p *player.Player) {
	if p.Last.Jumped {
		l.events.Jumps++
	}
	if p.Last.Landed {
		l.events.Landings++
		l.events.FallSpeed = p.Last.FallSpeed / float32(p.PerMeter)
	}
}

// Pose is what a character sends for others to watch.
func (l *Link) Pose() []byte {
	l.followPhysicsClock()
	return l.pose()
}

func (l *Link) followPhysicsClock() {
	frame := gd.PhysicsFrames()
	l.clock, l.clockFrame = l.clock+float64(frame-l.clockFrame)*l.Object.PhysicsDelta(), frame
}

func (l *Link) pose() []byte {
	p := wire.Pose{Time: l.clock, Events: l.events, Snapshot: l.Puppet.(Character).Snapshot()}
	return report.Encoded(p.Append(nil))
}

// SetPose takes a pose from the owner, whose word counts for nothing with a server in charge. It reports whether it was taken.
func (l *Link) SetPose(data []byte) bool { return l.sync == nil && l.receivePose(data) }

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
	// Show is told of a first pose, whose events are old.
	Show(v *View, first bool)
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
	Correct(s *player.Snapshot, replay func(step func(player.Command)))
	// TakeTurn reports whether a script has turned it since the last call or tick, and Face turns it.
	TakeTurn() bool
	Face(yaw float64)
	// Cut shows it where it is, with nothing in between.
	Cut()
	GameState() int64
	SetGameState(int64)
	// Layout stands for its abilities and predicted properties.
	Layout() uint32

	// Gather, RunTick and Present are the methods of SUCCRollback, and StopPresenting undoes the last.
	Gather() player.Command
	RunTick(in *player.Command, delta float64, tick uint32, replay bool)
	Present(fraction float64)
	StopPresenting()
}

// Link is a puppet's part in a multiplayer game. In any other it stays empty.
type Link struct {
	// Complaints are those of the puppet's node.
	*report.Complaints
	Puppet Puppet
	// sync and rollback are the SUCCNetSync and SUCCRollback children, if there are any.
	sync     *syncNode
	rollback *rollbackNode
	// playback comes with the first pose.
	playback *playback
	delay    float64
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
	registerRollback()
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
	case l.rollback != nil:
		return true
	case l.playing() && l.Object.IsAuthority():
		l.StopPlaying()
	}
	return l.playing()
}

// UnderRollback reports whether a SUCCRollback runs the character's ticks.
func (l *Link) UnderRollback() bool { return l.rollback != nil }

// Corrected reports whether netcode may take back the character's ticks and run them otherwise.
func (l *Link) Corrected() bool { return l.rollback != nil || l.sync != nil }

// Owned reports whether this peer is the one that plays the character.
func (l *Link) Owned() bool {
	if l.rollback != nil {
		return l.rollback.Object.IsAuthority()
	}
	return l.Object.IsAuthority()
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

// Pose is what a character sends for others to watch.
func (l *Link) Pose() []byte {
	l.followPhysicsClock()
	return l.pose(nil)
}

func (l *Link) followPhysicsClock() {
	frame := gd.PhysicsFrames()
	l.clock, l.clockFrame = l.clock+float64(frame-l.clockFrame)*l.Object.PhysicsDelta(), frame
}

func (l *Link) pose(into []byte) []byte {
	p := wire.Pose{Time: l.clock, Snapshot: l.Puppet.(Character).Snapshot()}
	return report.Encoded(p.Append(into))
}

// SetPose takes a pose from the owner, whose word counts for nothing with a server in charge. It reports whether it was taken.
func (l *Link) SetPose(data []byte) bool {
	return l.sync == nil && l.rollback == nil && l.receivePose(data)
}

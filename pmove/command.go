package pmove

import "fmt"

// Buttons is a set of held keys.
type Buttons uint8

// The keys. They combine with |.
const (
	Jump Buttons = 1 << iota
	Duck
	Sprint
	Walk

	allButtons = Jump | Duck | Sprint | Walk
)

// MaxDt is the longest tick, in seconds.
const MaxDt = 1.0

// Command is the input of one tick.
type Command struct {
	// Forward and Side run from −1 to 1, and are clamped to that. Positive Side is right.
	Forward, Side float32
	// Yaw and Pitch are in degrees. Yaw 0 faces +X and grows to the left. Positive Pitch looks down, and is clamped
	// just short of straight up and down.
	Yaw, Pitch float32
	Buttons    Buttons
	// Noclip flies through everything, in the engine's own way.
	Noclip bool
	// FloorTurns leaves out Quantize's level rounding. That goes along the world's axes, so on a turning floor the same
	// keys would give another path at each of its angles.
	FloorTurns bool
	// Dt is the tick's length in seconds: above 0, and at most MaxDt.
	Dt float64
}

func (c *Command) validate() error {
	if !(c.Dt > 0 && c.Dt <= MaxDt) {
		return fmt.Errorf("pmove: the command's Dt is %v; it must be above 0 and at most %v", c.Dt, MaxDt)
	}
	if !finite(c.Forward) || !finite(c.Side) || !finite(c.Yaw) || !finite(c.Pitch) {
		return fmt.Errorf("pmove: the command has Forward %v, Side %v, Yaw %v and Pitch %v; all must be finite",
			c.Forward, c.Side, c.Yaw, c.Pitch)
	}
	return nil
}

func (m *mover) held(b Buttons) bool     { return m.cmd.Buttons&b != 0 }
func (m *mover) pressed(b Buttons) bool  { return m.cmd.Buttons&^m.lastButtons&b != 0 }
func (m *mover) released(b Buttons) bool { return m.lastButtons&^m.cmd.Buttons&b != 0 }

// ducks reports whether the player asks for a crouch, and may have one.
func (m *mover) ducks() bool { return m.held(Duck) && m.p.CanCrouch }

// upAxis is 1 for jump, −1 for duck, and 0 for both or neither.
func (m *mover) upAxis() float32 {
	switch m.cmd.Buttons & (Jump | Duck) {
	case Jump:
		return 1
	case Duck:
		return -1
	}
	return 0
}

// walkFactor is the factor on the keys, in the engines where walking scales them.
func (m *mover) walkFactor() float32 {
	if m.held(Walk) {
		return m.p.WalkModifier
	}
	return 1
}

// chooseGait sets the top speed in the engines that have no sprint of their own.
func (m *mover) chooseGait() {
	m.sprinting = m.held(Sprint) && !m.held(Walk) && !m.Ducked && m.p.SprintModifier != 1
	m.maxSpeed = m.p.MaxSpeed
	if m.sprinting {
		m.maxSpeed = modified(m.maxSpeed, m.p.SprintModifier)
	}
}

// keyScale is the factor that keeps the key speeds in their stock proportion to the top speed.
func (m *mover) keyScale() float32 {
	if m.p.FixedKeySpeeds {
		return 1
	}
	return m.maxSpeed / m.engine.stockSpeed
}

// keys is what the movement keys ask for, in units a second.
type keys struct{ forward, side, up float32 }

// along returns the forward and side amounts along the given axes.
func (k keys) along(forward, right Vec3) Vec3 {
	return forward.Scale(k.forward).Add(right.Scale(k.side))
}

func (k keys) scale(by float32) keys {
	return keys{float32(k.forward * by), float32(k.side * by), float32(k.up * by)}
}

func (k keys) length() float32 { return Vec3{X: k.forward, Y: k.side, Z: k.up}.Length() }

// limit shortens the keys to at most speed.
func (k keys) limit(speed float32) keys {
	if length := k.length(); length > speed {
		return k.scale(speed / length)
	}
	return k
}

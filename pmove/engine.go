package pmove

import (
	"fmt"
	"slices"
	"strings"
)

// Engine selects a game's movement rules.
type Engine uint8

// The sets of rules. Saved files hold these numbers, so a new one goes last.
const (
	NetQuake   Engine = iota // Quake's single-player and original network game
	QuakeWorld               // Quake's internet game
	Quake2
	Quake3
	GoldSrc // Half-Life
	Source  // Half-Life 2
	CStrike // Counter-Strike 1.6, a variant of GoldSrc
	CPM     // Challenge ProMode, a variant of Quake 3
)

var engineTraits = [...]traits{
	NetQuake: netQuake, QuakeWorld: quakeWorld, Quake2: quake2, Quake3: quake3, GoldSrc: goldSrc, Source: source,
	CStrike: counterStrike, CPM: cpm,
}

// Engines returns every engine, in order.
func Engines() (all []Engine) {
	for e := range engineTraits {
		all = append(all, Engine(e))
	}
	return all
}

// Valid reports whether e is one of [Engines].
func (e Engine) Valid() bool { return int(e) < len(engineTraits) }

// Family returns the engine that e is a variant of, or else e.
func (e Engine) Family() Engine { return engineTraits[e].family }

// String returns the engine's name.
func (e Engine) String() string {
	if !e.Valid() {
		return fmt.Sprintf("Engine(%d)", uint8(e))
	}
	return engineTraits[e].name
}

const commonFields = "Engine MaxSpeed Acceleration Friction StopSpeed EdgeFriction StepHeight SprintModifier WalkModifier " +
	"Gravity JumpSpeed AirAcceleration MaxAirSpeed MaxVelocity AutoBhop Width StandHeight StandEye " +
	"WaterAcceleration WaterFriction LadderSpeed CanCrouch LiteralNumbers Stamina AirControl StrafeAcceleration DoubleJump "

// Uses reports whether the Params field of that Go name has any effect under this engine, as it comes.
func (e Engine) Uses(field string) bool {
	return e.Valid() && slices.Contains(strings.Fields(commonFields+engineTraits[e].fields), field)
}

// Uses is [Engine.Uses], and knows of the fields that a switch brings into use.
func (p *Params) Uses(field string) bool {
	return p.Engine.Uses(field) || p.CanCrouch && slices.Contains(strings.Fields(crouchFields), field)
}

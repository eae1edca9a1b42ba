package config

import "fmt"

// Advice lists the values that are allowed but will not do what they say, each with its fix.
func (c Config) Advice() (advice []string) {
	// atMost notes a property that is above another, under an engine that uses both.
	atMost := func(name, limit, effect string) {
		i, j := Index(name), Index(limit)
		if c.Uses(Fields[i]) && c.Uses(Fields[j]) && float32(c.values[i]) > float32(c.values[j]) {
			advice = append(advice, fmt.Sprintf("The config's %s is above its %s, so %s.\nLower %[1]s or raise %[2]s.", name, limit, effect))
		}
	}
	atMost("crouch_height", "stand_height", "crouching makes the player no shorter")
	atMost("standing_view_offset", "stand_height", "the eye stops at the top of the hull")
	atMost("crouch_view_offset", "crouch_height", "the crouched eye stops at the top of the hull")
	if c.rules.LiteralNumbers {
		atMost("friction", "acceleration", "the player never reaches max_speed")
	}
	if c.rules.MaxVelocity != 0 {
		atMost("max_speed", "max_velocity", "the player never reaches max_speed along an axis")
	}
	return advice
}

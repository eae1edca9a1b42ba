package config

import "succ/pmove"

// can_crouch follows the engine until it is set against it, so that a file without it means what it always did.
// Godot does not save a true, since that is the default, so borrows_crouch saves it for an engine with no crouch.

// asTheEngine is the held value of a can_crouch that follows the engine.
const asTheEngine = 2

var canCrouch, borrowsCrouch = Index("can_crouch"), Index("borrows_crouch")

func ownCrouch(engine pmove.Engine) bool { return pmove.Defaults(engine).CanCrouch }

// resolveCrouch brings the two values into their held form, and reports whether the player can crouch.
func resolveCrouch(engine pmove.Engine, values []float64) bool {
	own := ownCrouch(engine)
	can := values[canCrouch] != 0 && (own || values[canCrouch] != asTheEngine) || values[borrowsCrouch] != 0
	values[canCrouch], values[borrowsCrouch] = asNumber(can), 0
	if can == own {
		values[canCrouch] = asTheEngine
	}
	return can
}

func asNumber(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

package controls

import "slices"

// The values of the property gamepad that are no device's number, and the highest that is.
const anyPad, noPad, lastPad = -1, -2, 15

// devices are those that a player has.
type devices struct {
	gamepad  int64
	keyboard bool
}

// pads is who has which gamepad.
var pads struct {
	// taken has the gamepad of each local player that names one.
	taken []int64
	// last is the one used last, of the others.
	last int64
}

func (d devices) take() {
	if d.gamepad >= 0 {
		pads.taken = append(pads.taken, d.gamepad)
	}
}

func (d devices) release() {
	if i := slices.Index(pads.taken, d.gamepad); i >= 0 {
		pads.taken = slices.Delete(pads.taken, i, i+1)
	}
}

func noteUse(e *event) {
	if e.pad != noPad && !e.drift && !slices.Contains(pads.taken, e.pad) {
		pads.last = e.pad
	}
}

// pad is the gamepad to read now, or noPad.
func (d devices) pad() int64 {
	switch {
	case d.gamepad != anyPad:
		return d.gamepad
	case slices.Contains(pads.taken, pads.last):
		return noPad
	}
	return pads.last
}

// all reports whether every device is this player's. Only then can Input be asked about an action, since it merges them.
func (d devices) all() bool { return d.keyboard && d.gamepad == anyPad && len(pads.taken) == 0 }

func (d devices) made(e *event) bool {
	if e.pad == noPad {
		return d.keyboard
	}
	return e.pad == d.pad() || d.all()
}

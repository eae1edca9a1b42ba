package speedometer

import "succ/pmove"

// Course remembers the velocity that the last tick began with. The tick's own push turns the velocity toward the wish,
// so the one that it ends with would make a perfect strafe look too narrow.
type Course struct {
	tick        uint32
	began, ends pmove.Vec3
}

// See records the velocity after a tick. It may be called any number of times for each.
func (c *Course) See(tick uint32, velocity pmove.Vec3) {
	switch {
	case tick == c.tick+1 && Speed(c.ends) > 0:
		c.began = c.ends
	case tick != c.tick || velocity != c.ends:
		c.began = velocity
	}
	c.tick, c.ends = tick, velocity
}

// Heading is the direction of that velocity. Where the tick before was not seen, the newest velocity stands in.
func (c *Course) Heading() float64 { return Heading(c.began) }

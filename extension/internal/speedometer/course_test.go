package speedometer

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/pmove"
)

func TestCourseIsTheVelocityBeforeTheTick(t *testing.T) {
	east, north := pmove.Vec3{X: 1}, pmove.Vec3{Y: 1}
	var c Course
	heading := func(tick uint32, velocity pmove.Vec3) float64 {
		c.See(tick, velocity)
		return c.Heading()
	}
	assert.Equal(t, Heading(north), heading(1, north), "from rest")
	assert.Equal(t, Heading(north), heading(2, east))
	assert.Equal(t, Heading(north), heading(2, east), "seen again")
	assert.Equal(t, Heading(east), heading(3, north))
	assert.Equal(t, Heading(east), heading(5, east), "a tick was missed")
	assert.Equal(t, Heading(north), heading(5, north), "a script set the velocity")
}

package netplay

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/extension/internal/units"
)

func TestOnlyThoseBeyondTheNearestAreFar(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var c crowd
	for count := 1; count <= 64; count++ {
		own := &viewpoint{feet: units.Point{X: random.Float64(), Y: random.Float64(), Z: random.Float64()}.Scale(100)}
		c.all = append(c.all, own)
		c.measure(own)
		for _, other := range c.all {
			nearer := 0
			for _, third := range c.all {
				if third != own && own.distanceTo(third) < own.distanceTo(other) {
					nearer++
				}
			}
			assert.Equal(t, nearer >= nearest, far(other, []*viewpoint{own}))
			assert.False(t, far(other, nil), "to a spectator")
			assert.False(t, far(other, []*viewpoint{own, other}), "to a client with two characters")
		}
	}
}

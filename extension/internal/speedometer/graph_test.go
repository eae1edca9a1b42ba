package speedometer

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGraphSpansTheSameTimeAtAnyTickRate(t *testing.T) {
	for _, rate := range []float64{10, 60, 125, 1000} {
		var g Graph
		for tick := 1.0; tick <= 8*rate; tick++ {
			g.Add(tick/rate, 1/rate)
		}
		assert.InDelta(t, 8-GraphSeconds, g.Speeds[0], 0.16, rate)
		assert.Equal(t, 8.0, g.Speeds[GraphSamples-1])
		assert.IsNonDecreasing(t, g.Speeds[:])
	}
}

func TestALongTickFillsTheGraph(t *testing.T) {
	var g Graph
	g.Add(7, 1e30)
	g.Add(9, 0)
	assert.Equal(t, 7.0, g.Speeds[0])
	assert.Equal(t, 9.0, g.Speeds[GraphSamples-1])
}

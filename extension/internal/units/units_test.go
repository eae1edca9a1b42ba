package units

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/pmove/collide"
)

func TestAxes(t *testing.T) {
	assert.Equal(t, Point{Z: -1}, GodotAxes(Point{X: 1}), "forward")
	assert.Equal(t, Point{X: -1}, GodotAxes(Point{Y: 1}), "left")
	assert.Equal(t, Point{Y: 1}, GodotAxes(Point{Z: 1}), "up")
	assert.Equal(t, Point{X: 1, Y: 2, Z: 3}, EngineAxes(GodotAxes(Point{X: 1, Y: 2, Z: 3})))
}

func TestAFrameKeepsItsPrecisionFarOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		frame := Frame{PerMeter: 1 + 99*random.Float64()}
		place := Point{X: random.NormFloat64(), Y: random.NormFloat64(), Z: random.NormFloat64()}.Scale(math.Pow(10, 5*random.Float64()))
		frame.Anchor = AnchorFor(frame.EngineVector(place))
		local := frame.Transform().Apply(place)
		require.True(t, Within(local, Range/2), "%v is at %v", place, local)
		require.Less(t, frame.GodotPosition(Narrow[collide.Vec3](local)).Sub(place).Length()*frame.PerMeter, 0.001)
	}
}

func TestALargeYawIsReducedExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for i := range 100_000 {
		yaw := random.NormFloat64() * math.Pow(10, 20*random.Float64())
		if i%2 == 0 {
			yaw = float64(random.IntN(2000)-1000) * math.Pi
		}
		require.Equal(t, math.Float64bits(math.Remainder(yaw, 2*math.Pi)), math.Float64bits(withinHalfTurn(yaw)), yaw)
	}
}

func TestRoundNumbersSurviveFloat32Metres(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	frame := Frame{PerMeter: PerMeter}
	for range 2000 {
		eighths := func() float32 { return float32(random.IntN(64000)-32000) / 8 }
		position := collide.Vec3{X: eighths(), Y: eighths(), Z: eighths()}
		metres := Narrow[collide.Vec3](frame.GodotPosition(position))
		require.Equal(t, Widen(position), frame.Recover(Widen(metres)))
	}
}

func TestDegrees(t *testing.T) {
	assert.Equal(t, float32(90), Degrees(math.Pi/2))
	assert.InDelta(t, 90, Degrees(2000*math.Pi+math.Pi/2), 1e-4)
	assert.LessOrEqual(t, math.Abs(float64(Degrees(1e300))), 180.0)
}

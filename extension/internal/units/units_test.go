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
	assert.Equal(t, Point{0, 0, -1}, GodotAxes(Point{1, 0, 0}), "forward")
	assert.Equal(t, Point{-1, 0, 0}, GodotAxes(Point{0, 1, 0}), "left")
	assert.Equal(t, Point{0, 1, 0}, GodotAxes(Point{0, 0, 1}), "up")
	assert.Equal(t, Point{1, 2, 3}, EngineAxes(GodotAxes(Point{1, 2, 3})))
}

func TestAFrameKeepsItsPrecisionFarOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		frame := Frame{PerMeter: 1 + 99*random.Float64()}
		place := Scale(Point{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}, math.Pow(10, 5*random.Float64()))
		frame.Anchor = AnchorFor(frame.EngineVector(place))
		local := frame.Transform().Apply(place)
		require.True(t, Within(local, Range/2), "%v is at %v", place, local)
		require.Less(t, Length(Sub(frame.GodotPosition(Narrow[collide.Vec3](local)), place))*frame.PerMeter, 0.001)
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

package level

import (
	"math"

	"succ/extension/internal/gd"
)

// spheres are the shapes of queries. They are kept, since resizing one would make Jolt rebuild it.
var spheres = map[float64]gd.RID{}

// sphereRadius rounds up to a step of an eighth of a doubling.
func sphereRadius(least float64) float64 {
	const step = 1 << 49
	return math.Float64frombits((math.Float64bits(least) + step - 1) &^ (step - 1))
}

func sphereOf(radius float64) gd.RID {
	sphere, made := spheres[radius]
	if !made {
		sphere = newSphere(radius)
	}
	return sphere
}

func newSphere(radius float64) gd.RID {
	sphere := gd.Physics().Call("sphere_shape_create").(gd.RID)
	gd.Physics().Call("shape_set_data", sphere, radius)
	spheres[radius] = sphere
	atExit(func() { freeRID(sphere) })
	return sphere
}

package collide_test

import (
	"fmt"
	"log"

	"succ/pmove/collide"
)

func Example() {
	crate, err := collide.NewBox(collide.Vec3{X: 32, Y: 32, Z: 32})
	if err != nil {
		log.Fatal(err)
	}
	place := collide.Identity
	place.Origin.X = 100
	view := collide.NewView(collide.NewWorld(collide.Body{Shape: crate, Transform: place, Surface: collide.Surface{ID: 7}}))

	hull := collide.Box{Min: collide.Vec3{X: -16, Y: -16}, Max: collide.Vec3{X: 16, Y: 16, Z: 72}}
	hit := view.Sweep(collide.Sweep{End: collide.Vec3{X: 128}, Box: hull, Gap: 1.0 / 32, Mask: collide.Solid})
	fmt.Println("stopped at", hit.End, "by body", hit.Surface.ID, "facing", hit.Normal)

	fmt.Println(view.Free(collide.Vec3{X: 100, Z: 30}, hull, collide.Solid, 16))
	// Output:
	// stopped at {51.96875 0 0} by body 7 facing {-1 0 0}
	// {100 0 32.03125} true
}

func ExampleView_SetFrame() {
	// A level in metres with Y up: a floor 2 m above the origin.
	floor, err := collide.NewHalfSpace(collide.Plane{Normal: collide.Vec3{Y: 1}, Distance: 2})
	if err != nil {
		log.Fatal(err)
	}
	view := collide.NewView(collide.NewWorld(collide.Body{Shape: floor}))
	view.SetFrame(collide.Transform{Basis: [3]collide.Vec64{{Z: -32}, {X: -32}, {Y: 32}}})

	hit := view.Sweep(collide.Sweep{Start: collide.Vec3{Z: 128}, Mask: collide.Solid})
	fmt.Println(hit.End, hit.Normal)
	// Output: {0 0 64} {0 0 1}
}

// Command server steps a player as a game server in another module would.
package main

import (
	"fmt"
	"log"

	"succ/pmove"
	"succ/pmove/collide"
)

func main() {
	slab, err := collide.NewBox(pmove.Vec3{X: 4096, Y: 4096, Z: 16})
	if err != nil {
		log.Fatal(err)
	}
	view := collide.NewView(collide.NewWorld(collide.Body{Shape: slab, Transform: collide.Identity, Surface: collide.Surface{Kind: collide.Solid}}))
	params := pmove.Defaults(pmove.GoldSrc)
	state := pmove.NewState(&params, pmove.Vec3{Z: 17})
	for range 100 {
		state, _ = pmove.Step(&params, view, state, pmove.Command{Forward: 1, Dt: 0.01})
	}
	fmt.Printf("speed %.0f, grounded %t\n", state.Velocity.Length(), state.Grounded)
}

package pmove_test

import (
	"fmt"
	"log"

	"succ/pmove"
	"succ/pmove/collide"
)

func Example() {
	// A floor whose top is at z = 0.
	slab, err := collide.NewBox(pmove.Vec3{X: 4096, Y: 4096, Z: 16})
	if err != nil {
		log.Fatal(err)
	}
	place := collide.Identity
	place.Origin.Z = -16
	level := collide.NewWorld(collide.Body{Shape: slab, Transform: place, Surface: collide.Surface{ID: 1, Kind: collide.Solid}})

	params := pmove.Defaults(pmove.GoldSrc)
	view := collide.NewView(level)
	state := pmove.NewState(&params, pmove.Vec3{Z: 1})
	for range 100 {
		var events pmove.Events
		state, events = pmove.Step(&params, view, state, pmove.Command{Forward: 1, Dt: 0.01})
		if events.Err != nil {
			log.Fatal(events.Err)
		}
	}
	fmt.Printf("speed %.0f, grounded %t\n", state.Velocity.Length(), state.Grounded)
	// Output: speed 320, grounded true
}

func ExampleParams_Validate() {
	params := pmove.Defaults(pmove.Quake3)
	params.Gravity = -800
	fmt.Println(params.Validate())
	// Output: pmove: Gravity is -800; it must be from 0 to 1000000
}

func ExampleState_AppendBinary() {
	params, view := pmove.Surf(), collide.NewView(collide.NewWorld())
	command := pmove.Command{Side: 1, Yaw: 30, Dt: 1.0 / 60}
	server, _ := pmove.Step(&params, view, pmove.NewState(&params, pmove.Vec3{}), command)

	packet, err := server.AppendBinary(nil)
	if err != nil {
		log.Fatal(err)
	}
	var client pmove.State
	if err := client.UnmarshalBinary(packet); err != nil {
		log.Fatal(err)
	}

	server, _ = pmove.Step(&params, view, server, command)
	client, _ = pmove.Step(&params, view, client, command)
	fmt.Println(len(packet), "bytes; in step:", client == server)
	// Output: 50 bytes; in step: true
}

package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
)

// moveState is SUCCMoveState. It never changes once made.
type moveState struct {
	object gd.Object
	wire.Snapshot
	// filled is false in one that a script made with new().
	filled bool
}

var moveStateClass gd.Class[moveState]

func newMoveState(s wire.Snapshot) gd.Object {
	created := moveStateClass.New()
	created.Snapshot, created.filled = s, true
	return created.object
}

func registerMoveState() {
	class := gd.NewClass("SUCCMoveState", "RefCounted", func(o gd.Object) *moveState {
		return &moveState{object: o, Snapshot: wire.Snapshot{PerMeter: units.PerMeter}}
	})
	moveStateClass = class
	readOnly(class, "position", func(s *moveState) gd.Vector3 { return units.Narrow[gd.Vector3](s.Feet()) })
	readOnly(class, "velocity", func(s *moveState) gd.Vector3 { return units.Narrow[gd.Vector3](s.Velocity()) })
	readOnly(class, "yaw", func(s *moveState) float64 { return s.Yaw })
	readOnly(class, "on_floor", func(s *moveState) bool { return s.Move.Grounded })
	readOnly(class, "tick", func(s *moveState) int64 { return int64(s.Tick) })
	registerPosture(class, func(s *moveState) *wire.Snapshot { return &s.Snapshot })
	gd.Get0(class, "to_bytes()", func(s *moveState) []byte {
		if !s.filled {
			gd.Errorf("SUCCMoveState: to_bytes() gave nothing, since this state is blank. To fix it: %s.", moveStateFix)
			return nil
		}
		return encoded(s.Append(nil))
	})
	gd.Static1(class, "from_bytes(bytes) -> SUCCMoveState", func(data []byte) gd.Object {
		s, err := wire.ReadSnapshot(data)
		if err != nil {
			refuseBytes(0, "SUCCMoveState.from_bytes()", data, err, "pass what SUCCMoveState.to_bytes() gave")
			return 0
		}
		return newMoveState(s)
	})
}

func readOnly[T, V any](class gd.Class[T], declaration string, get func(*T) V) {
	gd.Property(class, declaration, 0, gd.Hint{}, get, nil)
}

// registerPosture gives a class what an animation needs to know of a snapshot.
func registerPosture[T any](class gd.Class[T], of func(*T) *wire.Snapshot) {
	readOnly(class, "pitch", func(t *T) float64 { return of(t).Pitch })
	readOnly(class, "crouched", func(t *T) bool { return of(t).Move.Ducked })
	readOnly(class, "water_level", func(t *T) int64 { return int64(of(t).Move.WaterLevel) })
	readOnly(class, "on_ladder", func(t *T) bool { return of(t).Move.OnLadder })
	readOnly(class, "movement_state: SUCCController.MovementState", func(t *T) movementState { return movementOf(&of(t).Move) })
	gd.Get0(class, "get_hull_size()", func(t *T) gd.Vector3 {
		width, height := of(t).Size()
		return units.Narrow[gd.Vector3](units.Point{X: width, Y: height, Z: width})
	})
}

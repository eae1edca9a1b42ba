package character

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
)

// moveState is SUCCMoveState. It never changes once made.
type moveState struct {
	object gd.Object
	player.Snapshot
	// filled is false in one that a script made with new().
	filled bool
}

var moveStateClass gd.Class[moveState]

func newMoveState(s player.Snapshot) gd.Object {
	created := moveStateClass.New()
	created.Snapshot, created.filled = s, true
	return created.object
}

func encoded(s *player.Snapshot) []byte {
	const usualSize = 256
	return report.Encoded(wire.AppendSnapshot(make([]byte, 0, usualSize), s))
}

func registerMoveState() {
	class := gd.NewClass("SUCCMoveState", "RefCounted", func(o gd.Object) *moveState {
		return &moveState{object: o, Snapshot: player.Snapshot{PerMeter: units.PerMeter}}
	})
	moveStateClass = class
	gd.ReadOnly(class, "position", func(s *moveState) gd.Vector3 { return units.Narrow[gd.Vector3](s.Feet()) })
	gd.ReadOnly(class, "velocity", func(s *moveState) gd.Vector3 { return units.Narrow[gd.Vector3](s.Velocity()) })
	gd.ReadOnly(class, "yaw", func(s *moveState) float64 { return s.Yaw })
	gd.ReadOnly(class, "on_floor", func(s *moveState) bool { return s.Move.Grounded })
	gd.ReadOnly(class, "tick", func(s *moveState) int64 { return int64(s.Tick) })
	registerPosture(class, func(s *moveState) *player.Snapshot { return &s.Snapshot })
	gd.Get0(class, "to_bytes()", func(s *moveState) []byte {
		if !s.filled {
			gd.Errorf("SUCCMoveState: to_bytes() gave nothing, since this state is blank. To fix it: %s.", moveStateFix)
			return nil
		}
		return encoded(&s.Snapshot)
	})
	gd.Static1(class, "from_bytes(bytes) -> SUCCMoveState", func(data []byte) gd.Object {
		s, err := wire.ReadSnapshot(data)
		if err != nil {
			report.BadBytes(0, "SUCCMoveState.from_bytes()", data, err, "pass what SUCCMoveState.to_bytes() gave")
			return 0
		}
		return newMoveState(s)
	})
}

// registerPosture gives a class what an animation needs to know of a snapshot.
func registerPosture[T any](class gd.Class[T], of func(*T) *player.Snapshot) {
	gd.ReadOnly(class, "pitch", func(t *T) float64 { return of(t).Pitch })
	gd.ReadOnly(class, "crouched", func(t *T) bool { return of(t).Move.Ducked })
	gd.ReadOnly(class, "water_level", func(t *T) int64 { return int64(of(t).Move.WaterLevel) })
	gd.ReadOnly(class, "on_ladder", func(t *T) bool { return of(t).Move.OnLadder })
	gd.ReadOnly(class, "movement_state"+movement, func(t *T) movementState { return movementOf(&of(t).Move) })
	gd.Get0(class, "get_hull_size()", func(t *T) gd.Vector3 { return hullSize(of(t).Size()) })
}

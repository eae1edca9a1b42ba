package netplay

import (
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
	"succ/pmove"
)

// Each peer animates a platform for itself, so a player on one is compared, and corrected, relative to it.

// floorKeys names floors so that every peer does alike.
type floorKeys struct {
	object gd.ID
	key    uint32
	// last is what floorOf gave last.
	last wire.Floor
}

// floorOf describes the last floor that a player stood on, as it was then. It is zero for none, and for one that has no node.
func (k *floorKeys) floorOf(p *player.Player, root gd.ID) (floor wire.Floor) {
	var object gd.ID
	level.With(func() {
		if base := p.Base(); base != nil {
			pose := base.SeenPose()
			object, floor = level.ObjectOf(base), wire.Floor{Moves: base.Moves(), Origin: units.Narrow[pmove.Vec3](pose.Origin)}
			if base.Kind != player.Character {
				floor.Yaw = float32(player.YawOf(pose))
			}
		}
	})
	if object != 0 && !p.Riding {
		return k.last
	}
	if object != k.object {
		k.object, k.key = object, keyOf(object.Object(), root.Object())
	}
	if floor.Key = k.key; floor.Key == 0 {
		floor = wire.Floor{}
	}
	k.last = floor
	return floor
}

// keyOf hashes a node's path below the root. Godot makes up other names on each peer for nodes that are given none,
// so those go by their place among such siblings.
func keyOf(node, root gd.Object) uint32 {
	if !node.Is("Node") {
		return 0
	}
	madeUp := func(node gd.Object) bool { return strings.HasPrefix(node.Call("get_name").(string), "@") }
	var path []byte
	for ; node != root && node.Parent() != 0; node = node.Parent() {
		name := node.Call("get_name")
		if madeUp(node) && node.Is("PhysicsBody3D") && !node.Is("StaticBody3D") || madeUp(node) && node.Is("AnimatableBody3D") {
			class := node.Call("get_class")
			alike := slices.DeleteFunc(node.Parent().Objects("get_children"), func(o gd.Object) bool { return o.Call("get_class") != class })
			name = fmt.Sprint(class, slices.Index(alike, node))
		} else if madeUp(node) {
			name = node.Call("get_class")
		}
		path = fmt.Append(path, name, "/")
	}
	return max(crc32.ChecksumIEEE(path), 1)
}

// sameMovingFloor reports whether two states are on one floor, which moves on either peer.
func sameMovingFloor(a, b *wire.Floor) bool { return a.Key == b.Key && (a.Moves || b.Moves) }

// moveToFloor moves a state that was on a floor in one place to the same spot of it in another.
func moveToFloor(s *player.Snapshot, from, to *wire.Floor) {
	frame := units.Frame{PerMeter: s.PerMeter}
	sin, cos := math.Sincos(float64(to.Yaw - from.Yaw))
	turned := func(v units.Point) units.Point { return player.Turned(v, sin, cos) }
	arm := frame.EngineVector(s.Feet().Sub(units.Widen(from.Origin)))
	by := frame.EngineVector(units.Widen(to.Origin).Sub(units.Widen(from.Origin))).Add(turned(arm).Sub(arm))
	// A floor that far away is no copy of the same one.
	if by.Length() < units.Range/2 {
		s.Move.Translate(units.Narrow[pmove.Vec3](by))
		s.Move.Velocity = units.Narrow[pmove.Vec3](turned(units.Widen(s.Move.Velocity)))
		s.Platform = units.Narrow[pmove.Vec3](turned(units.Widen(s.Platform)))
	}
}

// resembles allows for the rounding that a floor in another place brings. Whatever else differs soon shows in the position.
func resembles(a, b *player.Snapshot) bool {
	const reach, speed = 0.5, 4
	m, n := &a.Move, &b.Move
	return a.Feet().Sub(b.Feet()).Length()*a.PerMeter <= reach && m.Velocity.Sub(n.Velocity).Length() <= speed &&
		m.Grounded == n.Grounded && m.Ducked == n.Ducked && m.OnLadder == n.OnLadder && m.WaterLevel == n.WaterLevel &&
		a.Scales == b.Scales && a.Game == b.Game
}

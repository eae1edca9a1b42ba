package level

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
)

// Godot does not say when an Area3D starts to override gravity. So every one in the tree is asked, a batch in each moment.
var areas = struct {
	batches []*areaBatch
	known   map[gd.Object]bool
	turn    int
	at      moment
	// changed is set while a batch has an area that it has not asked.
	changed bool
}{known: map[gd.Object]bool{}}

const areasInBatch = 64

type areaBatch struct {
	members []area
	watch   gd.Watch
	changed bool
}

type area struct {
	node gd.Object
	// pull is nil until the area has overridden gravity.
	pull *Volume
}

// noteArea takes an Area3D in the tree. Call it without the Lock.
func noteArea(node gd.Object) {
	Lock.Lock()
	defer Lock.Unlock()
	if areas.known[node] || !node.InsideTree() {
		return
	}
	i := slices.IndexFunc(areas.batches, func(b *areaBatch) bool { return len(b.members) < areasInBatch })
	if i < 0 {
		i, areas.batches = len(areas.batches), append(areas.batches, &areaBatch{})
	}
	b := areas.batches[i]
	b.members, b.changed, areas.changed, areas.known[node] = append(b.members, area{node: node}), true, true, true
	const once = 4
	node.Call("connect", "tree_exiting", func(...gd.Variant) { With(func() { b.drop(node) }) }, once)
}

func (b *areaBatch) drop(node gd.Object) {
	i := slices.IndexFunc(b.members, func(a area) bool { return a.node == node })
	if pull := b.members[i].pull; pull != nil {
		pull.Exit()
	}
	delete(areas.known, node)
	if b.members, b.changed, areas.changed = slices.Delete(b.members, i, i+1), true, true; len(b.members) == 0 {
		areas.batches = slices.DeleteFunc(areas.batches, func(other *areaBatch) bool { return other == b })
	}
}

func reviewAreas(at moment) {
	if len(areas.batches) == 0 || areas.at == at && !areas.changed {
		return
	}
	for i := 0; areas.changed && i < len(areas.batches); i++ {
		if areas.batches[i].changed {
			areas.batches[i].read()
		}
	}
	areas.at, areas.changed, areas.turn = at, false, (areas.turn+1)%len(areas.batches)
	if b := areas.batches[areas.turn]; !b.watch.Holds() {
		b.read()
	}
}

func (b *areaBatch) read() {
	b.watch.Reset()
	b.changed = false
	for i := range b.members {
		if a := &b.members[i]; a.node.GravityOverride(&b.watch) != 0 && a.pull == nil {
			a.pull = &Volume{role: Role{pulls: true}}
			a.pull.Enter(a.node.Space(), a.node, nil)
		}
	}
}

// readGravity makes the volume one that acts, as an area does, only on the bodies in its mask.
func (v *Volume) readGravity() {
	// Where nothing falls outside the areas, they are measured against Godot's usual gravity.
	const usual = 9.8
	outside, g := gd.SpaceGravity(v.level.space, &v.watch), v.node.AreaGravity(&v.watch)
	if !(outside > 0) {
		outside = usual
	}
	f := &v.form
	f.Layer, f.Gravity = 0, player.Gravity{
		Override: player.Override(v.node.GravityOverride(&v.watch)), Priority: g.Priority, Strength: g.Strength / outside,
		Vector: units.Widen(g.Vector), Point: g.Point, UnitDistance: g.UnitDistance,
	}
	if g.Point {
		f.Gravity.Vector = f.Pose.Apply(f.Gravity.Vector)
	}
}

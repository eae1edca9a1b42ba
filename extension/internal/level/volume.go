package level

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Volume is an Area3D that is water, a ladder or a push.
type Volume struct {
	level *level
	node  gd.Object
	area  gd.Area
	kind  collide.Kind
	// push is in the node's own axes.
	push units.Point

	watch       gd.Watch
	epoch       uint64
	layer, mask uint32
	pieces      []piece
	bounds      collide.Bounds
}

// Enter adds the volume to a physics space.
func (v *Volume) Enter(space gd.RID, node gd.Object, area gd.Area) {
	v.level, v.node, v.area = join(space), node, area
	v.level.volumes = append(v.level.volumes, v)
	v.invalidate()
}

// Exit takes the volume out of its space, if it is in one.
func (v *Volume) Exit() {
	if v.level != nil {
		v.invalidate()
		v.level.volumes = slices.DeleteFunc(v.level.volumes, func(other *Volume) bool { return other == v })
		v.level.leave()
		v.level, v.pieces = nil, nil
	}
}

// Configure sets what the volume does.
func (v *Volume) Configure(kind collide.Kind, push units.Point) {
	v.kind, v.push = kind, push
	v.invalidate()
}

func (v *Volume) invalidate() {
	v.watch.Reset()
	if v.level != nil {
		v.level.volumesChecked = moment{}
		v.level.volumesVersion++
	}
}

func (l *level) refreshVolumes(at moment) {
	if l.volumesChecked == at {
		return
	}
	l.volumesChecked = at
	for _, v := range l.volumes {
		if v.epoch != shapes.epoch || !v.watch.Holds() {
			v.read()
			l.volumesVersion++
		}
	}
}

// Volumes appends the pieces of volumes that touch a region.
func (s *Surroundings) Volumes(region *collide.Bounds, into []*collide.Body) []*collide.Body {
	for _, v := range s.level.volumes {
		// Either side may ask for the other: the player as it does for a wall, or the volume as any Area3D does.
		if (v.layer&s.mask != 0 || v.mask&s.layer != 0) && overlaps(&v.bounds, region) {
			into = appendTouching(into, v.pieces, region)
		}
	}
	return into
}

func (v *Volume) read() {
	w := &v.watch
	w.Reset()
	v.layer, v.mask = v.node.CollisionLayer(w), v.node.CollisionMask(w)
	transform := widen(v.node.GlobalTransform(w))
	surface := collide.Surface{Kind: v.kind}
	if v.kind == collide.Push {
		surface.Velocity = turned(&transform, v.push)
	}
	v.pieces = v.pieces[:0]
	count := min(v.area.ShapeCount(w), v.node.OwnedShapes())
	if v.area.Space(w) == 0 {
		count = 0 // its process mode is disabled
	}
	for index := range count {
		if rid, local := v.area.Shape(w, index); !v.node.ShapeDisabled(w, index) {
			surface.ID = pieceID(gd.RID(v.area), index)
			v.pieces = append(v.pieces, piece{Body: collide.Body{Surface: surface}, source: shapeFor(rid, shapeOwner{v.node, index}, w), local: widen(local)})
		}
	}
	v.bounds, v.epoch = placeAll(v.pieces, &transform), shapes.epoch
}

// turned applies a transform's rotation to a vector, but not its scale.
func turned(t *collide.Transform, v units.Point) collide.Vec3 {
	var sum units.Point
	rotation := collide.Transform{Basis: t.Basis}
	for _, unit := range collide.Identity.Basis {
		if axis := rotation.Apply(unit); axis.Length() > 0 {
			sum = sum.Add(axis.Scale(v.Dot(unit) / axis.Length()))
		}
	}
	return units.Narrow[collide.Vec3](sum)
}

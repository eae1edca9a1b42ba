package level

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// Role is what a volume does.
type Role struct {
	// Fill is what the movement finds in it: water, a ladder, a push, or with 0 nothing.
	Fill   collide.Kind
	Effect player.Effect
	// Velocity is in the node's own axes.
	Velocity units.Point
	// Target is a Node3D. Without it, an Effect that needs one does nothing.
	Target gd.ID
	// pulls is set for any Area3D's gravity. Such a node tells of no change, so it is checked in every moment.
	pulls bool
}

// Volume is an Area3D that acts on the players in it.
type Volume struct {
	level  *level
	node   gd.Object
	area   gd.Area
	role   Role
	shared *player.Volume

	watch   gd.Watch
	epoch   uint64
	checked moment
	form    player.Form
	shapes  []*shape
	// aimed is set if form has the target's place.
	aimed bool
	// present holds every shape, disabled ones too, and reach also holds them in every form that is remembered.
	present, reach collide.Bounds
	listing
}

// Enter adds the volume to a physics space. Players will find owner in it.
func (v *Volume) Enter(space gd.RID, node gd.Object, owner any) {
	v.level, v.node, v.area = join(space), node, gd.Area(node.BodyRID())
	v.present = nowhere
	v.shared, v.reach = &player.Volume{ID: pieceID(gd.RID(v.area), 0), Owner: owner}, nowhere
	if !v.role.pulls {
		v.shared.Node = uint64(node.ID())
	}
	v.level.volumes.add(v)
	v.Changed()
}

// Exit takes the volume out of its space, and returns what players knew it as.
func (v *Volume) Exit() *player.Volume {
	shared := v.shared
	if v.level != nil {
		v.level.volumes.remove(v)
		v.level.leave()
		shared.Gone, v.level, v.shared = true, nil, nil
	}
	return shared
}

// Configure sets what the volume does.
func (v *Volume) Configure(role Role) {
	v.role = role
	v.Changed()
}

// Changed has the volume read again before the next tick.
func (v *Volume) Changed() {
	if v.level != nil {
		v.watch.Reset()
		v.level.volumes.suspect(v)
	}
}

// check reads the volume again if it has changed. It asks once in a moment.
func (v *Volume) check() {
	set := &v.level.volumes
	if v.checked == set.at {
		return
	}
	v.checked = set.at
	if target, aimed := v.target(); v.epoch != shapes.epoch || aimed != v.aimed || target != v.form.Target || !v.watch.Holds() {
		v.form.Target, v.aimed = target, aimed
		v.read()
	}
}

func (v *Volume) target() (at collide.Transform, ok bool) {
	if v.role.Target == 0 {
		return at, false
	}
	node := v.role.Target.Object()
	if node == 0 || !node.InsideTree() {
		return at, false
	}
	at = widen(node.GlobalTransform(nil))
	if !units.Within(at.Origin, player.MaxDistance) || !units.Finite(at.Basis[0].Length()+at.Basis[1].Length()+at.Basis[2].Length()) {
		return collide.Transform{}, false
	}
	return at, true
}

func (v *Volume) read() {
	w, f := &v.watch, &v.form
	w.Reset()
	f.Layer, f.Mask, f.Pose = v.node.CollisionLayer(w), v.node.CollisionMask(w), widen(v.node.GlobalTransform(w))
	surface := collide.Surface{Kind: v.role.Fill, Velocity: turned(&f.Pose, v.role.Velocity)}
	if f.Effect, f.Velocity = v.role.Effect, units.Widen(surface.Velocity); !v.aimed && f.Effect != player.Launch {
		f.Effect = player.NoEffect
	}
	if v.role.pulls {
		v.readGravity()
	}
	// An area is in no space while its process mode is disabled.
	running, reach := v.area.Space(w) == v.level.space, nowhere
	f.Pieces, f.Bounds, v.shapes = f.Pieces[:0], nowhere, v.shapes[:0]
	for index := range min(v.area.ShapeCount(w), v.node.OwnedShapes()) {
		rid, local := v.area.Shape(w, index)
		surface.ID = pieceID(gd.RID(v.area), index)
		p := piece{Body: collide.Body{Surface: surface}, source: shapeFor(rid, shapeOwner{v.node, index}, w), local: widen(shapeOwner{v.node, index}.unroundedLocal(local))}
		v.listenTo(p.source, index)
		disabled := v.node.ShapeDisabled(w, index)
		// A height map has no inside, and its memory would not last as long as a form does.
		if p.place(&f.Pose); p.Shape == nil || p.source.shapeType == heightMapShape || !units.Overlap(&p.bounds, &everywhere) {
			continue
		}
		if reach = union(reach, p.bounds); running && !disabled {
			f.Pieces, f.Bounds = append(f.Pieces, p.Body), union(f.Bounds, p.bounds)
		}
	}
	v.epoch = shapes.epoch
	v.level.volumes.update(v, reach)
}

// listenTo has the volume checked when the resource of one of its shapes changes.
func (v *Volume) listenTo(s *shape, index int) {
	if v.shapes = append(v.shapes, s); s.listened {
		return
	}
	resource := shapeOwner{v.node, index}.resource(s.rid)
	if s.listened = true; resource == 0 {
		return
	}
	resource.Call("connect", "changed", func(...gd.Variant) {
		Lock.Lock()
		defer Lock.Unlock()
		for _, l := range levels {
			for _, user := range l.volumes.all {
				if slices.Contains(user.shapes, s) {
					user.Changed()
				}
			}
		}
	})
}

// settled is false for a volume that is checked in every moment. One with no shape would not say when it gets one.
func (v *Volume) settled() bool { return v.shared.Settled() && !v.role.pulls && v.present != nowhere }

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

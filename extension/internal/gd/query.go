package gd

import (
	"sync"
	"unsafe"
)

var (
	intersectShape = bind("PhysicsDirectSpaceState3D", "intersect_shape", 3762137681)
	spaceIsActive  = bind("PhysicsServer3D", "space_is_active", 4155700596)
	queryTransform = bind("PhysicsShapeQueryParameters3D", "set_transform", 2952846383)
	queryShape     = bind("PhysicsShapeQueryParameters3D", "set_shape_rid", 2722037293)
	queryMask      = bind("PhysicsShapeQueryParameters3D", "set_collision_mask", 1286410249)
	queryExclude   = bind("PhysicsShapeQueryParameters3D", "set_exclude", 381264803)
	queryMotion    = bind("PhysicsShapeQueryParameters3D", "set_motion", 3460891852)
	castMotion     = bind("PhysicsDirectSpaceState3D", "cast_motion", 1778757334)
	arrayResize    = bindBuiltin(kindArray, "resize", 848867239)

	resultKeys = sync.OnceValue(func() *[3]Variant {
		return &[3]Variant{NewVariant("rid"), NewVariant("collider_id"), NewVariant("shape")}
	})
)

// SpaceState is a PhysicsDirectSpaceState3D.
type SpaceState Object

// StateOfSpace is null, after an error from Godot, while the space is being stepped.
func StateOfSpace(space RID) SpaceState { return call1[SpaceState](spaceState, Physics(), space) }

// AwaitPhysics returns once the physics thread, if there is one, has made the changes that are queued for it.
// Queries do not wait for that, but any getter does.
func AwaitPhysics(space RID) { call1[bool](spaceIsActive, Physics(), space) }

// Overlap is a shape that a ShapeQuery found.
type Overlap struct {
	Body   Body
	Object ID
	Shape  int
}

// ShapeQuery is a reusable PhysicsShapeQueryParameters3D.
type ShapeQuery struct {
	held, excluded Variant
	object         Object
	found          arrayCall
	fields         batch
	place          Transform
	limit          int64
}

// NewShapeQuery returns a query for bodies, which the caller must free.
func NewShapeQuery() *ShapeQuery {
	q := onHeap[ShapeQuery]()
	q.object, q.place = New("PhysicsShapeQueryParameters3D"), Translation(Vector3{})
	q.held, q.excluded = q.object.Variant(), construct(kindArray)
	q.found.addMethod(queryTransform, q.object, 0, addressOf(&q.place))
	q.found.prepare(intersectShape, 0, addressOf(&q.object), addressOf(&q.limit))
	return q
}

// Free releases the query.
func (q *ShapeQuery) Free() {
	q.held.Free()
	q.excluded.Free()
	q.found.free()
}

// SetShape is set_shape_rid.
func (q *ShapeQuery) SetShape(shape RID) { call1[void](queryShape, q.object, shape) }

// SetMask is set_collision_mask.
func (q *ShapeQuery) SetMask(mask uint32) { call1[void](queryMask, q.object, int64(mask)) }

// SetCentre places the shape.
func (q *ShapeQuery) SetCentre(centre Vector3) {
	call1[void](queryTransform, q.object, Translation(centre))
}

// SetExcluded is set_exclude.
func (q *ShapeQuery) SetExcluded(bodies []Body) {
	address := addressOf(&q.excluded.data)
	resize(arrayResize, address, len(bodies))
	elements := unsafe.Slice(at[Variant](arrayIndex.pass(address, 0)), len(bodies))
	for i, body := range bodies {
		elements[i] = inlineVariant(kindRID, body)
	}
	call1[void](queryExclude, q.object, *at[uintptr](address))
}

// Run appends at most limit overlaps of the shape at centre.
func (q *ShapeQuery) Run(space SpaceState, centre Vector3, limit int, into []Overlap) []Overlap {
	q.place.Origin, q.limit = centre, int64(limit)
	q.found.retarget(1, Object(space))
	dictionaries := q.found.fetch()
	if len(dictionaries) == 0 {
		return into
	}
	keys := resultKeys()
	q.fields.calls = q.fields.calls[:0]
	for i := range dictionaries {
		// A Variant holds a Dictionary in itself.
		for k := range keys {
			q.fields.add(dictionaryIndex, addressOf(&dictionaries[i].data), addressOf(&keys[k]))
		}
	}
	q.fields.run(0)
	for i := range dictionaries {
		field := func(k int) uint64 { return at[Variant](q.fields.returned(i*len(keys) + k)).data[0] }
		into = append(into, Overlap{Body(field(0)), ID(field(1)), int(field(2))})
	}
	// A result would keep a collider that is RefCounted alive.
	q.found.free()
	return into
}

// Cast returns the part of a motion that the shape can make without touching anything.
func (q *ShapeQuery) Cast(space SpaceState, motion Vector3) float64 {
	call1[void](queryMotion, q.object, motion)
	s := borrowScratch()
	defer s.release()
	s.self.data = call1[[2]uint64](castMotion, Object(space), q.object)
	fractions := addressOf(&s.self.data)
	defer kinds[kindFloats].destroy.pass(fractions)
	if length(kindFloats, fractions) == 0 {
		return 1
	}
	return float64(*at[float32](floatsIndexConst.pass(fractions, 0)))
}

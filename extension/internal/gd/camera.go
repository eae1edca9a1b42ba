package gd

// The notifications of a Camera3D, and of a node that the tree's pause reaches.
const (
	PausedNode    Notification = 14
	BecameCurrent Notification = 50
	LostCurrent   Notification = 51
)

var (
	tickFraction      = bind("Engine", "get_physics_interpolation_fraction", 1740695150)
	inPhysicsFrame    = bind("Engine", "is_in_physics_frame", 36873697)
	processFrames     = bind("Engine", "get_process_frames", 3905245786)
	frameDelta        = bind("Node", "get_process_delta_time", 1740695150)
	viewportOf        = bind("Node", "get_viewport", 3596683776)
	setLocalTransform = bind("Node3D", "set_transform", 2952846383)
	castMotion        = bind("PhysicsDirectSpaceState3D", "cast_motion", 1778757334)
	queryMotion       = bind("PhysicsShapeQueryParameters3D", "set_motion", 3460891852)
)

// TickFraction is Engine.get_physics_interpolation_fraction.
func TickFraction() float64 { return call0[float64](tickFraction, engine()) }

// InPhysicsFrame is Engine.is_in_physics_frame.
func InPhysicsFrame() bool { return call0[bool](inPhysicsFrame, engine()) }

// ProcessFrames is Engine.get_process_frames.
func ProcessFrames() uint64 { return call0[uint64](processFrames, engine()) }

// FrameDelta is Node.get_process_delta_time.
func (o Object) FrameDelta() float64 { return call0[float64](frameDelta, o) }

// NodeViewport is Node.get_viewport.
func (o Object) NodeViewport() Object { return call0[Object](viewportOf, o) }

// SetLocalTransform is Node3D.set_transform.
func (o Object) SetLocalTransform(t Transform) { call1[void](setLocalTransform, o, t) }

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

package gd

var notifyLocalTransform = bind("Node3D", "set_notify_local_transform", 2586408642)

// Link holds the calls that each tick makes on a CharacterBody3D in the tree, in two batches: one reads it, one moves it.
type Link struct {
	// These are filled by Read.
	OnMainThread  bool
	PhysicsFrames uint64
	PhysicsDelta  float64
	Layer, Mask   int64
	Transform     Transform

	read, write      batch
	body             Body
	wanted, onServer Transform
	state            Variant
	stateKind        int64
	yes, no          bool
}

// NewLink prepares the calls.
func NewLink(node Object) *Link {
	l := onHeap[Link]()
	l.read.addMethod(isMainThread, 0, addressOf(&l.OnMainThread))
	l.read.addMethod(physicsFrames, engine(), addressOf(&l.PhysicsFrames))
	l.read.addMethod(physicsDelta, node, addressOf(&l.PhysicsDelta))
	l.read.addMethod(collisionLayer, node, addressOf(&l.Layer))
	l.read.addMethod(collisionMask, node, addressOf(&l.Mask))
	l.read.addMethod(getGlobalTransform, node, addressOf(&l.Transform))

	l.body, l.stateKind, l.yes = node.BodyRID(), stateOfTransform, true
	l.onServer = Translation(Vector3{})
	// A Variant holds a Transform3D by pointer, and the server only copies it.
	l.state = inlineVariant(kindTransform, addressOf(&l.onServer))
	l.write.addMethod(ignoreTransformNotes, node, 0, addressOf(&l.yes))
	l.write.addMethod(notifyLocalTransform, node, 0, addressOf(&l.no))
	l.write.addMethod(setGlobalTransform, node, 0, addressOf(&l.wanted))
	l.write.addMethod(notifyLocalTransform, node, 0, addressOf(&l.yes))
	l.write.addMethod(ignoreTransformNotes, node, 0, addressOf(&l.no))
	l.write.addMethod(getGlobalTransform, node, addressOf(&l.Transform))
	l.write.addMethod(bodySetState, Physics(), 0, addressOf(&l.body), addressOf(&l.stateKind), addressOf(&l.state))
	return l
}

// Read fills the exported fields.
func (l *Link) Read() { l.read.run(0) }

// Move sets the node's global transform and reads it back into Transform, since a parent's transform may round it.
// The body on the physics server goes there too, but without turning. Only a script's moves then give LocalTransformChanged.
func (l *Link) Move(to *Transform) {
	l.wanted, l.onServer.Origin = *to, to.Origin
	l.write.run(0)
}

// TurnBody sets the rotation that the body on the physics server takes with its next move.
func (l *Link) TurnBody(basis [3]Vector3) { l.onServer.Basis = basis }

// MoveBody is the part of Move that concerns the physics server.
func (l *Link) MoveBody(to Vector3) {
	l.onServer.Origin = to
	l.write.run(len(l.write.calls) - 1)
}

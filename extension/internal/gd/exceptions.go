package gd

import "sync"

var (
	collisionExceptions = bind("PhysicsBody3D", "get_collision_exceptions", 2915620761)

	exceptionList = sync.OnceValue(func() *list {
		l := onHeap[list]()
		l.prepare(collisionExceptions, 0)
		AtExit(l.free)
		return l
	})
)

// CollisionExceptions appends a PhysicsBody3D's exceptions. One that is not a node is 0. It is for the main thread.
func (o Object) CollisionExceptions(into []ID) []ID {
	l := exceptionList()
	l.retarget(0, o)
	for _, v := range l.fetch() {
		var id ID
		if v.kind == kindObject {
			id = ID(v.data[0])
		}
		into = append(into, id)
	}
	return into
}

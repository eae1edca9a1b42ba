package gd

var (
	multiplayerAuthority = bind("Node", "get_multiplayer_authority", 3905245786)
	physicsTickRate      = bind("Engine", "get_physics_ticks_per_second", 3905245786)
)

// Authority is Node.get_multiplayer_authority.
func (o Object) Authority() int64 { return call0[int64](multiplayerAuthority, o) }

// PhysicsTickRate is Engine.physics_ticks_per_second.
func PhysicsTickRate() int64 { return call0[int64](physicsTickRate, engine()) }

package gd

// Notification is one of Godot's NOTIFICATION_ constants.
type Notification int32

// The notifications that this extension handles. The shim keeps back those of _process and _physics_process.
const (
	Predelete              Notification = 1
	EnterTree              Notification = 10
	ExitTree               Notification = 11
	Ready                  Notification = 13
	PausedNode             Notification = 14
	InternalProcess        Notification = 25
	InternalPhysicsProcess Notification = 26
	Draw                   Notification = 30   // CanvasItem
	EnterWorld             Notification = 41   // Node3D
	ExitWorld              Notification = 42   // Node3D
	LocalTransformChanged  Notification = 44   // Node3D
	BecameCurrent          Notification = 50   // Camera3D
	LostCurrent            Notification = 51   // Camera3D
	TransformChanged       Notification = 2000 // Node3D
)

package gd

import "fmt"

// The types here have the memory layout of Godot's own, in a single-precision build.
type (
	// Vector2 is Godot's Vector2.
	Vector2 struct{ X, Y float32 }
	// Vector3 is Godot's Vector3.
	Vector3 struct{ X, Y, Z float32 }
	// Color is Godot's Color.
	Color struct{ R, G, B, A float32 }
	// Plane is Godot's Plane.
	Plane struct {
		Normal Vector3
		D      float32
	}
	// Rect is Godot's Rect2.
	Rect struct{ Position, Size Vector2 }
	// Transform is Godot's Transform3D. Basis holds rows.
	Transform struct {
		Basis  [3]Vector3
		Origin Vector3
	}
	// RID names something that a server owns.
	RID uint64
)

// Translation returns the transform that only moves by origin.
func Translation(origin Vector3) Transform {
	return Transform{Basis: [3]Vector3{{X: 1}, {Y: 1}, {Z: 1}}, Origin: origin}
}

// Serial grows with the order in which RIDs were made.
func (r RID) Serial() uint32 { return uint32(r >> 32) }

func (v Vector3) minus(w Vector3) Vector3 { return Vector3{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

func (v Vector2) String() string { return fmt.Sprintf("(%v, %v)", v.X, v.Y) }

func (v Vector3) String() string { return fmt.Sprintf("(%v, %v, %v)", v.X, v.Y, v.Z) }

func (t Transform) String() string { return fmt.Sprintf("origin %v with basis %v", t.Origin, t.Basis) }

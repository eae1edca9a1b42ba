package character

import (
	"runtime"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
)

func registerQueries(class gd.Class[Controller]) {
	gd.ReadOnly(class, "crouched", func(c *Controller) bool { return c.player.Move.Ducked })
	gd.ReadOnly(class, "water_level", func(c *Controller) int64 { return int64(c.player.Move.WaterLevel) })
	gd.ReadOnly(class, "on_ladder", func(c *Controller) bool { return c.player.Move.OnLadder })
	gd.Get0(class, "get_floor_collider() -> Object", func(c *Controller) gd.Object {
		var floor gd.ID
		c.ask(func() { floor = level.ObjectOf(c.player.Floor()) })
		return floor.Object()
	})
	gd.Get0(class, "get_contacts()", (*Controller).contacts)
	gd.Get0(class, "get_hull_size()", func(c *Controller) gd.Vector3 {
		return hullSize(c.Player().Size())
	})
	gd.Get0(class, "get_eye_transform()", func(c *Controller) gd.Transform { return c.eye.Transform() })
	gd.Static0(class, "get_memory_stats()", memoryStats)
	gd.Get0(class, "get_eye_height()", func(c *Controller) float64 { return c.Player().EyeHeight() })
	gd.Get0(class, "get_top_speed()", func(c *Controller) float64 {
		return float64(c.Rules().MaxSpeed) * float64(c.player.Scales.Speed) / c.player.PerMeter
	})
	gd.Get0(class, "get_jump_speed()", func(c *Controller) float64 { return float64(c.Rules().JumpSpeed) / c.player.PerMeter })
	gd.Get0(class, "get_wish_velocity()", func(c *Controller) gd.Vector3 {
		return units.Narrow[gd.Vector3](c.player.Frame().GodotVector(c.player.Last.Wish))
	})
}

func (c *Controller) contacts() []any {
	list := []any{}
	c.ask(func() {
		for _, contact := range c.player.Contacts() {
			list = append(list, describeContact(&contact, level.ObjectOf(contact.Body)))
		}
	})
	return list
}

// ask runs a question that may need the level.
func (c *Controller) ask(question func()) {
	if c.world != nil {
		level.With(question)
	}
}

func describeContact(contact *player.Contact, collider gd.ID) map[string]any {
	return map[string]any{"collider": collider.Object(), "point": units.Narrow[gd.Vector3](contact.Point), "normal": units.Narrow[gd.Vector3](contact.Normal)}
}

func hullSize(width, height float64) gd.Vector3 {
	return gd.Vector3{X: float32(width), Y: float32(height), Z: float32(width)}
}

// memoryStats is for Go's heap, which Godot's own monitors do not see.
func memoryStats() map[string]any {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	var shapes, indexed int
	level.With(func() { shapes, indexed = level.ConvertedShapes(), level.IndexedBodies() })
	return map[string]any{"heap_bytes": stats.HeapAlloc, "allocations": stats.Mallocs, "converted_shapes": shapes, "indexed_bodies": indexed}
}

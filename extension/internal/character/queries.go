package character

import (
	"runtime"

	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/units"
)

func registerQueries(class gd.Class[Controller]) {
	gd.ReadOnly(class, "crouched", func(c *Controller) bool { return c.player.Move.Ducked })
	gd.ReadOnly(class, "water_level", func(c *Controller) int64 { return int64(c.player.Move.WaterLevel) })
	gd.ReadOnly(class, "on_ladder", func(c *Controller) bool { return c.player.Move.OnLadder })
	gd.Get0(class, "get_floor_collider() -> Object", func(c *Controller) gd.Object { return level.ObjectOf(c.player.Floor()).Object() })
	gd.Get0(class, "get_contacts()", (*Controller).contacts)
	gd.Get0(class, "get_hull_size()", func(c *Controller) gd.Vector3 {
		return hullSize(c.Player().Size())
	})
	gd.Get0(class, "get_eye_transform()", func(c *Controller) gd.Transform { return c.eye.Transform() })
	gd.Static0(class, "get_memory_stats()", memoryStats)
	gd.Get0(class, "get_wish_velocity()", func(c *Controller) gd.Vector3 {
		return units.Narrow[gd.Vector3](c.player.Frame().GodotVector(c.player.Last.Wish))
	})
}

func (c *Controller) contacts() []any {
	list := []any{}
	if c.world == nil {
		return list
	}
	level.With(func() {
		for _, contact := range c.player.Contacts() {
			list = append(list, map[string]any{
				"collider": level.ObjectOf(contact.Body).Object(),
				"point":    units.Narrow[gd.Vector3](contact.Point),
				"normal":   units.Narrow[gd.Vector3](contact.Normal),
			})
		}
	})
	return list
}

func hullSize(width, height float64) gd.Vector3 {
	return gd.Vector3{X: float32(width), Y: float32(height), Z: float32(width)}
}

// memoryStats is for Go's heap, which Godot's own monitors do not see.
func memoryStats() map[string]any {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	var shapes int
	level.With(func() { shapes = level.ConvertedShapes() })
	return map[string]any{"heap_bytes": stats.HeapAlloc, "allocations": stats.Mallocs, "converted_shapes": shapes}
}

package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/level"
	"succ/extension/internal/units"
)

func registerQueries(class gd.Class[controller]) {
	gd.Property(class, "crouched", 0, gd.Hint{}, func(c *controller) bool { return c.Move.Ducked }, nil)
	gd.Property(class, "water_level", 0, gd.Hint{}, func(c *controller) int64 { return int64(c.Move.WaterLevel) }, nil)
	gd.Property(class, "on_ladder", 0, gd.Hint{}, func(c *controller) bool { return c.Move.OnLadder }, nil)
	gd.Get0(class, "get_floor_collider() -> Object", func(c *controller) gd.Object { return objectOf(c.Floor()).Object() })
	gd.Get0(class, "get_contacts()", (*controller).contacts)
	gd.Get0(class, "get_hull_size()", func(c *controller) gd.Vector3 {
		c.adoptConfig()
		width, height := c.Size()
		return units.Narrow[gd.Vector3](units.Point{X: width, Y: height, Z: width})
	})
	gd.Get0(class, "get_wish_velocity()", func(c *controller) gd.Vector3 {
		return units.Narrow[gd.Vector3](c.Frame().GodotVector(c.Last.Wish))
	})
}

func objectOf(body *level.Neighbour) gd.ID {
	if body == nil {
		return 0
	}
	return body.Object()
}

func (c *controller) contacts() []any {
	list := []any{}
	if c.World == nil {
		return list
	}
	withLevel(func() {
		for _, contact := range c.Contacts() {
			list = append(list, map[string]any{
				"collider": objectOf(contact.Body).Object(),
				"point":    units.Narrow[gd.Vector3](contact.Point),
				"normal":   units.Narrow[gd.Vector3](contact.Normal),
			})
		}
	})
	return list
}

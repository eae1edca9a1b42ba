package camera

import (
	"succ/extension/internal/player"
	"succ/extension/internal/view"
	"succ/pmove"
)

func (e *Eye) family() pmove.Engine { return e.Character.Rules().Engine.Family() }

func tickOf(p *player.Player) view.Tick {
	m := &p.Move
	return view.Tick{
		Feet: p.Feet(), Eye: p.EyeHeight(), Yaw: p.Yaw, Pitch: p.Pitch, Velocity: p.Velocity(), Origin: float64(-p.Hull().Min.Z) / p.PerMeter,
		Grounded: m.Grounded, Ducked: m.Ducked, OnMover: p.Platform != pmove.Vec3{}, WaterLevel: m.WaterLevel, Stride: float64(m.Stride()),
	}
}

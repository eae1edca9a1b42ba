package camera

import (
	"succ/extension/internal/player"
	"succ/extension/internal/view"
	"succ/pmove"
)

func (e *Eye) style() *view.Style {
	rules, perMeter := e.Character.Rules(), e.Character.Player().PerMeter
	if rules != e.styled || perMeter != e.cachedStyle.PerMeter {
		e.styled, e.cachedStyle = rules, view.StyleOf(rules, perMeter)
	}
	return &e.cachedStyle
}

func tickOf(p *player.Player) view.Tick {
	m := &p.Move
	return view.Tick{
		Feet: p.Feet(), Eye: p.EyeHeight(), Yaw: p.Yaw, Pitch: p.Pitch, Velocity: p.Velocity(), Origin: float64(-p.Hull().Min.Z) / p.PerMeter,
		Grounded: m.Grounded, Ducked: m.Ducked, OnMover: p.Platform != pmove.Vec3{}, WaterLevel: m.WaterLevel, Stride: float64(m.Stride()),
	}
}

package view

import (
	"succ/extension/internal/config"
	"succ/pmove"
)

// Style is whose camera the eye has, and how much of it.
type Style struct {
	Family   pmove.Engine
	PerMeter float64
	// Gravity is in engine units.
	Gravity     float64
	Multiplayer bool
	// Bobs is off for an eye that keeps still, though its weapon bobs.
	Bobs, Tilts bool
	// These are 1 for the game's own camera. Pace multiplies speeds, and Stairs the heights of steps, to fit the game's rules.
	Bob, Tempo, Tilt, Kick, Pace, Stairs float64
}

// StyleOf reads a config as scales on its game's camera.
func StyleOf(rules *config.Rules, perMeter float64) Style {
	family, stock := rules.Engine.Family(), pmove.Defaults(rules.Engine)
	style := Style{
		Family: family, PerMeter: perMeter, Gravity: float64(rules.Gravity), Multiplayer: rules.Multiplayer,
		Bobs: rules.ViewBob, Tilts: rules.ViewTilt, Kick: rules.LandingKick, Pace: 1,
	}
	style.Bob, style.Tempo, style.Tilt = rules.Scales(family)
	if family == pmove.Source {
		// Its bob and tilt are lent by GoldSrc.
		stock = pmove.Defaults(pmove.GoldSrc)
	}
	if rules.MaxSpeed > 0 {
		style.Pace = float64(stock.MaxSpeed) / float64(rules.MaxSpeed)
	}
	if rules.SmoothVerticalStep {
		style.Stairs = max(float64(rules.StepHeight/stock.StepHeight), 1)
	}
	return style
}

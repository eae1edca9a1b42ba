package pmove

import "succ/pmove/collide"

// shrinks reports whether there is a crouched hull. Source's tuck uses it even where the player cannot crouch.
func (p *Params) shrinks() bool { return p.CanCrouch || p.traits().crouches }

func (p *Params) height(ducked bool) float32 {
	if ducked && p.shrinks() && p.CrouchHeight < p.StandHeight {
		return p.CrouchHeight
	}
	return p.StandHeight
}

// originHeight is how far above the feet the engine keeps the origin.
func (p *Params) originHeight(ducked bool) float32 {
	switch p.traits().origin {
	case originAtFeet:
		return 0
	case originAtCentre:
		return float32(p.height(ducked) / 2)
	}
	// 24 in the stock hulls. It does not move in a crouch, so it must be inside both.
	return min(p.StandHeight*24/56, p.height(true)*24/28)
}

func (p *Params) hull(ducked bool) collide.Box {
	half, origin := float32(p.Width/2), p.originHeight(ducked)
	return collide.Box{
		Min: Vec3{X: -half, Y: -half, Z: 0 - origin},
		Max: Vec3{X: half, Y: half, Z: p.height(ducked) - origin},
	}
}

// eyeHeight is the height of the settled eye above the feet.
func (p *Params) eyeHeight(ducked bool) float32 {
	if ducked && p.shrinks() {
		return min(p.CrouchEye, p.height(true))
	}
	return min(p.StandEye, p.StandHeight)
}

// eye is the height of the settled eye above the origin.
func (p *Params) eye(ducked bool) float32 { return p.eyeHeight(ducked) - p.originHeight(ducked) }

// duckDepth is how much shorter a crouch makes the hull.
func (p *Params) duckDepth() float32 { return p.StandHeight - p.height(true) }

// tall scales a vertical distance that suits the engine's stock hull to this one.
func (p *Params) tall(distance float32) float32 {
	return distance * p.StandHeight / p.traits().stockHeight
}

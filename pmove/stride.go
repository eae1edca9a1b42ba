package pmove

// Stride is, under Quake 3's rules, how far the player is through two footsteps, from 0 to 256. That game's camera bobs by it.
func (s *State) Stride() float32 { return s.stride }

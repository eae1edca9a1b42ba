package speedometer

// The span of a Graph.
const (
	GraphSeconds = 5
	GraphSamples = 100
)

// Graph keeps the speeds of the last few seconds, evenly spaced whatever the tick rate.
type Graph struct {
	// Speeds ends with the newest.
	Speeds [GraphSamples]float64
	// due is how many samples' worth of time has passed since the newest began.
	due float64
}

// Add records the speed after dt more seconds.
func (g *Graph) Add(speed, dt float64) {
	g.due += dt * GraphSamples / GraphSeconds
	begun := int(min(g.due, GraphSamples))
	g.due = min(g.due-float64(begun), 1)
	copy(g.Speeds[:], g.Speeds[begun:])
	for i := GraphSamples - max(begun, 1); i < GraphSamples; i++ {
		g.Speeds[i] = speed
	}
}

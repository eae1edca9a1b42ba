// Package ghost is SUCCGhost.
package ghost

import (
	"math"

	"succ/extension/internal/gd"
	"succ/extension/internal/report"
	"succ/extension/internal/run"
	"succ/extension/internal/run/recording"
	"succ/extension/internal/units"
)

// Pacer is a SUCCTimer.
type Pacer interface {
	// Pace is the run to beat, and the time to show it at, from the start of its clock.
	Pace() (best *recording.Recording, time float64, running bool)
}

type ghost struct {
	report.Complaints
	guard gd.Guard

	run         gd.Reference[recording.Recording]
	timer       gd.ID
	time, speed float64
	playing     bool
	loop        bool
	model       gd.NodePath
	pose        run.Pose
	eyes        eyes
	inTree      bool
}

const maxSpeed = 1000

// Register declares the class.
func Register() {
	class := gd.NewClass("SUCCGhost", "Node3D", newGhost)
	gd.Property(class, "run: SUCCRun", gd.Exported, gd.ResourceOf("SUCCRun"), func(g *ghost) gd.Object { return g.run.Object() }, (*ghost).setRun)
	gd.NodeProperty(class, "timer", "SUCCTimer", func(g *ghost) gd.ID { return g.timer }, func(g *ghost, o gd.Object, id gd.ID) {
		if g.Accept(o == 0 || gd.Find[Pacer](o) != nil, "timer", report.Label(o), "use a SUCCTimer, or null") {
			g.timer = id
		}
	})
	gd.Flag(class, "playing", func(g *ghost) *bool { return &g.playing })
	gd.Flag(class, "loop", func(g *ghost) *bool { return &g.loop })
	gd.Property(class, "speed", gd.Exported, gd.Range(-4, 4, 0.01, "or_greater,or_less"),
		func(g *ghost) float64 { return g.speed }, func(g *ghost, speed float64) {
			if g.Accept(math.Abs(speed) <= maxSpeed, "speed", speed, "use -1000 to 1000") {
				g.speed = speed
			}
		})
	gd.Property(class, "first_person", gd.Exported, gd.Hint{}, func(g *ghost) bool { return g.eyes.wanted }, func(g *ghost, on bool) {
		g.eyes.wanted = on
		g.show()
	})
	gd.Property(class, "model", gd.Exported, gd.PathTo("Node3D"),
		func(g *ghost) gd.NodePath { return g.model }, func(g *ghost, path gd.NodePath) { g.model = path })
	gd.Do1(class, "seek(time)", func(g *ghost, time float64) {
		if g.Accept(units.Finite(time), "time", time, "pass seek() a finite number of seconds") {
			g.time = time
			g.show()
		}
	})
	gd.ReadOnly(class, "time", func(g *ghost) float64 { return g.time })
	gd.ReadOnly(class, "tick", func(g *ghost) int64 { return int64(g.pose.Tick) })
	gd.ReadOnly(class, "velocity", func(g *ghost) gd.Vector3 { return units.Narrow[gd.Vector3](g.pose.Velocity) })
	gd.ReadOnly(class, "crouched", func(g *ghost) bool { return g.pose.Crouched })
	gd.ReadOnly(class, "on_floor", func(g *ghost) bool { return g.pose.Grounded })
	gd.Get0(class, "get_eye_transform()", func(g *ghost) gd.Transform { return transformOf(g.pose.Basis(), g.pose.Position()) })
	class.Signal("finished")
}

func newGhost(o gd.Object) *ghost {
	// It is placed anew in each rendered frame.
	const interpolationOff = 2
	o.Call("set_physics_interpolation_mode", interpolationOff)
	return &ghost{Complaints: report.Complaints{Object: o}, speed: 1, playing: true}
}

func (g *ghost) Notify(what gd.Notification) {
	switch {
	case what == gd.Predelete:
		g.guard.Predelete(g.Object)
	case gd.InEditor():
	case what == gd.Ready:
		g.inTree = true
		g.Object.Call("set_process_internal", true)
		g.show()
	case what == gd.ExitTree:
		g.inTree = false
		g.eyes.close()
		g.Object.Call("request_ready")
	case what == gd.InternalProcess:
		g.advance(g.Object.FrameDelta())
	}
}

func (g *ghost) Freed() { g.run.Set(0) }

func (g *ghost) setRun(o gd.Object) {
	if o != g.run.Object() && g.Accept(g.run.Set(o), "run", report.Label(o), "use a SUCCRun, or null") {
		g.time = 0
		g.show()
	}
}

func (g *ghost) advance(delta float64) {
	defer g.guard.Enter().Leave()
	if pacer := gd.Find[Pacer](g.timer.Object()); pacer != nil {
		g.keepPace(pacer)
		return
	}
	was, duration := g.time, g.run.Value.Run().Duration()
	if g.playing {
		g.time += delta * g.speed
	}
	ends := g.time > was && g.time >= duration && was < duration || g.time < was && g.time <= 0 && was > 0
	if g.loop && duration > 0 && g.time != was {
		g.time -= math.Floor(g.time/duration) * duration
	}
	if g.show(); ends {
		g.guard.Emit(g.Object, "finished")
	}
}

// keepPace shows the timer's best run, which waits on the start line until the player leaves it.
func (g *ghost) keepPace(pacer Pacer) {
	best, time, running := pacer.Pace()
	if best == nil {
		g.run.Set(0)
	} else if best != g.run.Value {
		g.run.Set(best.Object)
	}
	if g.time = best.Result().LeadIn; running {
		g.time += time
	}
	g.show()
}

// show puts the node, its model and its camera where the run is at the present time.
func (g *ghost) show() {
	r := g.run.Value.Run()
	blank := len(r.Ticks) == 0
	if g.time, g.pose = min(max(g.time, 0), r.Duration()), (run.Pose{}); !blank {
		g.pose = r.At(g.time)
	}
	if !g.inTree {
		return
	}
	defer g.guard.Enter().Leave()
	if !blank {
		g.Object.SetGlobalTransform(transformOf(g.pose.BodyBasis(), g.pose.Feet))
	}
	g.eyes.show(g.Object, &g.pose, !blank)
	g.fitModel(!blank && !g.eyes.wanted)
}

// fitModel scales a model of one cubic metre to the hull.
func (g *ghost) fitModel(visible bool) {
	if g.model == "" {
		return
	}
	model := g.Object.Ask("get_node_or_null", g.model)
	if !model.Is("Node3D") || g.Object.Call("is_ancestor_of", model) == false {
		g.Complain("model", "its model, %q, was not scaled. To fix it: name a Node3D under the ghost, or nothing.", g.model)
		return
	}
	if g.Withdraw("model"); visible && g.pose.Width > 0 && g.pose.Height > 0 {
		model.Call("set_scale", gd.Vector3{X: float32(g.pose.Width), Y: float32(g.pose.Height), Z: float32(g.pose.Width)})
	}
	model.Call("set_visible", visible)
}

func transformOf(rows [3]units.Point, origin units.Point) gd.Transform {
	narrow := units.Narrow[gd.Vector3]
	return gd.Transform{Basis: [3]gd.Vector3{narrow(rows[0]), narrow(rows[1]), narrow(rows[2])}, Origin: narrow(origin)}
}

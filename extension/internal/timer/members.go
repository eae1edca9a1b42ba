package timer

import (
	"succ/extension/internal/editor"
	"succ/extension/internal/follow"
	"succ/extension/internal/gd"
	"succ/extension/internal/report"
	"succ/extension/internal/run/recording"
	"succ/extension/internal/stopwatch"
	"succ/extension/internal/units"
)

// Register declares the class.
func Register() {
	class := gd.NewClass("SUCCTimer", "Node", func(o gd.Object) *timer {
		t := &timer{Complaints: report.Complaints{Object: o}}
		t.course.Checkpoints = t.findCheckpoints
		return t
	})
	class.Enum("State", "IDLE", "READY", "RUNNING", "FINISHED")
	registerCourse(class)
	gd.Property(class, "best_run: SUCCRun", gd.Exported, gd.ResourceOf("SUCCRun"), func(t *timer) gd.Object { return t.best.Object() }, (*timer).setBest)
	gd.ReadOnly(class, "last_run: SUCCRun", func(t *timer) gd.Object { return t.last.Object() })
	gd.ReadOnly(class, "state: SUCCTimer.State", func(t *timer) stopwatch.Phase { return t.clock().Phase })
	gd.ReadOnly(class, "time", func(t *timer) float64 { return t.clock().Time })
	gd.ReadOnly(class, "splits", func(t *timer) []any { return recording.List(t.clock().Splits) })
	gd.ReadOnly(class, "differences", func(t *timer) []any { return recording.List(t.differences()) })
	gd.ReadOnly(class, "practice", func(t *timer) bool { return t.clock().Practice })
	gd.Do0(class, "reset()", (*timer).reset)
	gd.Do0(class, "save_position()", (*timer).savePosition)
	gd.Get0(class, "load_position()", (*timer).loadPosition)
	gd.Get1(class, "verify(run: SUCCRun)", (*timer).verify)
	class.Signal("started")
	class.Signal("checkpoint_reached", gd.Arg[int64]("index"), gd.Arg[float64]("time"))
	class.Signal("finished", gd.Arg[gd.Object]("run: SUCCRun"), gd.Arg[bool]("is_best"))
	gd.OverrideGet0(class, "_get_configuration_warnings", (*timer).warnings)
}

func registerCourse(class gd.Class[timer]) {
	gd.NodeProperty(class, "player", "SUCCController", func(t *timer) gd.ID { return t.chosen }, func(t *timer, o gd.Object, id gd.ID) {
		if t.acceptNode(o == 0 || gd.Find[follow.Character](o) != nil, "player", o, "use a SUCCController, or null for the one above the timer") {
			t.chosen = id
			t.findPlayer()
		}
	})
	volume := func(name string, field func(*timer) *uint64) {
		gd.NodeProperty(class, name, "SUCCVolume", func(t *timer) gd.ID { return gd.ID(*field(t)) }, func(t *timer, o gd.Object, id gd.ID) {
			if t.acceptNode(o == 0 || isVolume(o), name, o, "use a SUCCVolume") && *field(t) != uint64(id) {
				*field(t) = uint64(id)
				t.reset()
			}
		})
	}
	volume("start", func(t *timer) *uint64 { return &t.course.Start })
	gd.NodeProperty(class, "checkpoints", "Node", func(t *timer) gd.ID { return t.checkpoints }, func(t *timer, o gd.Object, id gd.ID) {
		if t.acceptNode(o == 0 || o.Is("Node"), "checkpoints", o, "use a node that has SUCCVolumes under it") && t.checkpoints != id {
			t.checkpoints = id
			t.reset()
		}
	})
	volume("finish", func(t *timer) *uint64 { return &t.course.Finish })
	gd.Property(class, "max_start_speed", gd.Exported, gd.Range(0, 30, 0.01, "or_greater,suffix:m/s"),
		func(t *timer) float64 { return t.course.MaxStartSpeed }, func(t *timer, speed float64) {
			if t.Accept(speed >= 0 && units.Finite(speed), "max_start_speed", speed, "use metres a second, or 0 for no cap") {
				t.course.MaxStartSpeed = speed
			}
		})
}

func (t *timer) acceptNode(good bool, property string, o gd.Object, fix string) bool {
	if gd.InEditor() {
		t.Object.Call("update_configuration_warnings")
	}
	return t.Accept(good, property, report.Label(o), fix)
}

func (t *timer) setBest(o gd.Object) {
	result := gd.Instance[recording.Recording](o).Run().Result
	if t.Accept(o == 0 || result != nil, "best_run", report.Label(o), "use a SUCCRun that a timer made, or null") {
		t.best.Set(o)
	}
}

func (t *timer) warnings() []string {
	var list editor.Warnings
	list.Add(t.wanted() == nil, "This timer has no player.\nMake it a child of a SUCCController, or set player.")
	list.Add(gd.ID(t.course.Start).Object() == 0 || gd.ID(t.course.Finish).Object() == 0, "This timer has no course.\nSet start and finish to SUCCVolumes.")
	return list
}

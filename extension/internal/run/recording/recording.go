// Package recording is SUCCRun: a run.Run that Godot saves.
package recording

import (
	"errors"

	"succ/extension/internal/config/resource"
	"succ/extension/internal/follow"
	"succ/extension/internal/gd"
	"succ/extension/internal/player"
	"succ/extension/internal/report"
	"succ/extension/internal/run"
	"succ/extension/internal/wire"
)

// Recording is SUCCRun.
type Recording struct {
	report.Complaints
	run *run.Run
	// data is the run's bytes, once they have been asked for or given.
	data []byte
}

var class gd.Class[Recording]

// New returns a SUCCRun, which the caller must hold or hand to a script.
func New(r *run.Run) gd.Object {
	created := class.New()
	created.run = r
	return created.Object
}

// Run is blank for nil.
func (r *Recording) Run() *run.Run {
	if r == nil {
		return &run.Run{}
	}
	return r.run
}

// Register declares the class. The arguments make a SUCCInput and a SUCCMoveState.
func Register(newInput func(player.Command) gd.Object, newState func(player.Snapshot) gd.Object) {
	class = gd.NewClass("SUCCRun", "Resource", func(o gd.Object) *Recording {
		return &Recording{Complaints: report.Complaints{Object: o}, run: &run.Run{}}
	})
	gd.Property(class, "data", gd.Stored, gd.Hint{}, (*Recording).bytes, (*Recording).setData)
	gd.Get0(class, "to_bytes()", (*Recording).bytes)
	gd.Static1(class, "from_bytes(bytes) -> SUCCRun", fromBytes)
	gd.Get1(class, "verify(player: SUCCController)", (*Recording).verify)
	gd.Get0(class, "get_config() -> SUCCConfig", (*Recording).config)
	gd.Get1(class, "get_input(tick) -> SUCCInput", func(r *Recording, tick int64) gd.Object {
		if !r.has("get_input", tick) {
			return 0
		}
		return newInput(r.run.Ticks[tick].Command)
	})
	gd.Get1(class, "get_state(tick) -> SUCCMoveState", func(r *Recording, tick int64) gd.Object {
		if !r.has("get_state", tick) {
			return 0
		}
		s, err := wire.ReadSnapshot(r.run.StateBefore(int(tick)))
		if err != nil {
			return 0
		}
		return newState(s)
	})
	gd.Get1(class, "find_change(from_tick)", (*Recording).findChange)
	registerFigures()
}

func registerFigures() {
	gd.ReadOnly(class, "tick_count", func(r *Recording) int64 { return int64(len(r.run.Ticks)) })
	gd.ReadOnly(class, "tick_length", func(r *Recording) float64 {
		if len(r.run.Ticks) == 0 {
			return 0
		}
		return r.run.Ticks[0].Dt
	})
	gd.ReadOnly(class, "units_per_meter", func(r *Recording) float64 { return r.run.PerMeter })
	gd.ReadOnly(class, "duration", func(r *Recording) float64 { return r.run.Duration() })
	gd.ReadOnly(class, "timed", func(r *Recording) bool { return r.run.Result != nil })
	gd.ReadOnly(class, "time", func(r *Recording) float64 { return r.Result().Time })
	gd.ReadOnly(class, "lead_in", func(r *Recording) float64 { return r.Result().LeadIn })
	gd.ReadOnly(class, "splits", func(r *Recording) []any { return List(r.Result().Splits) })
	gd.ReadOnly(class, "practice", func(r *Recording) bool { return r.Result().Practice })
}

// Result is the timer's, or else one that spans the whole run.
func (r *Recording) Result() run.Result {
	if result := r.Run().Result; result != nil {
		return *result
	}
	return run.Result{Time: r.Run().Duration()}
}

// List is times as a script gets them.
func List(times []float64) []any {
	list := make([]any, len(times))
	for i, time := range times {
		list[i] = time
	}
	return list
}

func (r *Recording) has(method string, tick int64) bool {
	if tick < 0 || tick >= int64(len(r.run.Ticks)) {
		r.Complain(method, "%s(%d) gave null. To fix it: pass a tick from 0 to below tick_count, which is %d.", method, tick, len(r.run.Ticks))
		return false
	}
	r.Withdraw(method)
	return true
}

func (r *Recording) bytes() []byte {
	if r.data == nil {
		r.data = r.run.Bytes()
	}
	return r.data
}

const bytesFix = "pass what SUCCRun.to_bytes() gave"

func (r *Recording) setData(data []byte) {
	read, err := &run.Run{}, error(nil)
	if len(data) > 0 {
		read, err = run.Read(data)
	}
	if err != nil {
		report.BadBytes(r.Object, "data", data, err, bytesFix)
		return
	}
	r.run, r.data = read, data
	r.Object.Call("emit_changed")
}

func fromBytes(data []byte) gd.Object {
	read, err := run.Read(data)
	if err != nil {
		report.BadBytes(0, "SUCCRun.from_bytes()", data, err, bytesFix)
		return 0
	}
	created := New(read)
	gd.Instance[Recording](created).data = data
	return created
}

func (r *Recording) config() gd.Object {
	rules, err := r.run.Rules()
	if err != nil {
		r.Complain("config", "get_config() left a property out: %v. To fix it: use the version that recorded the run.", err)
	}
	return resource.New(rules)
}

func (r *Recording) findChange(from int64) int64 {
	for tick := max(from, 0); tick < int64(len(r.run.Ticks)); tick++ {
		if r.run.Ticks[tick].Change != run.Unchanged {
			return tick
		}
	}
	return -1
}

func (r *Recording) verify(o gd.Object) map[string]any {
	c := gd.Find[follow.Character](o)
	if c == nil {
		r.Complain("verify", "verify() did nothing, since it was given %s. To fix it: pass a SUCCController.", report.Label(o))
		return Describe(run.Verdict{Problem: errors.New("there is no character to run it")})
	}
	r.Withdraw("verify")
	return Describe(c.Verify(r.run, follow.Timers(c.Followers())))
}

// Describe is a verdict as a script gets it.
func Describe(v run.Verdict) map[string]any {
	reason := ""
	if v.Problem != nil {
		reason = v.Problem.Error()
	}
	return map[string]any{"verified": v.Problem == nil, "time": v.Time, "tick": v.Tick, "reason": reason}
}

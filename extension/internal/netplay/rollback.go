package netplay

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/report"
	"succ/extension/internal/units"
	"succ/extension/internal/wire"
)

// rollbackNode is SUCCRollback: a character's ticks belong to a rollback addon, and its input to this node's authority.
type rollbackNode struct {
	report.Complaints
	input []byte
	// character is set while the node is in the tree.
	character Character
}

func registerRollback() {
	class := gd.NewClass("SUCCRollback", "Node", func(o gd.Object) *rollbackNode {
		return &rollbackNode{Complaints: report.Complaints{Object: o}}
	})
	gd.Property(class, "input", 0, gd.Hint{}, func(r *rollbackNode) []byte { return r.input }, func(r *rollbackNode, data []byte) { r.input = data })
	gd.Do0(class, "gather()", (*rollbackNode).gather)
	gd.Do3(class, "run_tick(delta, tick, is_new)", (*rollbackNode).runTick)
	gd.Do1(class, "present(fraction)", (*rollbackNode).present)
	gd.OverrideGet0(class, "_get_configuration_warnings", func(r *rollbackNode) []string {
		if gd.Find[Character](r.Object.Parent()) == nil {
			return []string{"This node does nothing here. To fix it: " + rollbackFix + "."}
		}
		return nil
	})
}

const rollbackFix = "make it the only SUCCRollback child of a SUCCController that has no SUCCNetSync"

func (r *rollbackNode) Notify(what gd.Notification) {
	switch {
	case gd.InEditor():
	case what == gd.EnterTree:
		parent := r.Object.Parent()
		c := gd.Find[Character](parent)
		if c == nil || c.Link().sync != nil || c.Link().rollback != nil {
			r.Complain("parent", "it does nothing under %s. To fix it: %s.", report.Label(parent), rollbackFix)
			return
		}
		r.character, c.Link().rollback = c, r
		stopTrustingPoses(parent)
	case what == gd.ExitTree && r.character != nil:
		r.character.Link().rollback = nil
		r.character.StopPresenting()
		r.character = nil
	}
}

func (r *rollbackNode) ready(method string) bool {
	if r.character == nil || !gd.OnMainThread() {
		r.Complain(method, "%s() did nothing. To fix it: call it on the main thread, with the node under a SUCCController in a running scene.", method)
		return false
	}
	return true
}

func (r *rollbackNode) gather() {
	if r.ready("gather") && r.Object.IsAuthority() {
		r.input = wire.AppendInput(nil, r.character.Gather())
	}
}

func (r *rollbackNode) runTick(delta float64, tick int64, isNew bool) {
	if !r.ready("run_tick") {
		return
	}
	in, err := wire.ReadInput(r.input)
	if p := r.character.Player(); len(r.input) == 0 {
		// None has been heard, so the best guess is that the keys stay as they were.
		in = p.Input
	} else if err != nil {
		r.Complain("input", "input has %d bytes that are no command, so the keys count as released: %v. To fix it: %s.", len(r.input), err, versionFix)
		in = p.Input.Holding(p.Move.HeldButtons())
	}
	r.character.RunTick(&in, delta, uint32(tick), !isNew)
}

func (r *rollbackNode) present(fraction float64) {
	if r.ready("present") && r.Accept(units.Finite(fraction), "fraction", fraction, "pass how far the frame is between two ticks, from 0 to 1") {
		r.character.Present(fraction)
	}
}

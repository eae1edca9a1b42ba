package editor

import (
	"succ/extension/internal/config"
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// hullGizmo draws each controller's hull and eye in the editor's viewport.
type hullGizmo struct{ object gd.Object }

var hullGizmos gd.Class[hullGizmo]

func registerHullGizmo() {
	hullGizmos = gd.NewHiddenClass("SUCCHullGizmo", "EditorNode3DGizmoPlugin", func(o gd.Object) *hullGizmo { return &hullGizmo{o} })
	gd.OverrideGet0(hullGizmos, "_get_gizmo_name", func(*hullGizmo) string { return "SUCCController" })
	gd.OverrideGet1(hullGizmos, "_has_gizmo", func(_ *hullGizmo, node gd.Object) bool { return gd.Find[Character](node) != nil })
	gd.OverrideDo1(hullGizmos, "_redraw", (*hullGizmo).redraw)
}

func addHullGizmo() {
	gizmo := hullGizmos.New().object.Variant()
	defer gizmo.Free()
	gizmo.Call("create_material", "hull", gd.Color{G: 0.7, B: 0.8, A: 1})
	gizmo.Call("create_material", "crouch", gd.Color{G: 0.7, B: 0.8, A: 0.6})
	gizmo.Call("create_material", "eye", gd.Color{R: 0.9, G: 0.3, B: 0.8, A: 1})
	gd.AddToEditor("node_3d_gizmo_plugin", gizmo.Object())
}

// drawnHull is all that the drawing depends on.
type drawnHull struct {
	rules    *config.Rules
	perMeter float64
	basis    [3]gd.Vector3
}

func (w *Watch) redrawHull() {
	c := w.Character
	if now := (drawnHull{c.Config().Current().Rules(), c.Player().PerMeter, c.Node().GlobalTransform(nil).Basis}); now != w.drawn {
		w.drawn = now
		c.Node().Call("update_gizmos")
	}
}

func (h *hullGizmo) redraw(gizmo gd.Object) {
	gizmo.Call("clear")
	c := gd.Find[Character](gizmo.Call("get_node_3d").(gd.Object))
	rules, basis := c.Config().Current().Rules(), c.Node().GlobalTransform(nil).Basis
	toLocal := collide.Transform{Basis: units.WidenBasis(basis)}.Inverse()
	if !units.Finite(toLocal.Basis[0].Length()) {
		return // the node is scaled flat
	}
	// draw takes engine units along the world's axes, since the hull does not turn or scale with the node.
	draw := func(material string, ends []units.Point) {
		lines := make([]gd.Vector3, len(ends))
		for i, p := range ends {
			lines[i] = units.Narrow[gd.Vector3](toLocal.Apply(p).Scale(1 / c.Player().PerMeter))
		}
		gizmo.Call("add_lines", lines, h.object.Call("get_material", material, gizmo))
		gizmo.Call("add_collision_segments", lines)
	}
	half, height := float64(rules.Width)/2, float64(rules.StandHeight)
	draw("hull", boxEdges(half, height))
	if rules.CanCrouch {
		draw("crouch", square(half, min(height, float64(rules.CrouchHeight))))
	}
	eye := min(height, float64(rules.StandEye))
	draw("eye", append(square(half, eye), arrow(units.Point{Y: eye}, basis, 2.5*half)...))
}

func square(half, y float64) []units.Point {
	a, b, c, d := units.Point{X: -half, Y: y, Z: -half}, units.Point{X: half, Y: y, Z: -half}, units.Point{X: half, Y: y, Z: half}, units.Point{X: -half, Y: y, Z: half}
	return []units.Point{a, b, b, c, c, d, d, a}
}

func boxEdges(half, height float64) []units.Point {
	bottom, top := square(half, 0), square(half, height)
	edges := append(square(half, 0), top...)
	for i := 0; i < len(bottom); i += 2 {
		edges = append(edges, bottom[i], top[i])
	}
	return edges
}

// arrow points level, the way that a node with this basis faces.
func arrow(from units.Point, basis [3]gd.Vector3, length float64) []units.Point {
	right := units.Point{X: float64(basis[0].X), Z: float64(basis[2].X)}
	right = right.Scale(length / max(right.Length(), 1e-9))
	ahead := units.Point{X: right.Z, Z: -right.X}
	tip, neck, barb := from.Add(ahead), from.Add(ahead.Scale(0.75)), right.Scale(0.15)
	return []units.Point{from, tip, tip, neck.Add(barb), tip, neck.Sub(barb)}
}

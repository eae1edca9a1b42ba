package collide

import (
	"errors"
	"slices"
)

// Plane is the boundary of the half-space Normal·p ≤ Distance.
type Plane struct {
	Normal   Vec3
	Distance float32
}

// Shape is immutable geometry in its own space.
type Shape interface{ planes() []Plane }
type brush struct{ p []Plane }

func (b *brush) planes() []Plane { return b.p }

var errUnbuilt = errors.New("collide: this kind of shape is not built yet")

func NewBrush(planes []Plane) (Shape, error)                          { return &brush{slices.Clone(planes)}, nil }
func NewHull(points []Vec3) (Shape, error)                            { return nil, errUnbuilt }
func NewBox(halfExtents Vec3) (Shape, error)                          { return nil, errUnbuilt }
func NewMesh(vertices []Vec3, twoSided bool) (Shape, error)           { return nil, errUnbuilt }
func NewHeightMap(heights []float32, width, depth int) (Shape, error) { return nil, errUnbuilt }
func NewSphere(radius, tolerance float32) (Shape, error)              { return nil, errUnbuilt }
func NewCapsule(radius, height, tolerance float32) (Shape, error)     { return nil, errUnbuilt }
func NewCylinder(radius, height, tolerance float32) (Shape, error)    { return nil, errUnbuilt }
func NewHalfSpace(Plane) (Shape, error)                               { return nil, errUnbuilt }

type Body struct {
	Shape     Shape
	Transform Transform
	Surface   Surface
}

func (b *Body) Bounds() Bounds { return b.Transform.orIdentity().enclose(everywhere) }

type Source interface {
	Gather(region Bounds, into []*Body) []*Body
}
type World struct{ bodies []Body }

func NewWorld(bodies ...Body) *World {
	w := &World{slices.Clone(bodies)}
	for i := range w.bodies {
		if w.bodies[i].Surface.Kind == 0 {
			w.bodies[i].Surface.Kind = Solid
		}
	}
	return w
}
func (w *World) Gather(region Bounds, into []*Body) []*Body {
	for i := range w.bodies {
		into = append(into, &w.bodies[i])
	}
	return into
}

type View struct {
	source Source
	bodies []*Body
}

func NewView(s Source) *View                { v := &View{source: s}; v.Refresh(); return v }
func (v *View) SetFrame(Transform)          {}
func (v *View) Refresh()                    { v.bodies = v.source.Gather(everywhere, v.bodies[:0]) }
func (v *View) Focus(origin Vec3, hull Box) {}
func (v *View) Free(at Vec3, box Box, mask Kind, reach float32) (Vec3, bool) {
	_, in := v.Overlap(at, box, mask)
	return at, !in
}
func pushed(p Plane, b Box) float32 {
	c := b.Min
	if p.Normal.X < 0 {
		c.X = b.Max.X
	}
	if p.Normal.Y < 0 {
		c.Y = b.Max.Y
	}
	if p.Normal.Z < 0 {
		c.Z = b.Max.Z
	}
	return p.Distance - c.Dot(p.Normal)
}
func (v *View) Sweep(s Sweep) Hit { return sweepAll(v.bodies, s) }
func sweepAll(bodies []*Body, s Sweep) Hit {
	h := Hit{Fraction: 1, End: s.End}
next:
	for _, body := range bodies {
		if body.Surface.Kind&s.Mask == 0 {
			continue
		}
		enter, leave := float32(-1), float32(1)
		var n Vec3
		startOut, endOut := false, false
		for _, p := range body.Shape.planes() {
			d := pushed(p, s.Box)
			a, b := s.Start.Dot(p.Normal)-d, s.End.Dot(p.Normal)-d
			if a > 0 && (!s.HitsInGap && b > 0 || s.HitsInGap && (b >= s.Gap || b >= a)) {
				continue next
			}
			startOut, endOut = startOut || a > 0, endOut || b > 0
			if a <= 0 && b <= 0 {
				continue
			}
			if a > b {
				if f := max(0, (a-s.Gap)/(a-b)); f > enter {
					enter, n = f, p.Normal
				}
			} else {
				leave = min(leave, a/(a-b))
			}
		}
		if !startOut {
			h.StartSolid = true
			if !endOut {
				return Hit{End: s.Start, StartSolid: true, AllSolid: true, Surface: body.Surface}
			}
			continue
		}
		if enter < leave && enter < h.Fraction {
			h.Fraction, h.Normal, h.Surface = enter, n, body.Surface
		}
	}
	if h.Fraction < 1 {
		h.End = s.Start.Add(s.End.Sub(s.Start).Scale(h.Fraction))
	}
	return h
}
func (v *View) find(at Vec3, box Box, mask Kind) int {
	for i := range v.bodies {
		if sweepAll(v.bodies[i:i+1], Sweep{Start: at, End: at, Box: box, Mask: mask}).StartSolid {
			return i
		}
	}
	return -1
}
func (v *View) Overlap(at Vec3, box Box, mask Kind) (Surface, bool) {
	if i := v.find(at, box, mask); i >= 0 {
		return v.bodies[i].Surface, true
	}
	return Surface{}, false
}
func (v *View) Ladder(at Vec3, box Box) (Vec3, bool) {
	i := v.find(at, box, Ladder)
	if i < 0 {
		return Vec3{}, false
	}
	p := v.bodies[i].Shape.planes()
	c := Vec3{p[1].Distance - p[0].Distance, p[3].Distance - p[2].Distance, p[5].Distance - p[4].Distance}.Scale(0.5)
	return sweepAll(v.bodies[i:i+1], Sweep{Start: at, End: c, Gap: 1.0 / 32, Mask: Ladder}).Normal, true
}

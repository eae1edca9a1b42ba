package collide

import (
	"fmt"
	"math"
)

type halfSpace struct{ face [1]face }

// NewHalfSpace makes a Shape of everything on the inner side of a plane.
func NewHalfSpace(plane Plane) (Shape, error) {
	p, err := plane.unit()
	if err != nil {
		return nil, fmt.Errorf("half-space: %w", err)
	}
	return &halfSpace{[1]face{{normal: p.normal, anchor: p.normal.Scale(p.distance)}}}, nil
}

func (p Plane) unit() (widePlane, error) {
	length := p.Normal.wide().Length()
	unit := widePlane{p.Normal.wide().Scale(1 / length), float64(p.Distance) / length}
	if !finite(length) || !finite(unit.distance) || math.Abs(unit.distance) > worldLimit {
		return widePlane{}, fmt.Errorf("plane %v must be finite, with a normal that is not zero", p)
	}
	return unit, nil
}

func (*halfSpace) bounds() Bounds { return everywhere }

func (*halfSpace) support(Vec64) float64 { return endless }

func (*halfSpace) outline(p *piece) { p.box = everywhere.nearest() }

func (s *halfSpace) finish(p *piece) {
	var room [1]widePlane
	b := p.owner
	b.planes = append(b.planes, placeFaces(s.face[:], &b.toView, room[:0])[0].narrow())
}

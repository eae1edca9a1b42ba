package level

import (
	"succ/extension/internal/gd"
	"succ/pmove/collide"
)

// piece is one shape of a body or volume, placed in Godot's space. A nil Shape blocks nothing.
type piece struct {
	collide.Body
	bounds collide.Bounds
	source *shape
	local  collide.Transform
}

// pieceID orders pieces by when their bodies were made, which is what decides a tie between two hits.
func pieceID(owner gd.RID, index int) uint64 { return uint64(owner.Serial())<<32 | uint64(index) }

// place moves the piece along with its owner.
func (p *piece) place(owner *collide.Transform) {
	p.Shape = nil
	if p.source == nil {
		return
	}
	p.Transform = owner.Mul(p.local)
	if p.source.shapeType == sphereShape && p.Surface.Kind == collide.Solid && !underJolt() {
		p.Transform = godotPhysicsSphere(&p.Transform)
	}
	p.Shape = p.source.geometry(p.Surface.Kind != collide.Solid, collide.NewLazyMesh)
	if p.Shape != nil {
		p.bounds = p.Bounds()
	}
}

// placeAll moves the pieces and returns their bounds, which overlap nothing if there are none.
func placeAll(pieces []piece, owner *collide.Transform) collide.Bounds {
	all := nowhere
	for i := range pieces {
		p := &pieces[i]
		if p.place(owner); p.Shape != nil {
			all = union(all, p.bounds)
		}
	}
	return all
}

func (p *piece) touches(region *collide.Bounds) bool {
	return p.Shape != nil && overlaps(&p.bounds, region)
}

func appendTouching(into []*collide.Body, pieces []piece, region *collide.Bounds) []*collide.Body {
	for i := range pieces {
		if p := &pieces[i]; p.touches(region) {
			into = append(into, &p.Body)
		}
	}
	return into
}

package player

import (
	"math"

	"succ/extension/internal/units"
	"succ/pmove/collide"
)

// zone is a box-shaped volume.
type zone struct {
	Volume
	room *room
	form Form
}

func (r *room) zone(low, high units.Point) *zone {
	var b box
	b.fit(low, high)
	z := &zone{Volume: Volume{ID: uint64(len(r.volumes))}, room: r, form: Form{Pieces: []collide.Body{b.piece}, Pose: b.piece.Transform, Layer: 1}}
	r.volumes = append(r.volumes, &z.Volume)
	return z.changed()
}

func (z *zone) changed() *zone {
	z.form.Pieces[0].Transform = z.form.Pose
	z.form.Bounds = z.form.Pieces[0].Bounds()
	for i := range z.form.Pieces {
		piece := z.form.Pieces[i].Bounds()
		z.form.Bounds = collide.Bounds{Min: z.form.Bounds.Min.Lower(piece.Min), Max: z.form.Bounds.Max.Upper(piece.Max)}
	}
	z.room.edition++
	z.Change(&z.form, z.room.edition+1, z.room.frame)
	return z
}

func (z *zone) move(by units.Point) {
	z.form.Pose.Origin = z.form.Pose.Origin.Add(by)
	z.changed()
}

func (z *zone) leads(effect Effect, to units.Point, yaw float64) *zone {
	sin, cos := math.Sincos(yaw)
	z.form.Effect, z.form.Target = effect, collide.Transform{Basis: [3]units.Point{{X: cos, Z: sin}, {Y: 1}, {X: -sin, Z: cos}}, Origin: to}
	return z.changed()
}

func (l levelOf) HasVolumes() bool             { return len(l.v.volumes) > 0 }
func (l levelOf) VolumeEdition() uint64        { return l.v.edition + 1 }
func (l levelOf) Layers() (layer, mask uint32) { return 1, 1 }

func (l levelOf) VolumesNear(_ *collide.Bounds, into []*Volume) []*Volume {
	return append(into, l.v.volumes...)
}

func (l levelOf) Volumes(_ *collide.Bounds, _ uint64, into []*collide.Body) []*collide.Body {
	return into
}

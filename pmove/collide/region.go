package collide

// What a View's region holds around the player, in engine units. These affect speed only, never answers.
const (
	// probeSide, probeUp and probeDown are how far a tick's usual probes reach beyond the hull.
	probeSide, probeUp, probeDown = 17, 20, 72
	// regionSlack allows for turning and jumping.
	regionSlack = 16
	// ticksAhead is how long a region should last at the present velocity.
	ticksAhead = 16
)

const (
	// regionMargin is how far beyond a query's own bounds it may look, as it does at a seam.
	regionMargin = 5
	// focusRange is how far from the focus a query is taken to be that player's.
	focusRange = 256
)

// focus is where the player is, and how it has been moving.
type focus struct {
	origin, centre Vec3
	hull           Box
	reach          Box  // where a query counts as the player's
	travel         Vec3 // in the last tick
	outsideRegion  bool // the View's region does not hold the centre
}

var noFocus = focus{reach: nowhere}

// Focus says where the player is as a tick begins. Meshes and height maps have no inside, so queries within 256 units
// take their side from here: a one-sided triangle is solid only if the hull's centre is in front of it,
// and a point is in solid if the way to it from that centre leads in through a surface.
func (v *View) Focus(origin Vec3, hull Box) {
	f := &v.focus
	if origin == f.origin && hull == f.hull && !f.outsideRegion && f.reach.Min.X <= f.reach.Max.X {
		return // a second call in one tick must not reset travel
	}
	if v.memo.needsFocus {
		v.memo.forget()
	}
	centre := hull.centre().Add(origin)
	covered := v.covered.holdsPoint(centre)
	if !covered && !wholeWorld.holdsPoint(centre) {
		*f = noFocus
		return
	}
	f.travel = Vec3{}
	if f.reach.holdsPoint(centre) {
		f.travel = origin.Sub(f.origin)
	}
	f.origin, f.centre, f.hull, f.reach = origin, centre, hull, Box{centre, centre}.grown(focusRange)
	f.outsideRegion = !covered
}

// viewpoint returns the place that decides which side of a triangle counts, for a query whose box is centred at centre.
func (v *View) viewpoint(centre Vec3) Vec3 {
	v.query.needsFocus = true
	if v.focus.reach.holdsPoint(centre) {
		return v.focus.centre
	}
	return centre
}

// usualRegion is where the player's next ticks will probably look.
func (v *View) usualRegion() Box {
	here := v.focus.hull.at(v.focus.origin).grown(regionSlack)
	here.Min, here.Max = here.Min.Sub(Vec3{probeSide, probeSide, probeDown}), here.Max.Add(Vec3{probeSide, probeSide, probeUp})
	travel := v.focus.travel.Scale(ticksAhead)
	if length := travel.Length(); length > 2*focusRange {
		travel = travel.Scale(2 * focusRange / length)
	}
	return here.union(here.at(travel))
}

// cover makes sure that the region holds box, and reports false if box is not finite, or is out of range.
func (v *View) cover(box *Box) bool { return v.covered.holds(box) || v.moveRegion(box) }

func (v *View) moveRegion(box *Box) bool {
	if !wholeWorld.holds(box) || !box.touches(box) {
		return false
	}
	covered := box.grown(regionSlack / 2)
	if v.focus.reach.touches(box) {
		covered = covered.union(v.usualRegion())
	}
	v.gather(covered)
	v.focus.outsideRegion = v.focus.reach != nowhere && !covered.holdsPoint(v.focus.centre)
	return true
}

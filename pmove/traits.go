package pmove

// traits is how an engine differs in the code that engines share. A variant copies its parent's and changes a few.
type traits struct {
	name   string
	family Engine        // whose tick it runs
	stock  func(*Params) // turns the common values into its own
	fields string        // the Params that count for it, besides commonFields

	stockSpeed, stockHeight float32 // what its key speeds and probe lengths were chosen for
	pitchLimit, gap, grid   float32 // gap is how far short of a surface a sweep stops; grid is for Quantize
	origin                  originPlace

	crouches, easesEye bool
	openLadders        bool // a ladder is a volume to be in, and not a solid
	hitsInGap          bool // a sweep that ends within the gap is a hit
	hullsOnly          bool // sweeps never leave a solid, and the edge probe is a whole hull
	wetByEye           bool // water is sampled by the eye's height, and counts inside a solid
	reusesWetSamples   bool
	ownArithmetic      bool // Source's rounding of angles and unit vectors

	fallsFirst bool // a tick's whole gravity comes before its move

	exit     exit
	safeFall float32 // the fastest landing that does no harm, in the engines that go by speed
	steps    valveSteps

	// Sliding and stepping.
	groundByHits       bool // hitting a floor is the only ground test
	clipsEntry         bool // every plane clips the velocity that the move began with
	clipsInTurn        bool // every plane overclips what the last one left
	clipsExactly       bool // no speed is lost to rounding or along a crease, and a move's end is checked
	glances, rebounds  bool // a lone plane never stops an airborne player; with little grip, a wall throws one back
	timerKeepsVelocity bool
	stepsWithoutSweep  bool
	falseStops         falseStops

	// GoldSrc's family.
	cropAbove       float32 // the take-off speed that BhopCap crops, in top speeds
	cropTo          float64 // and the share of that which is left
	limitsKeysFirst bool
	duckSlowsAtOnce bool // from the key's press, and not from the end of the duck
	staysStuck      bool // no duck and second try
	regroups        bool // products are rounded in Counter-Strike's order

	// Quake 3's family.
	airStop           float32 // extra air acceleration straight against the motion, as a share
	gripsIce          bool    // a slick floor has the ground's acceleration
	stepsWhileRising  bool
	climbsOutOfDepths bool // a shelf under water starts a water jump too
}

type originPlace uint8

const (
	originAboveFeet originPlace = iota
	originAtCentre
	originAtFeet
)

func (p *Params) traits() *traits { return &engineTraits[p.Engine] }

const keyFields, crouchFields = "UpSpeed FixedKeySpeeds ", "CrouchModifier CrouchHeight CrouchEye "

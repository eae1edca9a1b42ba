package run

import (
	"errors"
	"fmt"
	"slices"

	"succ/extension/internal/config"
	"succ/extension/internal/player"
	"succ/extension/internal/wire"
)

// Stage is a character in a level, on which a run is run again.
type Stage interface {
	Player() *player.Player
	Settings() config.Config
	Begin(start *player.Snapshot) error
	Tick(in player.Command, dt float64) error
	// Results are those of the timers that the last tick stopped.
	Results() []Result
}

// Verdict is what came of verifying a run.
type Verdict struct {
	// Problem is nil for a run that verifies. Time is then a timer's, or else the run's duration.
	Problem error
	Time    float64
	// Tick is the first that differs, or −1. It is 0 for a run that cannot begin, and the last for a wrong result.
	Tick int
}

var changeProblems = [...]error{
	StateChanged: errors.New("the game changed the player from outside its commands"),
	RulesChanged: errors.New("the game changed the player's config or units_per_meter, or mounted it"),
	PaceChanged:  errors.New("the length of a tick changed"),
}

var (
	errDiffers  = errors.New("the command does not lead to where the run has the player")
	errSum      = errors.New("its commands or its start have been edited")
	errPractice = errors.New("it is a practice run")
	errNoFinish = errors.New("it has a timer's time, and no timer of this character's finishes with it")
)

// Verify runs the commands again.
func (r *Run) Verify(stage Stage) Verdict {
	if err := r.begin(stage); err != nil {
		return Verdict{Problem: err}
	}
	sum, last := r.firstSum(), len(r.Ticks)-1
	for i := range r.Ticks {
		t := &r.Ticks[i]
		err := changeProblems[t.Change]
		if err == nil && t.Dt != r.Ticks[0].Dt {
			err = changeProblems[PaceChanged]
		}
		if err == nil {
			err = stage.Tick(t.Command, t.Dt)
		}
		check := checkOf(&t.Command, stage.Player())
		if err == nil && (uint8(check) != uint8(t.Check) || !t.Frame.matches(frameOf(stage.Player()))) {
			err = errDiffers
		}
		if sum = nextSum(sum, check); err != nil {
			return Verdict{Problem: err, Tick: i}
		}
	}
	results := stage.Results()
	switch {
	case sum != r.Sum || len(r.States) > 1:
		return Verdict{Problem: errSum, Tick: last}
	case r.Result == nil:
		return Verdict{Time: r.Duration(), Tick: -1}
	case len(results) == 0:
		return Verdict{Problem: errNoFinish, Tick: last}
	case !slices.ContainsFunc(results, func(measured Result) bool { return measured.Equal(r.Result) }):
		return Verdict{Problem: fmt.Errorf("it claims %v, and the timer gives %v", r.Result, &results[0]), Tick: last}
	}
	return Verdict{Time: r.Result.Time, Tick: -1}
}

func (r *Result) String() string {
	return fmt.Sprintf("%v s with splits %v, from %v s in%s", r.Time, r.Splits, r.LeadIn, map[bool]string{true: ", as practice"}[r.Practice])
}

func (r *Run) begin(stage Stage) error {
	if len(r.Ticks) == 0 {
		return errBlank
	}
	rules, err := r.Rules()
	switch {
	case err != nil:
		return err
	case rules.Fingerprint() != stage.Settings().Fingerprint() || r.PerMeter != stage.Player().PerMeter:
		return errors.New("its config or units_per_meter is not this character's")
	case r.Result != nil && r.Result.Practice:
		return errPractice
	}
	start, err := wire.ReadSnapshot(r.States[0].Snapshot)
	if err == nil {
		err = stage.Begin(&start)
	}
	if err != nil {
		return fmt.Errorf("its start does not fit: %w", err)
	}
	if !r.First.matches(frameOf(stage.Player())) {
		return errors.New("its track does not begin at its start")
	}
	return nil
}

// CheckEquipment says whether the run began with other scales or abilities than a player has. Verify takes those on trust.
func (r *Run) CheckEquipment(s *player.Snapshot) error {
	start, err := wire.ReadSnapshot(r.StateBefore(0))
	theirs, _ := wire.ReadGame(start.Game)
	if own, _ := wire.ReadGame(s.Game); err == nil && (start.Scales != s.Scales || theirs.Disabled != own.Disabled) {
		return errors.New("it began with other scales or enabled abilities than this character has")
	}
	return nil
}

// matches allows a step in the angles, which a hook may have worked out with sines that differ between CPUs.
func (f *Frame) matches(other Frame) bool {
	near := func(a, b int16) bool { return a-b >= -1 && a-b <= 1 }
	if near(f.Yaw, other.Yaw) && near(f.Pitch, other.Pitch) {
		other.Yaw, other.Pitch = f.Yaw, f.Pitch
	}
	return *f == other
}

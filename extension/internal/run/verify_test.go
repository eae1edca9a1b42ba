package run

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/config"
	"succ/extension/internal/player"
	"succ/extension/internal/units"
	"succ/pmove"
)

func reread(t *testing.T, r *Run) *Run {
	read, err := Read(r.Bytes())
	require.NoError(t, err)
	return read
}

func TestARunVerifiesUnderEveryEngine(t *testing.T) {
	for seed, engine := range pmove.Engines() {
		r := reread(t, newRunner(engine, uint64(seed)).play(3000).recorder.All())
		assert.Equal(t, Verdict{Time: 3000 * tickLength, Tick: -1}, r.Verify(newRunner(engine, 0)), engine)
	}
}

func TestAnEditedRunDoesNotVerify(t *testing.T) {
	for name, c := range map[string]struct {
		edit func(*Run)
		tick int
	}{
		"keys":           {func(r *Run) { r.Ticks[200].Command.Move.X = 0 }, 200},
		"a bit of yaw":   {func(r *Run) { r.Ticks[201].Command.Yaw = math.Nextafter(r.Ticks[201].Command.Yaw, 9) }, 201},
		"pitch":          {func(r *Run) { r.Ticks[202].Command.Pitch += 1e-6 }, 202},
		"an idle button": {func(r *Run) { r.Ticks[203].Command.Extra = 4 }, 203},
		"track":          {func(r *Run) { r.Ticks[204].Frame.Z++ }, 204},
		"track's view":   {func(r *Run) { r.Ticks[205].Frame.Yaw += 2 }, 205},
		"first frame":    {func(r *Run) { r.First.X++ }, 0},
		"a tick's time":  {func(r *Run) { r.Ticks[206].Dt /= 2 }, 206},
		"a tick cut out": {func(r *Run) { r.Ticks = append(r.Ticks[:207], r.Ticks[208:]...) }, 207},
		"the end cut":    {func(r *Run) { r.Ticks = r.Ticks[:300] }, 299},
		"config":         {func(r *Run) { r.Config["gravity"] = 3 }, 0},
		"unknown config": {func(r *Run) { r.Config["wings"] = 1 }, 0},
		"scale":          {func(r *Run) { r.PerMeter = 32 }, 0},
		"start":          {func(r *Run) { r.States[0].Snapshot[0] = 200 }, 0},
		"a made-up time": {func(r *Run) { r.Result = &Result{Time: 1} }, 499},
	} {
		r := recorded(500)
		c.edit(r)
		verdict := verify(reread(t, r))
		assert.Error(t, verdict.Problem, name)
		assert.Equal(t, Verdict{Problem: verdict.Problem, Tick: c.tick}, verdict, name)
	}
}

func TestAClaimMustBeTheTimers(t *testing.T) {
	honest := Result{LeadIn: 0.1, Time: 0.7, Splits: []float64{0.3}}
	for claim, verifies := range map[*Result]bool{
		&honest: true, {LeadIn: 0.1, Time: 0.69, Splits: []float64{0.3}}: false, {LeadIn: 0.1, Time: 0.7, Splits: []float64{0.2}}: false,
		{LeadIn: 0.2, Time: 0.7, Splits: []float64{0.3}}: false, {LeadIn: 0.1, Time: 0.7, Splits: []float64{0.3}, Practice: true}: false,
	} {
		r, stage := recorded(100), newRunner(pmove.Source, 0)
		r.Result, stage.results = claim, []Result{honest}
		verdict := reread(t, r).Verify(stage)
		assert.Equal(t, verifies, verdict.Problem == nil && verdict.Time == 0.7, "%v: %v", claim, verdict)
	}
}

func TestAChangedLevelGivesTheFirstTickThatDiffers(t *testing.T) {
	r, stage := recorded(200), newRunner(pmove.Source, 0)
	stage.player.Enter(newField(-1))
	verdict := r.Verify(stage)
	require.ErrorIs(t, verdict.Problem, errDiffers)
	assert.NotZero(t, r.Ticks[verdict.Tick].Frame.Posture&grounded)
	assert.Zero(t, r.Ticks[verdict.Tick-1].Frame.Posture&grounded)
}

func TestWhatTheGameDoesBetweenTicksIsKept(t *testing.T) {
	for name, c := range map[string]struct {
		do   func(*runner)
		want Change
	}{
		"impulse":  {func(r *runner) { r.player.AddImpulse(units.Point{Y: 1e-3}) }, StateChanged},
		"teleport": {func(r *runner) { r.player.Place(units.Point{X: 9, Y: 1}) }, StateChanged},
		"scale":    {func(r *runner) { r.player.Scales.Speed = 2 }, StateChanged},
		"noclip":   {func(r *runner) { r.player.Noclip = true }, StateChanged},
		"config":   {func(r *runner) { r.config, _ = r.config.With(config.Index("friction"), 1) }, RulesChanged},
		"pace":     {func(r *runner) { r.step(r.hand.next(), tickLength/2, false) }, PaceChanged},
		"mouse":    {func(r *runner) { r.player.Yaw, r.player.Pitch = 1, 1 }, Unchanged},
		"settings": {func(r *runner) { r.config, _ = r.config.With(config.Index("mouse_sensitivity"), 1) }, Unchanged},
	} {
		runner := newRunner(pmove.Source, 1).play(100)
		c.do(runner)
		r := reread(t, runner.play(100).recorder.All())
		assert.Equal(t, c.want, r.Ticks[100].Change, name)
		assert.Equal(t, c.want != Unchanged, r.StateBefore(100) != nil, name)
		assert.Equal(t, map[bool]int{true: -1, false: 100}[c.want == Unchanged], verify(r).Tick, name)
	}
}

func TestAReplayedTickReplacesTheRecordedOne(t *testing.T) {
	runner := newRunner(pmove.Source, 1).play(100)
	saved := runner.Snapshot()
	runner.play(10).player.AddImpulse(units.Point{Y: 5})
	runner.play(10).player.Restore(&saved)
	for range 20 {
		runner.step(player.Command{Yaw: 1}, tickLength, true)
	}
	r := runner.play(30).recorder.All()
	require.Len(t, r.Ticks, 150)
	assert.Equal(t, player.Command{Yaw: 1}, r.Ticks[119].Command)
	assert.NoError(t, verify(r).Problem)
}

func TestAReplayFromBeforeTheRecordingMovesItsStart(t *testing.T) {
	runner := newRunner(pmove.Source, 1).play(100)
	saved := runner.Snapshot()
	runner.play(5).recorder = Recorder{Subject: runner}
	runner.play(5).player.Restore(&saved)
	for range 10 {
		runner.step(player.Command{Yaw: 1}, tickLength, true)
	}
	r := runner.play(5).recorder.All()
	assert.Len(t, r.Ticks, 10)
	assert.NoError(t, verify(r).Problem)
}

func TestASavedStateCannotBeSplicedIn(t *testing.T) {
	runner := newRunner(pmove.Source, 1).play(100)
	saved := runner.Snapshot()
	runner.play(50).player.Restore(&saved)
	r := runner.play(50).recorder.All()
	assert.Len(t, r.Ticks, 200)
	assert.Equal(t, 150, verify(r).Tick)
}

func TestARunIsCutFromARecorderThatForgets(t *testing.T) {
	runner := newRunner(pmove.Source, 1)
	runner.recorder.Waiting = true
	for tick := range 5000 {
		if runner.recorder.Forget(tick - 256); tick == 4700 {
			runner.player.Place(units.Point{Y: 1})
		}
		runner.play(1)
	}
	assert.Nil(t, runner.recorder.chunks[2])
	assert.LessOrEqual(t, len(runner.recorder.marks), 7)
	r, begins := runner.play(300).recorder.Cut(4990, 5200)
	assert.InDelta(t, 4990-32, begins, 32)
	assert.Len(t, r.Ticks, 5201-begins)
	assert.NoError(t, verify(reread(t, r)).Problem)
}

func TestABlankRunDoesNotVerify(t *testing.T) {
	assert.ErrorIs(t, verify(recorded(0)).Problem, errBlank)
}

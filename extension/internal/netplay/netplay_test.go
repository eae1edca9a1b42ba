package netplay

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/internal/player"
	"succ/extension/internal/wire"
)

const maxLag = 60

// step stands in for movement. Its result depends on every command and on their order.
func step(m player.State, in player.Command) player.State {
	m.Anchor[0] = m.Anchor[0]*31 + int32(in.Yaw) + int32(in.Move.X)
	m.Anchor[1]++
	return m
}

func predicted(s player.State) Prediction { return Prediction{Snapshot: player.Snapshot{State: s}} }

// match is a client and a server, joined by a link that is measured in ticks.
type match struct {
	random         *rand.Rand
	delay, jitter  int
	loss           float64
	now            int
	inFlight       map[int][]func()
	referee        Referee
	predictor      Predictor
	server, client player.State
	corrections    int
}

func newMatch(seed uint64, delay, jitter int, loss float64) *match {
	return &match{random: rand.New(rand.NewPCG(seed, 0)), delay: delay, jitter: jitter, loss: loss, inFlight: map[int][]func(){}}
}

func (m *match) send(arrive func()) {
	if m.random.Float64() >= m.loss {
		due := m.now + m.delay + m.random.IntN(m.jitter+1)
		m.inFlight[due] = append(m.inFlight[due], arrive)
	}
}

func (m *match) clientTick(plays bool) {
	if plays && m.predictor.MayTick() {
		in := player.Command{Move: struct{ X, Y float32 }{1, 0}, Yaw: float64(m.random.IntN(1000))}
		m.client = step(m.client, in)
		m.predictor.Record(in, predicted(m.client))
	}
	for _, c := range m.predictor.Unsent() {
		inputs := slices.Clone(c.Inputs)
		m.send(func() { m.referee.Receive(c.First, inputs) })
	}
}

func (m *match) serverTick() {
	for _, in := range m.referee.Tick(float64(m.now), maxLag) {
		m.server = step(m.server, in)
	}
	u := wire.Update{Serial: uint32(m.now), Done: m.referee.Done, Waiting: uint8(m.referee.Waiting()), Snapshot: player.Snapshot{State: m.server}}
	m.send(func() {
		verdict := m.predictor.Compare(&u)
		if verdict == Mispredicted {
			m.corrections++
		}
		if verdict == Mispredicted || verdict == Started {
			m.client = u.State
			m.predictor.Replay(func(in player.Command) Prediction {
				m.client = step(m.client, in)
				return predicted(m.client)
			})
		}
	})
}

func (m *match) run(ticks int, each ...func()) {
	for range ticks {
		m.now++
		for _, f := range each {
			f()
		}
		for _, arrive := range m.inFlight[m.now] {
			arrive()
		}
		delete(m.inFlight, m.now)
	}
}

func (m *match) play(ticks int) { m.run(ticks, func() { m.clientTick(true) }, m.serverTick) }

// converges lets the server catch up with a client that has stopped.
func (m *match) converges(t *testing.T) {
	t.Helper()
	m.loss = 0
	m.run(2*(m.delay+m.jitter)+maxWaiting, func() { m.clientTick(false) }, m.serverTick)
	require.Zero(t, m.predictor.Pending())
	require.Equal(t, m.server, m.client)
}

func TestABadLinkAloneNeverCorrects(t *testing.T) {
	for seed := range uint64(40) {
		m := newMatch(seed, 1+int(seed%15), int(seed%7), float64(seed%5)/10)
		m.play(2000)
		m.converges(t)
		require.Zero(t, m.corrections, seed)
		require.Greater(t, m.server.Anchor[1], int32(1900), seed)
	}
}

func TestARoundTripOfTwoSecondsKeepsUp(t *testing.T) {
	m := newMatch(1, 60, 0, 0)
	m.play(2000)
	assert.Zero(t, m.corrections)
	assert.Greater(t, m.server.Anchor[1], int32(1850))
}

func TestEachChangeOnTheServerIsOneCorrection(t *testing.T) {
	for seed := range uint64(20) {
		m := newMatch(seed, 6, 3, 0.05)
		for range 10 {
			m.play(40)
			m.server.Anchor[2]++
		}
		m.converges(t)
		require.Equal(t, 10, m.corrections, seed)
	}
}

func TestAChangeArrivesInHalfARoundTripEvenWithNoCommands(t *testing.T) {
	m := newMatch(1, 6, 0, 0)
	m.play(50)
	m.converges(t)
	m.server.Anchor[2] = 5
	m.run(7, m.serverTick)
	assert.Equal(t, m.server, m.client)
}

func TestStallsDoNotCorrect(t *testing.T) {
	for name, stall := range map[string]func(*match){
		"client": func(m *match) { m.run(50, m.serverTick) },
		"server": func(m *match) { m.run(200, func() { m.clientTick(true) }) },
		"link":   func(m *match) { m.loss = 1; m.play(45); m.loss = 0 },
	} {
		m := newMatch(1, 6, 0, 0)
		for range 5 {
			m.play(300)
			stall(m)
		}
		m.play(30)
		assert.Less(t, m.predictor.Pending(), 20, name)
		m.converges(t)
		assert.Zero(t, m.corrections, name)
	}
}

func TestALongOutageLeavesNoLag(t *testing.T) {
	m := newMatch(1, 6, 0, 0)
	m.play(100)
	m.loss = 1
	before := m.server.Anchor[1]
	m.play(600)
	assert.Equal(t, Window, m.predictor.Pending())
	assert.InDelta(t, 600-maxLag, m.server.Anchor[1]-before, 10, "the character goes on without its owner")
	m.loss = 0
	m.play(240)
	assert.Less(t, m.predictor.Pending(), 20)
	m.converges(t)
}

func TestAFastClockIsSlowedNotCorrected(t *testing.T) {
	m := newMatch(1, 6, 0, 0)
	for range 100 {
		m.play(50)
		m.clientTick(true)
	}
	assert.Less(t, m.predictor.Pending(), 22)
	assert.Zero(t, m.corrections)
}

// However commands come, no stretch of time runs more of them than its length and the lag allowed.
func TestNoOneOutrunsTheClock(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		var r Referee
		total, bestLead, quiet := 0, 0, 0
		for now := 1; now <= 1000; now++ {
			if quiet--; quiet < 0 {
				r.Receive(r.Done+uint32(r.Waiting())+1, make([]player.Command, random.IntN(400)))
				if random.IntN(20) == 0 {
					quiet = random.IntN(200)
				}
			}
			total += len(r.Tick(float64(now), maxLag))
			bestLead = min(bestLead, total-now)
			require.LessOrEqual(t, total, now)
			require.LessOrEqual(t, total-now-bestLead, maxLag)
			require.LessOrEqual(t, r.Waiting(), maxWaiting)
		}
	}
}

func TestCommandNumbersWrapAndGapsWait(t *testing.T) {
	r := Referee{Done: 1<<32 - 2}
	r.Receive(1, []player.Command{{Yaw: 3}})
	assert.Zero(t, r.Waiting())
	r.Receive(1<<32-2, []player.Command{{Yaw: 0}, {Yaw: 1}, {Yaw: 2}, {Yaw: 3}})
	for yaw := 1.0; yaw <= 3; yaw++ {
		assert.Equal(t, []player.Command{{Yaw: yaw}}, r.Tick(0, maxLag))
	}
	assert.Equal(t, uint32(1), r.Done)
}

func TestANewSessionStartsAfresh(t *testing.T) {
	var p Predictor
	assert.False(t, p.MayTick())
	assert.Equal(t, Started, p.Compare(&wire.Update{Session: 1, Serial: 5}))
	p.Record(player.Command{}, Prediction{})
	assert.Equal(t, Stale, p.Compare(&wire.Update{Session: 9, Serial: 4}))
	assert.Equal(t, Started, p.Compare(&wire.Update{Session: 2, Serial: 6}))
	assert.Empty(t, p.Unsent())
}

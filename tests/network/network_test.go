//go:build godot

// Package network plays games between real Godot processes, over ENet on loopback.
package network

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

const (
	tickRate = 60
	oneWay   = 100 * time.Millisecond
	// oneWayTicks is that delay in ticks.
	oneWayTicks = 6
)

// report is what testdata/peer.gd prints. Times are that peer's physics frames.
type report struct {
	// States has a hash of each character's snapshot, by its tick.
	States              map[string]map[int]string
	Corrections, Pushes []int
	Jumps, Surfed       int
	Pending             int
	TopSpeed, Other     float64
}

type game struct {
	server  report
	clients map[string]report
	relays  []*relay
}

func project(t *testing.T, physics godottest.Physics) *godottest.Project {
	p := godottest.New(t, physics, nil)
	p.CopyFrom("testdata", ".")
	p.Timeout = 4 * time.Minute
	return p
}

func find(t *testing.T, pattern, log string) string {
	match := regexp.MustCompile(pattern).FindStringSubmatch(log)
	require.NotNil(t, match, log)
	return match[1]
}

func portOf(t *testing.T, server *godottest.Process) int {
	port, err := strconv.Atoi(find(t, `port (\d+)`, server.WaitFor("is open")))
	require.NoError(t, err)
	return port
}

func finish[R any](t *testing.T, peer *godottest.Process) (r R) {
	log := peer.Wait()
	require.NoError(t, json.Unmarshal([]byte(find(t, `report (.*)`, log)), &r))
	// What netfox says as its connection closes is not about SUCC.
	if strings.Contains(log, "netfox::") {
		log, _, _ = strings.Cut(log, "report {")
	}
	assert.Empty(t, godottest.Complaints(log))
	return r
}

// play runs a server and two clients, for that many seconds of the clients' game time.
func play(t *testing.T, physics godottest.Physics, l link, seconds int, pushes string) game {
	p := project(t, physics)
	server := p.Start("--script", "peer.gd", "--", "pushes="+pushes)
	port := portOf(t, server)
	g, clients := game{clients: map[string]report{}}, map[string]*godottest.Process{}
	for i, style := range []string{"bhop", "surf"} {
		g.relays = append(g.relays, startRelay(t, l, port, uint64(i)))
		clients[style] = p.Start("--script", "peer.gd", "--", "style="+style, fmt.Sprint("join=", g.relays[i].port), fmt.Sprint("seconds=", seconds))
	}
	g.server = finish[report](t, server)
	for style, client := range clients {
		r := finish[report](t, client)
		g.clients[style] = r
		t.Logf("%s: top speed %.0f, %d jumps, %d ticks on the ramp, at most %d commands ahead, pushes heard at %v, corrections at %v",
			style, r.TopSpeed, r.Jumps, r.Surfed, r.Pending, r.Pushes, r.Corrections)
		assert.Greater(t, r.TopSpeed, 500.0, "%s is fast", style)
		assert.Greater(t, r.Other, 500.0, "%s sees the other move", style)
		assert.GreaterOrEqual(t, r.Pending, 2*oneWayTicks, "%s predicts a whole round trip", style)
	}
	assert.Greater(t, g.clients["bhop"].Jumps, seconds/2)
	assert.Greater(t, g.clients["surf"].Surfed, seconds*tickRate/2)
	return g
}

// agree checks that what each client predicted, at the time, is what the server later found, bit for bit.
func (g game) agree(t *testing.T, fromSecond, toSecond int) {
	for style, client := range g.clients {
		compared := 0
		for tick := max(1, fromSecond*tickRate); tick < toSecond*tickRate; tick++ {
			// The server shows only the last of the commands that it runs in one tick.
			if decided, shown := g.server.States[style][tick]; shown {
				require.Equal(t, decided, client.States[style][tick], "%s at tick %d", style, tick)
				compared++
			}
		}
		assert.Greater(t, compared, (toSecond-fromSecond)*tickRate/4, style)
	}
}

func delayed(t *testing.T, physics godottest.Physics) {
	g := play(t, physics, link{delay: oneWay}, 65, "61")
	g.agree(t, 0, 61)
	g.agree(t, 63, 65)
	for style, client := range g.clients {
		// So none came in the first minute, and the one replay was already right.
		require.Len(t, client.Corrections, 1, style)
		if len(client.Pushes) > 0 {
			assert.LessOrEqual(t, client.Corrections[0]-client.Pushes[0], oneWayTicks, "%s agrees within a round trip of the push", style)
		}
	}
	assert.NotZero(t, len(g.clients["bhop"].Pushes)+len(g.clients["surf"].Pushes), "a push was timed")
}

func lossy(t *testing.T, physics godottest.Physics) {
	g := play(t, physics, link{delay: oneWay, jitter: 50 * time.Millisecond, loss: 0.05}, 20, "5,7,9,11,13")
	for _, r := range g.relays {
		assert.Greater(t, r.lost.Load(), int64(50))
		assert.Greater(t, r.reordered.Load(), int64(50))
	}
	g.agree(t, 0, 5)
	g.agree(t, 15, 20)
	for style, client := range g.clients {
		assert.Len(t, client.Corrections, 5, "%s is corrected for the pushes alone", style)
	}
}

// The games mostly sleep, so they all run at once, whatever the number of cores.
func TestGames(t *testing.T) {
	t.Parallel()
	var games sync.WaitGroup
	for _, physics := range []godottest.Physics{godottest.Jolt, godottest.GodotPhysics} {
		for name, test := range map[string]func(*testing.T, godottest.Physics){"delayed": delayed, "lossy": lossy, "abilities": abilities} {
			games.Go(func() { t.Run(name+"/"+string(physics), func(t *testing.T) { test(t, physics) }) })
		}
	}
	games.Wait()
}

func TestBadBytesChangeNothingAndCannotFloodTheLog(t *testing.T) {
	log := project(t, godottest.Jolt).Run("--script", "bytes.gd")
	assert.Contains(t, log, "bad taken: 0, good taken: 4")
	errors := godottest.Complaints(log)
	require.Len(t, errors, 16)
	for i, line := range errors {
		assert.Contains(t, line, []string{"SUCCMoveState.from_bytes()", "SUCCInput.from_bytes()", "snapshot refused", "pose refused"}[i/4])
		assert.Regexp(t, []string{"cut short|header calls for", "too many|header calls for", "version 9", "not finite"}[i%4], line)
	}
}

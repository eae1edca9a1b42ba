//go:build godot

package network

import (
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

// playRoles runs a server and a client for each role over a link, and returns their reports, the server's first.
func playRoles[R any](t *testing.T, p *godottest.Project, l link, script string, options []string, roles ...string) (reports []R) {
	args := append([]string{"--script", script, "--"}, options...)
	peers := []*godottest.Process{p.Start(args...)}
	port := portOf(t, peers[0])
	for i, role := range roles {
		peers = append(peers, p.Start(slices.Concat(args, []string{"role=" + role, fmt.Sprint("join=", startRelay(t, l, port, uint64(i)).port)})...))
	}
	for _, peer := range peers {
		reports = append(reports, finish[R](t, peer))
	}
	return reports
}

func abilities(t *testing.T, physics godottest.Physics) {
	const minute = 60 * tickRate
	p := project(t, physics)
	course, err := os.ReadFile(godottest.Repo("godot_project/tests/ability_course.gd"))
	require.NoError(t, err)
	p.Write(godottest.Files{"ability_course.gd": string(course)})
	reports := playRoles[struct {
		Heard       []string
		Corrections []int
		Pushed      int
	}](t, p, link{delay: oneWay, jitter: 50 * time.Millisecond, loss: 0.05}, "abilities.gd", nil, "player", "watcher")
	server, player, watcher := reports[0], reports[1], reports[2]
	t.Logf("%d signals; pushed at tick %d, corrected at %v", len(server.Heard), server.Pushed, player.Corrections)
	require.Greater(t, server.Pushed, minute)
	require.Len(t, player.Corrections, 1, "the push, and nothing else")
	assert.Greater(t, player.Corrections[0], server.Pushed)
	assert.GreaterOrEqual(t, len(slices.Compact(slices.Sorted(slices.Values(server.Heard)))), 12, "every signal but the grapple's miss")
	assert.Equal(t, server.Heard, watcher.Heard)
	// The player may have heard one in the round trip that the push then undid.
	assert.InDelta(t, len(server.Heard), len(player.Heard), 1)
	assert.Equal(t, server.Heard[:len(server.Heard)*3/4], player.Heard[:len(server.Heard)*3/4])
}

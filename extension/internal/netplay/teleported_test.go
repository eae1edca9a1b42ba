package netplay

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/extension/internal/player"
	"succ/extension/internal/wire"
)

func TestEvenAShortTeleportIsNotBlended(t *testing.T) {
	from := wire.Pose{Snapshot: player.Snapshot{PerMeter: 1}}
	to := from
	to.Time, to.Move.Origin.X = 0.03, 40
	assert.False(t, teleported(&from, &to))
	to.Counts.Teleports++
	assert.True(t, teleported(&from, &to))
}

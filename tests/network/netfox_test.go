//go:build godot

package network

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

// netfoxProject has the copy of netfox that $NETFOX names, and the manual's recipe as recipe.gd.
func netfoxProject(t *testing.T, physics godottest.Physics) *godottest.Project {
	p := project(t, physics)
	for _, addon := range []string{"addons/netfox", "addons/netfox.internals"} {
		p.CopyFrom(filepath.Join(os.Getenv("NETFOX"), addon), addon)
	}
	plugin, err := os.ReadFile(p.Path("addons/netfox/netfox.gd"))
	require.NoError(t, err)
	for _, autoload := range regexp.MustCompile(`"name": "(\w+)",\s*"path": ROOT \+ "([^"]+)"`).FindAllStringSubmatch(string(plugin), -1) {
		p.Set("autoload/"+autoload[1], fmt.Sprintf(`"*res://addons/netfox%s"`, autoload[2]))
	}
	manual, err := os.ReadFile(godottest.Repo("docs/rollback.md"))
	require.NoError(t, err)
	p.Write(godottest.Files{"recipe.gd": find(t, "(?s)```gdscript netfox\n(.*?)```", string(manual))})
	p.Run("--import")
	return p
}

func TestNetfox(t *testing.T) {
	if os.Getenv("NETFOX") == "" {
		t.Skip("Set NETFOX to a checkout of netfox.")
	}
	const topSpeed = 320 / 39.37
	for _, c := range []struct {
		physics  godottest.Physics
		tickRate int
		options  []string
	}{
		{godottest.Jolt, 30, nil},
		{godottest.GodotPhysics, 60, []string{"interpolator", "prediction"}},
		{godottest.Jolt, 30, []string{"interpolator", "prediction", "private_input"}},
		{godottest.GodotPhysics, 30, []string{"private_input"}},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			p := netfoxProject(t, c.physics)
			p.Set("netfox/time/tickrate", fmt.Sprint(c.tickRate))
			reports := playRoles[struct {
				Jumps, Landings, Dashes int
				HasCamera               bool
				Slowest, Fastest, Yaw   float64
				Position                [3]float64
			}](t, p, link{delay: oneWay / 2}, "netfox.gd", c.options, "player", "watcher")
			t.Logf("%+v", reports)
			for i, r := range reports {
				assert.Equal(t, [3]int{3, 3, 1}, [3]int{r.Jumps, r.Landings, r.Dashes}, "peer %d", i)
				assert.InDeltaSlice(t, reports[0].Position[:], r.Position[:], 1e-4, "peer %d", i)
				assert.InDelta(t, -66, r.Yaw, 0.01, "peer %d", i)
			}
			player := reports[1]
			assert.True(t, player.HasCamera)
			assert.InEpsilon(t, topSpeed, player.Slowest, 0.02)
			assert.InEpsilon(t, topSpeed, player.Fastest, 0.02)
		})
	}
}

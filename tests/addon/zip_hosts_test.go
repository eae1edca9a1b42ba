//go:build godot && dist

package addon

import (
	"os"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

// These need no editor, so $GODOT may be the Godot of any platform: see tools/test-platforms.sh.

func newZipProject(t *testing.T, physics godottest.Physics) *godottest.Project {
	project := godottest.Empty(t)
	project.Set("physics/3d/physics_engine", strconv.Quote(string(physics)))
	require.NoError(t, os.CopyFS(project.Dir, openZip(t)))
	project.CopyFrom("testdata/hosts", ".")
	project.Write(godottest.Imported)
	return project
}

// A library that Godot frees under Go's threads crashes in most runs, but not in all.
func TestZipQuitsCleanly(t *testing.T) {
	const runs, atOnce = 50, 2
	project := newZipProject(t, godottest.Jolt)
	for range runs / atOnce {
		var games [atOnce]*godottest.Process
		for i := range games {
			games[i] = project.Start("--fixed-fps", "60", "--script", "one_second.gd")
		}
		for _, game := range games {
			log := game.Wait()
			require.Contains(t, log, "fell: true")
			require.True(t, godottest.AssertClean(t, log))
		}
	}
	t.Logf("%d of %d runs exited with status 0", runs, runs)
}

func TestZipRefusesASecondLoad(t *testing.T) {
	assertRefusesASecondLoad(t, newZipProject(t, godottest.Jolt), "--script", "reload.gd")
}

func TestZipGivesTheSameSnapshotsInAnotherGodot(t *testing.T) {
	other := os.Getenv("GODOT_OTHER")
	if other == "" {
		t.Skip("GODOT_OTHER names no Godot of another platform to compare with.")
	}
	snapshots := func(t *testing.T, run *godottest.Process) []string {
		log := run.Wait()
		godottest.AssertClean(t, log)
		return regexp.MustCompile(`(?m)^snapshot .* [0-9a-f]+$`).FindAllString(log, -1)
	}
	godottest.UnderEachPhysics(t, func(t *testing.T, physics godottest.Physics) {
		project := newZipProject(t, physics)
		here := project.Start("--script", "seeded_run.gd")
		there := project.StartProgram(other, "--headless", "--script", "seeded_run.gd")
		want := snapshots(t, there)
		require.NotEmpty(t, want)
		assert.Equal(t, want, snapshots(t, here))
		t.Logf("compared %d snapshots", len(want))
	})
}

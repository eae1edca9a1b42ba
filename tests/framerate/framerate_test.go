//go:build godot

package framerate

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

// project holds testdata's tests, with the runner and rigs of the other Godot tests.
func project(t *testing.T, physics godottest.Physics) *godottest.Project {
	p := godottest.New(t, physics, nil)
	p.CopyFrom("testdata", "tests")
	for _, name := range []string{"run.gd", "needs.gd", "rig.gd", "hands.gd"} {
		script, err := os.ReadFile(godottest.Repo("godot_project/tests/" + name))
		require.NoError(t, err)
		p.Write(godottest.Files{"tests/" + name: string(script)})
	}
	return p
}

func run(t *testing.T, p *godottest.Project, fps int, tests ...string) {
	log := p.RunClean(append([]string{"--fixed-fps", fmt.Sprint(fps), "--script", "tests/run.gd", "--"}, tests...)...)
	assert.Contains(t, log, " passed, 0 failed")
	t.Log(log)
}

func TestSensitivityIgnoresWindowAndFrameRate(t *testing.T) {
	godottest.UnderEachPhysics(t, func(t *testing.T, physics godottest.Physics) {
		p := project(t, physics)
		for _, fps := range []int{30, 240} {
			run(t, p, fps, "look/")
		}
	})
}

func TestTheCameraDoesNotJudder(t *testing.T) {
	godottest.UnderEachPhysics(t, func(t *testing.T, physics godottest.Physics) {
		p := project(t, physics)
		for _, interpolation := range []string{"false", "true"} {
			p.Set("physics/common/physics_interpolation", interpolation)
			run(t, p, 144, "judder/", "unthreaded/", "clocks/")
		}
	})
}

func TestTheCameraWorksWithThreadedPhysics(t *testing.T) {
	godottest.UnderEachPhysics(t, func(t *testing.T, physics godottest.Physics) {
		p := project(t, physics)
		p.Set("physics/3d/run_on_separate_thread", "true")
		run(t, p, 144, "judder/")
	})
}

//go:build godot

package gd_test

import (
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

func TestAGodotThatLacksSomethingGetsOneError(t *testing.T) {
	const here = "extension/internal/gd/"
	project := godottest.New(t, godottest.Jolt, godottest.Files{"overlay.json": fmt.Sprintf(`{"Replace": {%q: %q}}`,
		godottest.Repo(here+"lacking.go"), godottest.Repo(here+"testdata/lacking/lacking.go"))})
	project.CopyFrom("testdata/lacking", ".")
	build := exec.Command("tools/build-library.sh", project.Path("addons/SUCC/bin"))
	build.Dir = godottest.Repo("")
	build.Env = append(build.Environ(), "GOFLAGS=-overlay="+project.Path("overlay.json"))
	output, err := build.CombinedOutput()
	require.NoError(t, err, string(output))

	for lacking, want := range map[string]struct{ complaint, result string }{
		"function": {"lacks no_such_function", "registered: false"},
		"method":   {"lacks Node.no_such_method()", "registered: false"},
		"field":    {"SUCCController moves, but is_on_floor()", "moved: true\nmoved: true"},
		"position": {"get_position_delta() is wrong", "moved: true\nmoved: true"},
	} {
		project.Env = []string{"LACKING=" + lacking}
		log := project.Run("--fixed-fps", "60", "--script", "run.gd")
		// Godot logs each failed look-up too.
		ours := slices.DeleteFunc(godottest.Complaints(log), func(line string) bool {
			return want.result == "registered: false" && !strings.Contains(line, "SUCC")
		})
		require.Len(t, ours, 1, log)
		assert.Contains(t, ours[0], want.complaint)
		assert.Contains(t, log, want.result)
	}
}

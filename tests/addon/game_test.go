//go:build godot

package addon

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

// runSpeeds is how fast each preset runs, in units a second.
var runSpeeds = map[string]float64{
	"netquake": 320, "quake": 320, "quake2": 300, "quake3": 320, "goldsrc": 320, "source": 190, "surf": 250, "bhop": 250,
	"cstrike": 250, "cpm": 320,
}

// newGame makes a project that Godot has never opened, and that lacks only the addon.
func newGame(t *testing.T, physics godottest.Physics) *godottest.Project {
	game := godottest.Empty(t)
	game.CopyFrom("testdata/game", ".")
	game.Set("application/run/main_scene", `"res://main.tscn"`)
	game.Set("autoload/Early", `"*res://autoload.gd"`)
	game.Set("physics/3d/physics_engine", strconv.Quote(string(physics)))
	return game
}

// assertSnippet checks the two numbers that snippet.gd printed when it ran in that place.
func assertSnippet(t *testing.T, log, place string) {
	t.Helper()
	_, printed, ran := strings.Cut(log, "snippet in "+place+"\n")
	require.True(t, ran, "The snippet did not run in the %s:\n%s", place, log)
	var speed, jump float64
	_, err := fmt.Sscan(printed, &speed, &jump)
	require.NoError(t, err, log)
	assert.InDelta(t, 320, speed, 1e-9)
	assert.InDelta(t, 268.33, jump, 0.005)
}

// assertPlayed checks the log of one run of the game.
func assertPlayed(t *testing.T, log string) {
	t.Helper()
	godottest.AssertClean(t, log)
	assert.Contains(t, log, "SOURCE_MULT 39.37\n")
	assert.Contains(t, log, "tuned: source at 190 with friction 7\n")
	assertSnippet(t, log, "autoload")
	assertSnippet(t, log, "node")
	runs := regexp.MustCompile(`(?m)^played (.*)$`).FindAllStringSubmatch(log, -1)
	require.Len(t, runs, len(runSpeeds), log)
	for _, match := range runs {
		var run struct {
			Preset          string
			Speed, Distance float64
			Stood, Jumped   bool
		}
		require.NoError(t, json.Unmarshal([]byte(match[1]), &run))
		assert.InDelta(t, runSpeeds[run.Preset], run.Speed, 1, match[0])
		assert.InEpsilon(t, 2*runSpeeds[run.Preset], run.Distance, 0.1, "two seconds of running: %s", match[0])
		assert.True(t, run.Stood && run.Jumped, match[0])
	}
}

// releaseTemplate finds Godot's Linux release template: beside the editor as Debian has it, or where the editor installs it.
func releaseTemplate(t *testing.T) string {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("The export is tested on Linux x86_64.")
	}
	version, err := exec.Command(godottest.Binary(t), "--headless", "--version").Output()
	require.NoError(t, err)
	release := regexp.MustCompile(`[\d.]+[a-z]+\d*`).Find(version)
	for _, template := range []string{
		godottest.Binary(t) + "-template-release",
		filepath.Join(os.Getenv("HOME"), ".local/share/godot/export_templates", string(release), "linux_release.x86_64"),
	} {
		if _, err := os.Stat(template); err == nil {
			return template
		}
	}
	require.Empty(t, os.Getenv("CI"), "CI needs Godot's export templates.")
	t.Skip("Godot's export templates are not installed.")
	return ""
}

// assertExportPlays exports an imported game and plays the result, away from the project.
func assertExportPlays(t *testing.T, game *godottest.Project) {
	game.WriteExportPreset("Linux", "", fmt.Sprintf("custom_template/release=%q", releaseTemplate(t)), `binary_format/architecture="x86_64"`)
	program := filepath.Join(t.TempDir(), "game.x86_64")
	game.RunClean("--export-release", "Game", program)

	// Only a release build lets a script free an object in its own signal; the editor refuses.
	log := godottest.Empty(t).StartProgram(program, "--headless", "--fixed-fps", "60", "--", "free").Wait()
	assertPlayed(t, log)
	assert.Contains(t, log, "freed in jumped: true")
	assert.Contains(t, log, "freed in landed: true")
}

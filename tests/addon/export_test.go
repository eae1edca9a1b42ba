//go:build godot

package addon

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/tests/godottest"
)

// A pack goes through the same steps as a whole export, and needs no template.
func TestAnExportWithNoLibraryIsAnError(t *testing.T) {
	project := godottest.New(t, godottest.Jolt, godottest.Files{"game.gd": "extends Node\n"})
	for _, preset := range []struct {
		platform, options, excluded string
		errors                      int
	}{
		{platform: "Web", errors: 1},
		{platform: "Android", errors: 1},
		{platform: "iOS", errors: 1},
		{platform: "Windows Desktop", options: `binary_format/architecture="x86_32"`, errors: 1},
		{platform: "macOS"},
		{platform: "Web", excluded: "addons/SUCC/*"},
	} {
		project.WriteExportPreset(preset.platform, preset.excluded, `custom_template/debug=""`, preset.options)
		log := project.Run("--export-pack", "Game", filepath.Join(t.TempDir(), "game.pck"))
		ours := slices.DeleteFunc(godottest.Complaints(log), func(line string) bool { return !strings.HasPrefix(line, "ERROR: SUCC") })
		if assert.Len(t, ours, preset.errors, "%+v\n%s", preset, log) && preset.errors > 0 {
			assert.Contains(t, ours[0], strings.Fields(preset.platform)[0]+" export will not run")
			assert.Contains(t, ours[0], "exclude addons/SUCC/* from")
		}
	}
}

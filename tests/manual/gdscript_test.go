//go:build godot

package manual

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"succ/tests/godottest"
)

// asScript puts a sample of bare statements into a script.
func asScript(code string) string {
	if regexp.MustCompile(`(?m)^extends `).MatchString(code) {
		return code
	}
	return "extends Node\nfunc _ready() -> void:\n\t" + strings.ReplaceAll(code, "\n", "\n\t")
}

func TestGDScriptSamplesRun(t *testing.T) {
	godottest.UnderEachPhysics(t, func(t *testing.T, physics godottest.Physics) {
		for _, sample := range samples(t, "gdscript") {
			t.Run(sample.name, func(t *testing.T) {
				project := godottest.New(t, physics, godottest.Files{"stage.gd": read(t, "testdata/stage.gd"), "sample.gd": asScript(sample.code)})
				project.Set("debug/gdscript/warnings/untyped_declaration", "2")
				assert.Contains(t, project.RunClean("--fixed-fps", "60", "--quit-after", "300", "--script", "stage.gd"), "The sample ran.")
			})
		}
	})
}

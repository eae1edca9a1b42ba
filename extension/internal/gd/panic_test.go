//go:build godot

package gd_test

import (
	"os/exec"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

func TestAPanicInAnyCallbackBecomesAnError(t *testing.T) {
	project := godottest.Empty(t)
	project.CopyFrom("testdata/panicky", ".")
	project.Write(godottest.Files{".godot/extension_list.cfg": "res://panicky.gdextension\n"})
	output, err := exec.Command("go", "build", "-buildmode=c-shared", "-trimpath", "-o", project.Path("panicky.library"), "./testdata/panicky").CombinedOutput()
	require.NoError(t, err, string(output))

	log := project.Run("--script", "provoke.gd")

	report := regexp.MustCompile(`^ERROR: SUCC hit a bug .* Please report it: `)
	var causes []string
	for _, line := range godottest.Complaints(log) {
		causes = append(causes, report.ReplaceAllString(line, ""))
	}
	assert.Equal(t, []string{
		"constructor", "typed call", "untyped call", "static call",
		"runtime error: invalid memory address or nil pointer dereference",
		"object result", "object result", "string result", "string result", "getter", "setter",
		"thread", "callable", "property list", "notification", "virtual", "frame", "free", "exit",
	}, causes, log)
	assert.Contains(t, log, `results: [true, true, "", ""]`)
	assert.Contains(t, log, "still answers 42")
}

//go:build godot

package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/doc"
	"succ/extension/doc/reference"
	"succ/tests/godottest"
)

// declarations lists all that the pages say of the classes' own members, apart from their descriptions.
func declarations(t *testing.T, pages []string) (list []string) {
	classes, err := reference.Parse(pages)
	require.NoError(t, err)
	for _, c := range classes {
		list = append(list, c.Name+" extends "+c.Inherits)
		for _, e := range slices.Concat(c.Properties, c.Methods, c.Signals, c.Constants) {
			e.Nested, e.Inline, e.Default = "", "", strings.TrimPrefix(e.Default, "null")
			if e.Overrides == "" {
				list = append(list, fmt.Sprintf("%s %v", c.Name, e))
			}
		}
	}
	return list
}

func without(list, others []string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(s string) bool { return slices.Contains(others, s) })
}

// Godot's doctool writes out what ClassDB holds.
func TestReferenceDeclaresWhatIsRegistered(t *testing.T) {
	project := godottest.New(t, godottest.Jolt, nil)
	project.RunClean("--doctool", project.Dir, "--gdextension-docs")
	paths, err := filepath.Glob(project.Path("doc_classes/*.xml"))
	require.NoError(t, err)
	var pages []string
	for _, path := range paths {
		page, err := os.ReadFile(path)
		require.NoError(t, err)
		pages = append(pages, string(page))
	}
	registered, documented := declarations(t, pages), declarations(t, doc.Pages())
	assert.Empty(t, without(registered, documented), "registered, but not so in extension/doc")
	assert.Empty(t, without(documented, registered), "in extension/doc, but not so registered")
}

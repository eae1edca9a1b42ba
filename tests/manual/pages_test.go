package manual

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// find returns the files of the checkout that match any of the patterns.
func find(t *testing.T, patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		matches, err := filepath.Glob(godottest.Repo(pattern))
		require.NoError(t, err)
		paths = append(paths, matches...)
	}
	require.NotEmpty(t, paths)
	return paths
}

func pages(t *testing.T) []string { return find(t, "*.md", "docs/*.md") }

var fenced = regexp.MustCompile("(?ms)^( *)```(\\w*)\n(.*?)^ *```$")

// sample is a fenced block of code, named by its page and line.
type sample struct{ name, code string }

func samplesIn(page, text, language string) (found []sample) {
	for _, at := range fenced.FindAllStringSubmatchIndex(text, -1) {
		if indent := text[at[2]:at[3]]; text[at[4]:at[5]] == language {
			found = append(found, sample{
				name: fmt.Sprintf("%s:%d", page, strings.Count(text[:at[0]], "\n")+1),
				code: strings.ReplaceAll("\n"+text[at[6]:at[7]], "\n"+indent, "\n")[1:],
			})
		}
	}
	return found
}

func samples(t *testing.T, language string) (found []sample) {
	for _, page := range pages(t) {
		found = append(found, samplesIn(filepath.Base(page), read(t, page), language)...)
	}
	require.NotEmpty(t, found)
	return found
}

func TestSamplesAreFoundInsideLists(t *testing.T) {
	text := "```sh\nls\n```\n1. Step\n   ```go\n   if a {\n   \tb()\n   }\n   ```\n"
	assert.Equal(t, []sample{{"page:5", "if a {\n\tb()\n}\n"}}, samplesIn("page", text, "go"))
}

package pmove

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGuideShowsOnlyCodeThatRuns(t *testing.T) {
	guide, err := os.ReadFile("../docs/go.md")
	require.NoError(t, err)
	examples, err := os.ReadFile("example_test.go")
	require.NoError(t, err)
	words := func(code []byte) string { return strings.Join(strings.Fields(string(code)), " ") }

	samples := regexp.MustCompile("(?s)```go(.*?)```").FindAllSubmatch(guide, -1)
	require.NotEmpty(t, samples)
	for _, sample := range samples {
		assert.Contains(t, words(examples), words(sample[1]))
	}
}

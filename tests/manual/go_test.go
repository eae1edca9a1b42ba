package manual

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGoSamplesAreExcerptsOfExamples(t *testing.T) {
	words := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	var examples string
	for _, file := range find(t, "pmove/example*_test.go", "pmove/*/example*_test.go") {
		examples += words(read(t, file))
	}
	for _, sample := range samples(t, "go") {
		assert.True(t, strings.Contains(examples, words(sample.code)), "%s is in no Example test.", sample.name)
	}
}

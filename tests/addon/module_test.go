package addon

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

func TestAnotherModuleStepsAPlayerWithoutCgo(t *testing.T) {
	module := t.TempDir()
	require.NoError(t, os.CopyFS(module, os.DirFS("testdata/server")))
	goTool := func(args ...string) string {
		command := exec.Command("go", args...)
		command.Dir = module
		command.Env = append(command.Environ(), "CGO_ENABLED=0", "GOWORK=off")
		output, err := command.CombinedOutput()
		require.NoError(t, err, string(output))
		return string(output)
	}
	goTool("mod", "init", "server")
	goTool("mod", "edit", "-require", "succ@v0.0.0", "-replace", "succ="+godottest.Repo(""))
	assert.Equal(t, "speed 320, grounded true\n", goTool("run", "."))
}

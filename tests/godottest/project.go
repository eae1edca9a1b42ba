// Package godottest runs real Godot, named by $GODOT, in throwaway projects. `./build.sh test` builds the addon and
// sets that variable; tests that use this package carry the build tag godot.
package godottest

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Physics is a value of the project setting physics/3d/physics_engine.
type Physics string

// The physics engines that Godot ships.
const (
	Jolt         Physics = "Jolt Physics"
	GodotPhysics Physics = "GodotPhysics3D"
)

// UnderEachPhysics runs test as one subtest for each physics engine.
func UnderEachPhysics(t *testing.T, test func(*testing.T, Physics)) {
	for _, physics := range []Physics{Jolt, GodotPhysics} {
		t.Run(string(physics), func(t *testing.T) { test(t, physics) })
	}
}

// Files maps paths within a project to their contents.
type Files map[string]string

// Imported is what an import leaves that a project with the addon cannot run without.
var Imported = Files{
	".godot/extension_list.cfg":            "res://addons/SUCC/SUCC.gdextension\n",
	".godot/global_script_class_cache.cfg": "list=[]\n",
}

// Project is a Godot project that is removed when its test ends.
type Project struct {
	// Dir is res://.
	Dir string
	// Env holds extra KEY=VALUE pairs for the processes started from now on.
	Env []string
	// Timeout is how long each of them may run before it is killed.
	Timeout time.Duration

	t    testing.TB
	home string
}

// New makes a project that holds the files and a copy of addons/SUCC, and that can run without an import.
func New(t testing.TB, physics Physics, files Files) *Project {
	t.Helper()
	p := Empty(t)
	p.Set("physics/3d/physics_engine", fmt.Sprintf("%q", physics))
	p.Copy("addons/SUCC")
	p.Write(Imported)
	p.Write(files)
	return p
}

// Empty makes a project with no addon, which Godot has never opened.
func Empty(t testing.TB) *Project {
	t.Helper()
	p := &Project{Dir: t.TempDir(), Timeout: 5 * time.Minute, t: t, home: t.TempDir()}
	p.Write(Files{"project.godot": "config_version=5\n"})
	p.Set("application/config/name", `"Test"`)
	p.Set("rendering/renderer/rendering_method", `"gl_compatibility"`)
	return p
}

// Repo returns the absolute form of a path that is relative to the root of the checkout.
func Repo(path string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", path)
}

// Path returns the absolute form of a path within the project.
func (p *Project) Path(name string) string { return filepath.Join(p.Dir, name) }

// Write adds or replaces files.
func (p *Project) Write(files Files) {
	p.t.Helper()
	for name, content := range files {
		require.NoError(p.t, os.MkdirAll(filepath.Dir(p.Path(name)), 0o755))
		require.NoError(p.t, os.WriteFile(p.Path(name), []byte(content), 0o644))
	}
}

// Copy copies a folder of the checkout to the same path in the project, without the records of any earlier import.
func (p *Project) Copy(folder string) {
	p.t.Helper()
	p.CopyFrom(Repo(folder), folder)
	require.NoError(p.t, filepath.WalkDir(p.Path(folder), func(path string, _ os.DirEntry, err error) error {
		if filepath.Ext(path) == ".import" {
			return os.Remove(path)
		}
		return err
	}))
}

// CopyFrom copies the contents of any folder, such as testdata, to a folder of the project.
func (p *Project) CopyFrom(source, folder string) {
	p.t.Helper()
	require.NoError(p.t, os.CopyFS(p.Path(folder), os.DirFS(source)))
}

// Set changes a project setting. The value is in Godot's syntax, so a string needs its quotes.
func (p *Project) Set(setting, value string) {
	p.t.Helper()
	settings, err := os.ReadFile(p.Path("project.godot"))
	require.NoError(p.t, err)
	section, key, _ := strings.Cut(setting, "/")
	p.Write(Files{"project.godot": fmt.Sprintf("%s\n[%s]\n%s=%s\n", settings, section, key, value)})
}

// WriteExportPreset gives the project one preset, named Game. options are lines in Godot's syntax.
func (p *Project) WriteExportPreset(platform, excluded string, options ...string) {
	p.t.Helper()
	p.Write(Files{"export_presets.cfg": fmt.Sprintf(`[preset.0]
name="Game"
platform=%q
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=%q
[preset.0.options]
%s
`, platform, excluded, strings.Join(options, "\n"))})
}

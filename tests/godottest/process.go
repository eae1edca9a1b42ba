package godottest

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Binary returns the path of the Godot editor.
func Binary(t testing.TB) string {
	t.Helper()
	godot := os.Getenv("GODOT")
	require.NotEmpty(t, godot, "Set GODOT to a Godot 4.6 editor, or run ./build.sh test.")
	return godot
}

// Run runs headless Godot in the project, requires exit status 0, and returns all that it printed.
func (p *Project) Run(args ...string) string {
	p.t.Helper()
	return p.Start(args...).Wait()
}

// RunClean is Run, and fails the test unless the log is clean.
func (p *Project) RunClean(args ...string) string {
	p.t.Helper()
	log := p.Run(args...)
	AssertClean(p.t, log)
	return log
}

// Start starts headless Godot in the project.
func (p *Project) Start(args ...string) *Process {
	p.t.Helper()
	return p.StartProgram(Binary(p.t), append([]string{"--headless", "--path", p.Dir}, args...)...)
}

// Process is a running program. It is killed at the project's timeout, or when the test ends.
type Process struct {
	t       testing.TB
	logPath string
	kill    context.CancelFunc
	ended   chan struct{}
	failure error
}

// StartProgram starts any program, such as an exported game, in the project's folder.
// On Linux, Godot's settings, caches and user:// are the project's own.
func (p *Project) StartProgram(program string, args ...string) *Process {
	p.t.Helper()
	log, err := os.CreateTemp(p.home, "*.log")
	require.NoError(p.t, err)
	defer func() { require.NoError(p.t, log.Close()) }()

	ctx, kill := context.WithTimeout(context.Background(), p.Timeout)
	process := &Process{t: p.t, logPath: log.Name(), kill: kill, ended: make(chan struct{})}
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Stdout, command.Stderr = p.Dir, log, log
	command.Env = append(command.Environ(), "GODOT_SILENCE_ROOT_WARNING=1")
	for _, kind := range []string{"CONFIG", "DATA", "CACHE"} {
		command.Env = append(command.Env, "XDG_"+kind+"_HOME="+filepath.Join(p.home, kind))
	}
	command.Env = append(command.Env, p.Env...)
	require.NoError(p.t, command.Start())
	go func() {
		if process.failure = command.Wait(); process.failure != nil && ctx.Err() != nil {
			process.failure = ctx.Err()
		}
		close(process.ended)
	}()
	p.t.Cleanup(process.Kill)
	return process
}

var colour = regexp.MustCompile("\x1b\\[[0-9;]*m|\r")

// Log returns all that the program has printed so far, without colours.
func (p *Process) Log() string {
	p.t.Helper()
	log, err := os.ReadFile(p.logPath)
	require.NoError(p.t, err)
	return colour.ReplaceAllString(string(log), "")
}

// Wait waits for the program to end, requires exit status 0, and returns its log.
func (p *Process) Wait() string {
	p.t.Helper()
	<-p.ended
	require.NoError(p.t, p.failure, p.Log())
	return p.Log()
}

// WaitFor returns the log as soon as it has the text, and fails the test if the program ends without printing it.
func (p *Process) WaitFor(text string) string {
	p.t.Helper()
	for !strings.Contains(p.Log(), text) {
		select {
		case <-p.ended:
			require.Contains(p.t, p.Log(), text)
		case <-time.After(20 * time.Millisecond):
		}
	}
	return p.Log()
}

// Kill ends the program and waits until it is gone.
func (p *Process) Kill() {
	p.kill()
	<-p.ended
}

var complaint = regexp.MustCompile(`(?m)^.*(ERROR|WARNING|\b[Ll]eaked\b|Orphan StringName|still in use at exit|handle_crash).*$`)

// Complaints returns the lines of a log that report an error, a warning, a leak or a crash.
func Complaints(log string) []string {
	// Jolt says this when a busy machine keeps its worker threads behind an unthrottled main loop.
	return slices.DeleteFunc(complaint.FindAllString(log, -1), func(line string) bool {
		return strings.Contains(line, "Jolt Physics job system exceeded the maximum number of jobs")
	})
}

// AssertClean fails the test if the log has any complaint.
func AssertClean(t testing.TB, log string) bool {
	t.Helper()
	return assert.Empty(t, Complaints(log), log)
}

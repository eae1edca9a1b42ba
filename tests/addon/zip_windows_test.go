//go:build godot && dist

package addon

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// This needs no Godot, so it also runs under Wine. It shows that the DLL's Go runtime starts and can call its host.
func TestZipDLLLoads(t *testing.T) {
	// A Go library cannot be unloaded, so its file cannot be removed while the test runs.
	path := filepath.Join(os.TempDir(), "libsucc.dll")
	require.NoError(t, os.WriteFile(path, addonFile(t, openZip(t), "bin/libsucc.windows.x86_64.dll"), 0o755))
	library, err := syscall.LoadDLL(path)
	require.NoError(t, err)
	entry, err := library.FindProc("succ_init")
	require.NoError(t, err)

	lookUps := 0
	getProcAddress := syscall.NewCallback(func(uintptr) uintptr { lookUps++; return 0 })
	var initialization struct{ level, userdata, initialize, deinitialize uintptr }
	accepted, _, _ := entry.Call(getProcAddress, 0, uintptr(unsafe.Pointer(&initialization)))

	assert.EqualValues(t, 1, uint8(accepted))
	assert.Positive(t, lookUps)
	assert.NotZero(t, initialization.initialize)
}

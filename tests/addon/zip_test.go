//go:build godot && dist

package addon

import (
	"archive/zip"
	"bytes"
	"debug/buildinfo"
	"debug/elf"
	"debug/macho"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/tests/godottest"
)

// openZip opens what `./build.sh package` wrote. These tests need that first, hence their own build tag.
func openZip(t *testing.T) *zip.ReadCloser {
	archive, err := zip.OpenReader(godottest.Repo("dist/SUCC.zip"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, archive.Close()) })
	return archive
}

func addonFile(t *testing.T, archive fs.FS, name string) []byte {
	content, err := fs.ReadFile(archive, path.Join("addons/SUCC", name))
	require.NoError(t, err)
	return content
}

func TestZipLayout(t *testing.T) {
	archive := openZip(t)
	for _, file := range archive.File {
		assert.Regexp(t, `^addons/($|SUCC/)`, file.Name)
	}
	assert.Contains(t, string(addonFile(t, archive, "LICENSE")), "MIT")
	assert.Contains(t, string(addonFile(t, archive, "THIRD_PARTY_NOTICES.txt")), "The Go Authors")
}

func TestZipLibraries(t *testing.T) {
	archive := openZip(t)
	entries := regexp.MustCompile(`(?m)^(\w+)\.(\w+) = "(bin/.*)"`).FindAllStringSubmatch(string(addonFile(t, archive, "SUCC.gdextension")), -1)
	require.Len(t, entries, 5)
	shipped, err := fs.ReadDir(archive, "addons/SUCC/bin")
	require.NoError(t, err)
	assert.Len(t, shipped, len(entries))

	inGo := strings.NewReplacer("macos", "darwin", "x86_64", "amd64")
	for _, entry := range entries {
		t.Run(path.Base(entry[3]), func(t *testing.T) {
			library := addonFile(t, archive, entry[3])
			assert.Less(t, len(library), 7_500_000, "It is about 6 MB. Something large has been linked in.")
			info, err := buildinfo.Read(bytes.NewReader(library))
			require.NoError(t, err)
			assert.Contains(t, info.String(), "GOOS="+inGo.Replace(entry[1]))
			assert.Contains(t, info.String(), "GOARCH="+inGo.Replace(entry[2]))
			assert.Empty(t, info.Deps, "A module that is linked in needs its licence in THIRD_PARTY_NOTICES.txt.")
			switch entry[1] {
			case "linux":
				assertPortableELF(t, library)
			case "macos":
				assertSignableMachO(t, library)
			}
		})
	}
}

func assertPortableELF(t *testing.T, library []byte) {
	file, err := elf.NewFile(bytes.NewReader(library))
	require.NoError(t, err)
	assert.Nil(t, file.Section(".symtab"), "It is not stripped.")
	flags, err := file.DynValue(elf.DT_FLAGS_1)
	require.NoError(t, err)
	require.Len(t, flags, 1)
	assert.NotZero(t, elf.DynFlag1(flags[0])&elf.DF_1_NODELETE, "Go's threads would outlive an unloaded library.")
	symbols, err := file.ImportedSymbols()
	require.NoError(t, err)
	require.NotEmpty(t, symbols)
	for _, symbol := range symbols {
		var minor int
		_, err := fmt.Sscanf(symbol.Version, "GLIBC_2.%d", &minor)
		require.NoError(t, err, symbol.Name)
		assert.LessOrEqual(t, minor, 28, "%s needs %s", symbol.Name, symbol.Version)
	}
}

func assertSignableMachO(t *testing.T, library []byte) {
	file, err := macho.NewFile(bytes.NewReader(library))
	require.NoError(t, err)
	const headerSize = 32
	assert.GreaterOrEqual(t, int(file.Sections[0].Offset)-headerSize-int(file.Cmdsz), 1024, "Signing needs room after the load commands.")
	symbols, err := file.ImportedSymbols()
	require.NoError(t, err)
	assert.Contains(t, symbols, "_dlopen", "It opens itself again, so that it is never unloaded.")
}

func TestZipImportsPlaysAndExports(t *testing.T) {
	game := newGame(t, godottest.Jolt)
	require.NoError(t, os.CopyFS(game.Dir, openZip(t)))
	game.RunClean("--import")
	assertPlayed(t, game.Run("--fixed-fps", "60"))
	assertExportPlays(t, game)
}

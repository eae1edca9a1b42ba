// Package exportcheck reports an export to a platform for which SUCC has no library. Godot only warns of that, and the
// game then fails as it starts.
package exportcheck

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"succ/extension/internal/gd"
)

// plugin is an EditorExportPlugin.
type plugin struct{ object gd.Object }

// Install adds the check to the editor, which must be up.
func Install() {
	class := gd.NewHiddenClass("SUCCExportCheck", "EditorExportPlugin", func(o gd.Object) *plugin { return &plugin{o} })
	gd.OverrideGet0(class, "_get_name", func(*plugin) string { return "SUCC" })
	gd.OverrideDo3(class, "_export_file", (*plugin).exportFile)
	gd.AddToEditor("export_plugin", class.New().object)
}

// exportFile waits for the addon's own file, so a preset that leaves the addon out gets no error.
func (p *plugin) exportFile(file, _ string, features []string) {
	if path.Base(file) != "SUCC.gdextension" {
		return
	}
	platforms := platformsOf(file)
	if slices.ContainsFunc(platforms, func(platform string) bool { return matches(platform, features) }) {
		return
	}
	const messageError = 3
	target := p.object.Call("get_export_platform").(gd.Object)
	target.Call("add_message", messageError, "SUCC", fmt.Sprintf(
		"This %s export will not run: SUCC is native Go code, with libraries only for %s. "+
			"To fix it: export for one of those, or exclude %s/* from this preset and use no SUCC class in it.",
		target.Call("get_os_name"), strings.Join(platforms, ", "), strings.TrimPrefix(path.Dir(file), "res:/")))
}

// platformsOf lists the keys of a .gdextension file's libraries, such as "linux.x86_64".
func platformsOf(file string) (platforms []string) {
	settings := gd.New("ConfigFile").Variant()
	defer settings.Free()
	settings.Call("load", file)
	for _, key := range settings.Call("get_section_keys", "libraries").([]any) {
		platforms = append(platforms, key.(string))
	}
	return platforms
}

func matches(platform string, features []string) bool {
	for tag := range strings.SplitSeq(platform, ".") {
		if !slices.Contains(features, tag) {
			return false
		}
	}
	return true
}

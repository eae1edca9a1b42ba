// Package doc holds the class reference, in Godot's XML. It is the one source of the editor's help and docs/classes.md.
package doc

import (
	"embed"
	"strings"

	"succ/extension/internal/config"
)

//go:embed *.xml
var files embed.FS

// Pages returns the XML of each class.
func Pages() (pages []string) {
	// Reading what is embedded cannot fail.
	entries, _ := files.ReadDir(".")
	for _, entry := range entries {
		page, _ := files.ReadFile(entry.Name())
		pages = append(pages, string(page))
	}
	return pages
}

// HelpPages is Pages with each length's description repeated for its twin in engine units, so that the inspector's
// tooltips say as much in either unit.
func HelpPages() []string {
	const opening = `<member name="`
	pages := Pages()
	for i, page := range pages {
		members, described := strings.Split(page, opening), map[string]string{}
		for j, member := range members {
			name, _, _ := strings.Cut(member, `"`)
			attributes, rest, _ := strings.Cut(member, ">")
			text, _, _ := strings.Cut(rest, "</member>")
			described[name] = strings.TrimRight(text, "\t\r\n")
			if length, isTwin := strings.CutSuffix(name, config.UnitsSuffix); isTwin {
				members[j] = attributes + ">" + described[length] + rest
			}
		}
		pages[i] = strings.Join(members, opening)
	}
	return pages
}

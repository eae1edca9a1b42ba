// Package doc holds the class reference, in Godot's XML. It is the one source of the editor's help and docs/classes.md.
package doc

import (
	"embed"
	"regexp"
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

var member = regexp.MustCompile(`(?s)(<member name="(\w+)"[^>]*>)(.*?)</member>`)

// HelpPages is Pages with each length's description repeated for its twin in engine units, so that the inspector's
// tooltips say as much in either unit.
func HelpPages() []string {
	pages := Pages()
	for i, page := range pages {
		described := map[string]string{}
		for _, match := range member.FindAllStringSubmatch(page, -1) {
			tag, name, text := match[1], match[2], match[3]
			described[name] = strings.TrimRight(text, "\t\r\n")
			if length, isTwin := strings.CutSuffix(name, config.UnitsSuffix); isTwin {
				pages[i] = strings.Replace(pages[i], tag, tag+described[length], 1)
			}
		}
	}
	return pages
}

package reference

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"succ/extension/doc"
)

func parsed(t *testing.T, pages []string) []Class {
	classes, err := Parse(pages)
	require.NoError(t, err)
	return classes
}

func TestManualPageIsCurrent(t *testing.T) {
	saved, err := os.ReadFile("../../../docs/classes.md")
	require.NoError(t, err)
	assert.Equal(t, Markdown(parsed(t, doc.Pages())), string(saved), "run go run ./tools/classdoc")
}

func TestEverythingIsDescribed(t *testing.T) {
	for _, c := range parsed(t, doc.Pages()) {
		assert.NotEmpty(t, strings.TrimSpace(c.Brief), c.Name)
		assert.NotEmpty(t, strings.TrimSpace(c.Description), c.Name)
		for _, e := range slices.Concat(c.Properties, c.Methods, c.Signals, c.Constants) {
			assert.NotEmpty(t, strings.TrimSpace(e.Text()+e.Overrides), "%s.%s", c.Name, e.Name)
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	pages, known := doc.Pages(), map[string]bool{}
	classes := parsed(t, pages)
	for _, c := range classes {
		for kind, entries := range map[string][]Entry{"member": c.Properties, "method": c.Methods, "signal": c.Signals, "constant": c.Constants} {
			for _, e := range entries {
				known[kind+" "+c.Name+"."+e.Name] = true
			}
		}
	}
	link := regexp.MustCompile(`\[(member|method|signal|constant) (SUCC\w+\.)?(\w+)\]`)
	for i, c := range classes {
		for _, match := range link.FindAllStringSubmatch(pages[i], -1) {
			if match[2] == "" {
				match[2] = c.Name + "."
			}
			assert.True(t, known[match[1]+" "+match[2]+match[3]], "%s in %s", match[0], c.Name)
		}
	}
}

func TestATwinsTooltipHasItsLengthsDescription(t *testing.T) {
	classes := parsed(t, doc.HelpPages())
	described := map[string]string{}
	for _, e := range classes[slices.IndexFunc(classes, func(c Class) bool { return c.Name == "SUCCConfig" })].Properties {
		described[e.Name] = strings.TrimSpace(e.Text())
	}
	assert.Contains(t, described["gravity_units"], described["gravity"])
}

func TestProse(t *testing.T) {
	text := "\n\t\tSee [method run], [SUCCInput] and [Node]: [code]a[0][/code] is [b]first[/b].\n\t\t- One\n\t\t- Two\n" +
		"\t\t[codeblock]\n\t\tfunc f():\n\t\t\treturn [x]\n\t\t[/codeblock]\n\t\tEnd.\n\t"
	assert.Equal(t, "See `run()`, [SUCCInput](#succinput) and `Node`: `a[0]` is **first**.\n\n- One\n- Two\n\n"+
		"```gdscript\nfunc f():\n\treturn [x]\n```\n\nEnd.", prose(text))
}

func FuzzCell(f *testing.F) {
	f.Add("[codeblock]\n\ta | b\n[/codeblock]\n- [member x]\n- [code]")
	f.Fuzz(func(t *testing.T, text string) { assert.NotContains(t, cell(text), "\n") })
}

func TestEveryClassHasAnIcon(t *testing.T) {
	const addon = "../../../addons/SUCC/"
	manifest, err := os.ReadFile(addon + "SUCC.gdextension")
	require.NoError(t, err)
	for _, c := range parsed(t, doc.Pages()) {
		assert.Contains(t, string(manifest), c.Name+` = "icons/`+c.Name+`.svg"`)
		assert.FileExists(t, addon+"icons/"+c.Name+".svg")
	}
}

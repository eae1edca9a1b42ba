package reference

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"succ/extension/internal/config"
	"succ/extension/internal/units"
)

// Markdown returns docs/classes.md.
func Markdown(classes []Class) string {
	// What a new user meets first comes first.
	first := []string{"SUCCVolume", "SUCCInput", "SUCCCamera", "SUCCConfig", "SUCCController"}
	classes = slices.Clone(classes)
	slices.SortStableFunc(classes, func(a, b Class) int { return slices.Index(first, b.Name) - slices.Index(first, a.Name) })

	var page strings.Builder
	page.WriteString("<!-- Written by `go run ./tools/classdoc` from extension/doc/*.xml. Edit those. -->\n\n# Class reference\n\n" +
		"The same text is in the editor: press F1 and search for SUCC.\n")
	table(&page, "", "Class | Inherits | What it is", classes, func(c Class) []string {
		return []string{inline("[" + c.Name + "]"), c.Inherits, cell(c.Brief)}
	})
	for _, c := range classes {
		fmt.Fprintf(&page, "\n## %s\n\n%s\n", c.Name, prose(c.Description))
		properties(&page, c)
		call := func(e Entry) []string { return []string{signature(e), cell(e.Text())} }
		table(&page, "Methods", "Method | Description", c.Methods, call)
		table(&page, "Signals", "Signal | Description", c.Signals, call)
		table(&page, "Constants", "Enum | Constant | Value | Description", c.Constants, func(e Entry) []string {
			return []string{e.Enum, code(e.Name), e.Value, cell(e.Text())}
		})
	}
	return page.String()
}

// properties lists a config's properties in the inspector's groups, and leaves out their twins in engine units.
func properties(page *strings.Builder, c Class) {
	groups, titles := map[string][]Entry{}, []string{"Properties"}
	place := func(e Entry) int {
		if c.Name != "SUCCConfig" {
			return -1
		}
		return config.Index(e.Name)
	}
	for _, e := range slices.SortedStableFunc(slices.Values(c.Properties), func(a, b Entry) int { return place(a) - place(b) }) {
		title := titles[0]
		if index := place(e); index >= 0 {
			title, e.Default = config.Fields[index].Group, withUnit(e.Default, config.Fields[index].Unit)
		}
		if e.Overrides == "" && !strings.HasSuffix(e.Name, config.UnitsSuffix) {
			groups[title], titles = append(groups[title], e), append(titles, title)
		}
	}
	for _, title := range slices.Compact(titles) {
		table(page, title, "Property | Type | Default | Description", groups[title], func(e Entry) []string {
			return []string{code(e.Name), typeName(e.Typed), defaultOf(e, c), cell(e.Text())}
		})
	}
}

func defaultOf(property Entry, c Class) string {
	for _, constant := range c.Constants {
		if c.Name+"."+constant.Enum == property.Enum && constant.Value == property.Default {
			return code(constant.Name)
		}
	}
	switch {
	case property.Setter == "":
		return "read-only"
	case property.Type == "Dictionary":
		// It would stretch the table.
		return ""
	}
	return property.Default
}

func withUnit(value string, unit config.Unit) string {
	metres, err := strconv.ParseFloat(value, 64)
	if err != nil || !unit.Metric() {
		return value
	}
	return fmt.Sprintf("%.4g %s (%.4g %s)", metres, unit.Suffix("m"), metres*units.PerMeter, unit.Suffix("u"))
}

func table[T any](page *strings.Builder, title, head string, rows []T, cells func(T) []string) {
	if len(rows) == 0 {
		return
	}
	if title != "" {
		fmt.Fprintf(page, "\n### %s\n", title)
	}
	fmt.Fprintf(page, "\n| %s |\n|%s\n", head, strings.Repeat("---|", strings.Count(head, "|")+1))
	for _, row := range rows {
		fmt.Fprintf(page, "| %s |\n", strings.Join(cells(row), " | "))
	}
}

func code(text string) string { return "`" + text + "`" }

func typeName(t Typed) string {
	return cmp.Or(t.Enum[strings.LastIndex(t.Enum, ".")+1:], t.Type)
}

func signature(e Entry) string {
	var params []string
	for _, p := range e.Params {
		params = append(params, p.Name+": "+typeName(p))
	}
	text := fmt.Sprintf("%s(%s)", e.Name, strings.Join(params, ", "))
	if e.Return.Type != "" && e.Return.Type != "void" {
		text += " -> " + typeName(e.Return)
	}
	return strings.TrimSpace(code(text) + " " + e.Qualifiers)
}

var (
	codeBlock = regexp.MustCompile(`(?s)\[codeblock[^\]]*\]\n(.*?)\t*\[/codeblock\]`)
	// tag matches a span of code whole, so that brackets within it are left alone.
	tag = regexp.MustCompile(`\[(?:code|kbd)\](.*?)\[/(?:code|kbd)\]|\[(/?\w+)(?: ([\w.@/]+))?\]`)
)

// prose converts a description, in which each line is a paragraph or an item of a list.
func prose(text string) string {
	var parts []string
	blocks := codeBlock.FindAllStringSubmatch(text, -1)
	for i, between := range codeBlock.Split(text, -1) {
		for line := range strings.Lines(between) {
			line = inline(strings.TrimSpace(line))
			if last := len(parts) - 1; last >= 0 && strings.HasPrefix(line, "- ") && strings.HasPrefix(parts[last], "- ") {
				parts[last] += "\n" + line
			} else if line != "" {
				parts = append(parts, line)
			}
		}
		if i < len(blocks) {
			parts = append(parts, "```gdscript\n"+dedent(blocks[i][1])+"```")
		}
	}
	return strings.Join(parts, "\n\n")
}

func dedent(block string) string {
	indent := block[:len(block)-len(strings.TrimLeft(block, "\t"))]
	return strings.ReplaceAll("\n"+block, "\n"+indent, "\n")[1:]
}

func cell(text string) string {
	return strings.NewReplacer("\n\n- ", "<br>- ", "\n\n", " ", "\n", "<br>", "|", `\|`).Replace(prose(text))
}

func inline(line string) string {
	return tag.ReplaceAllStringFunc(line, func(whole string) string {
		match := tag.FindStringSubmatch(whole)
		switch span, name, target := match[1], match[2], match[3]; {
		case name == "":
			return code(span)
		case name == "method":
			return code(target + "()")
		case target != "":
			return code(target)
		case name == "b" || name == "/b":
			return "**"
		case name == "i" || name == "/i":
			return "*"
		case strings.HasPrefix(name, "SUCC"):
			return fmt.Sprintf("[%s](#%s)", name, strings.ToLower(name))
		default:
			return code(name)
		}
	})
}

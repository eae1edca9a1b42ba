// Package reference reads Godot's class reference XML, and writes it as Markdown.
package reference

import "encoding/xml"

// Class is one page of the reference.
type Class struct {
	Name        string  `xml:"name,attr"`
	Inherits    string  `xml:"inherits,attr"`
	Brief       string  `xml:"brief_description"`
	Description string  `xml:"description"`
	Properties  []Entry `xml:"members>member"`
	Methods     []Entry `xml:"methods>method"`
	Signals     []Entry `xml:"signals>signal"`
	Constants   []Entry `xml:"constants>constant"`
}

// Entry is a property, method, signal or constant.
type Entry struct {
	Typed
	Qualifiers string `xml:"qualifiers,attr"`
	Default    string `xml:"default,attr"`
	Value      string `xml:"value,attr"`
	// Overrides names the parent class whose property this one only gives another default.
	Overrides string  `xml:"overrides,attr"`
	Setter    string  `xml:"setter,attr"`
	Return    Typed   `xml:"return"`
	Params    []Typed `xml:"param"`
	// A method or signal has its description in Nested, and the others in Inline.
	Nested string `xml:"description"`
	Inline string `xml:",chardata"`
}

// Typed is a name with its type.
type Typed struct {
	Name string `xml:"name,attr"`
	Type string `xml:"type,attr"`
	Enum string `xml:"enum,attr"`
}

// Text is the entry's description, in Godot's BBCode.
func (e Entry) Text() string { return e.Nested + e.Inline }

// Parse reads pages of XML.
func Parse(pages []string) ([]Class, error) {
	classes := make([]Class, len(pages))
	for i, page := range pages {
		if err := xml.Unmarshal([]byte(page), &classes[i]); err != nil {
			return nil, err
		}
	}
	return classes, nil
}

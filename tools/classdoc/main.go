// Command classdoc writes docs/classes.md from the class reference in extension/doc. Run it from the repository's root.
package main

import (
	"log"
	"os"

	"succ/extension/doc"
	"succ/extension/doc/reference"
)

func main() {
	classes, err := reference.Parse(doc.Pages())
	if err == nil {
		err = os.WriteFile("docs/classes.md", []byte(reference.Markdown(classes)), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// Package addon tests SUCC as its users meet it: copied or unzipped into a new project, imported, played and exported,
// or imported by another Go module.
package addon

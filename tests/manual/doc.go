// Package manual tests the README and docs/: that their samples run and their links lead somewhere.
package manual

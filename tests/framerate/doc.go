// Package framerate tests mouse look and the camera at frame rates other than the tick rate, each in a Godot of its own.
package framerate

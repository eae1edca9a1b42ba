// Package editor tests the addon in the real Godot editor: its help, icons, warnings, gizmo and inspector.
package editor

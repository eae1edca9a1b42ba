package main

import (
	"runtime"

	"succ/extension/internal/level"
)

// memoryStats is SUCCController.get_memory_stats. Godot's own monitors do not see Go's heap.
func memoryStats() map[string]any {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	var shapes int
	withLevel(func() { shapes = level.ConvertedShapes() })
	return map[string]any{"heap_bytes": stats.HeapAlloc, "allocations": stats.Mallocs, "converted_shapes": shapes}
}

package pmove

import (
	"path/filepath"
	"testing"

	"succ/pmove/collide"
)

// BenchmarkStep replays the input of traces: a zigzag on open ground, and a wander through a cluttered arena.
func BenchmarkStep(b *testing.B) {
	worlds := loadWorlds(b, bundledTraces)
	for _, scene := range [][2]string{{"open", "zigzag"}, {"clutter", "wander_1"}} {
		for _, e := range engines {
			b.Run(scene[0]+"/"+folders[e], func(b *testing.B) {
				tr := loadTrace(b, filepath.Join(bundledTraces, folders[e], scene[1]+".json.gz"))
				var commands []Command
				for _, row := range tr.Ticks {
					commands = append(commands, tr.command(row))
				}
				p, world := Defaults(e), collide.NewView(collide.NewWorld(worlds[tr.World]...))
				start := NewState(&p, vec(tr.Feet[0], tr.Feet[1], tr.Feet[2]))
				s, tick := start, 0
				b.ReportAllocs()
				for b.Loop() {
					s, _ = Step(&p, world, s, commands[tick])
					if tick++; tick == len(commands) {
						s, tick = start, 0
					}
				}
			})
		}
	}
}

func BenchmarkSnapshotAndRestore(b *testing.B) {
	s := standing(b, Defaults(Source), floor()).hold(Command{Forward: 1, Yaw: 30}, 1).State
	snapshot := make([]byte, 0, 256)
	b.ReportAllocs()
	for b.Loop() {
		snapshot, _ = s.AppendBinary(snapshot[:0])
		if err := s.UnmarshalBinary(snapshot); err != nil {
			b.Fatal(err)
		}
	}
}

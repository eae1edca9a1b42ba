package mechanics

import (
	"slices"

	"succ/extension/internal/gd"
	"succ/extension/internal/wire"
)

const (
	// signalTicks is how long the state holds a signal, so that a peer which misses some states still hears it.
	signalTicks = 64
	// signalShift is how many ticks a correction may move a signal, and it still be the same one.
	signalShift  = 20
	maxArguments = 4
	maxHeard     = 64
)

// heardSignal is one that has been emitted, or that must not be.
type heardSignal struct {
	source uint8
	name   string
	tick   uint32
	// matched is set once it has been found in the state.
	matched bool
}

func (s *script) announce(args []gd.Variant) {
	signal, ok := s.signalOf(args)
	if !ok {
		s.Complain("announce", "announce() did nothing. To fix it: pass one of this script's own signals, whose name has at most 48 bytes, "+
			"and then up to %d bools, numbers or vectors.", maxArguments)
		return
	}
	if s.owner == nil {
		s.emit(&signal)
		return
	}
	s.owner.review()
	signal.Source = uint8(max(slices.Index(s.owner.all, s), 0))
	signals, room := append(s.owner.game.Signals, signal), wire.MaxSignalBytes
	first := len(signals)
	for ; first > 0 && wire.SignalSize(&signals[first-1]) <= room; first-- {
		room -= wire.SignalSize(&signals[first-1])
	}
	s.owner.game.Signals = signals[first:]
	s.owner.character.Announced()
}

func (s *script) signalOf(args []gd.Variant) (signal wire.Signal, ok bool) {
	const longestName = 48
	if len(args) == 0 || len(args) > 1+maxArguments {
		return signal, false
	}
	name, owner := args[0].SignalName()
	signal.Name, ok = name, owner == s.Object && len(name) <= longestName && s.declares(name)
	for _, arg := range args[1:] {
		signal.Args, ok = append(signal.Args, arg.Plain()), ok && wire.ValueSize(arg.Plain().Type) > 0
	}
	return signal, ok
}

// declares leaves out Godot's own signals, which no peer may have another emit.
func (s *script) declares(signal string) bool {
	source := s.Object.Ask("get_script")
	return source != 0 && source.Call("has_script_signal", gd.Name(signal)) == true
}

// Age makes the signals a tick older.
func (s *Scripts) Age() {
	signals := s.game.Signals
	for i := range signals {
		signals[i].Age++
	}
	for len(signals) > 0 && signals[0].Age > signalTicks {
		signals = signals[1:]
	}
	s.game.Signals = signals
}

// Hush takes the state's signals for heard, as those of a saved game are.
func (s *Scripts) Hush(tick uint32) { s.unheard(tick) }

// Emit emits the state's signals that have not been heard. tick is the state's.
func (s *Scripts) Emit(tick uint32) {
	if len(s.game.Signals) == 0 && len(s.heard) == 0 {
		return
	}
	s.heard = slices.DeleteFunc(s.heard, func(h heardSignal) bool { return distance(h.tick, tick) > signalTicks })
	for _, signal := range s.unheard(tick) {
		s.review()
		// A pawn may have only some of its character's abilities.
		declares := func(each *script) bool { return each.owner == s && each.declares(signal.Name) }
		if source := int(signal.Source); source < len(s.all) && declares(s.all[source]) {
			s.all[source].emit(&signal)
		} else if i := slices.IndexFunc(s.all, declares); i >= 0 {
			s.all[i].emit(&signal)
		}
		s.own.emitAnnounced(&signal)
	}
}

func distance(a, b uint32) uint32 { return min(a-b, b-a) }

// unheard returns the signals that have not been heard, and notes that now they have.
func (s *Scripts) unheard(tick uint32) (signals []wire.Signal) {
	for i := range s.heard {
		s.heard[i].matched = false
	}
	match := func(signal wire.Signal, slack uint32) bool {
		for i := range s.heard {
			h, at := &s.heard[i], tick-uint32(signal.Age)
			if !h.matched && h.source == signal.Source && h.name == signal.Name && distance(h.tick, at) <= slack {
				h.matched, h.tick = true, at
				return true
			}
		}
		return false
	}
	for _, signal := range s.game.Signals {
		if !match(signal, 0) {
			signals = append(signals, signal)
		}
	}
	signals = slices.DeleteFunc(signals, func(signal wire.Signal) bool { return match(signal, signalShift) })
	for _, signal := range signals {
		s.heard = append(s.heard, heardSignal{signal.Source, signal.Name, tick - uint32(signal.Age), true})
	}
	s.heard = s.heard[max(len(s.heard)-maxHeard, 0):]
	return signals
}

func arguments(signal *wire.Signal) []gd.Variant {
	args := make([]gd.Variant, min(len(signal.Args), maxArguments))
	for i := range args {
		args[i] = gd.PlainVariant(signal.Args[i])
	}
	return args
}

func (s *script) emit(signal *wire.Signal) { s.guard.Emit(s.Object, signal.Name, arguments(signal)...) }

func (s *script) emitAnnounced(signal *wire.Signal) {
	if s.guard.Freed {
		return
	}
	defer s.guard.Enter().Leave()
	args := []any{}
	for _, arg := range arguments(signal) {
		args = append(args, arg)
	}
	s.Object.Call("emit_signal", gd.Name("announced"), signal.Name, args)
}

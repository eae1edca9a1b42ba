package mechanics

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math"

	"succ/extension/internal/wire"
)

// maxProperties is how many one script may predict, whatever their size.
const maxProperties = 64

// ErrOtherLayout is why a state does not fit.
var ErrOtherLayout = errors.New("it was made with other abilities, actions or predicted_properties")

func (s *script) setProperties(names []string) {
	if len(names) > maxProperties {
		s.Refuse("predicted_properties", fmt.Sprintf("%d names", len(names)), fmt.Sprintf("list at most %d", maxProperties))
		return
	}
	s.properties = names
	s.changed()
}

// layout leaves out the nodes' names, which Godot makes up anew on each peer if they are not given.
func (s *Scripts) layout() uint32 {
	if len(s.all) == 1 && len(s.own.properties) == 0 {
		return 0
	}
	description := fmt.Appendf(nil, "%q", s.actions)
	for _, each := range s.all {
		description = fmt.Appendf(description, "%q%q", each.action, each.properties)
	}
	return max(crc32.ChecksumIEEE(description), 1)
}

// Layout stands for the lists that two peers must share.
func (s *Scripts) Layout() uint32 {
	s.review()
	return s.game.Layout
}

// Save returns the state of the scripts, as a snapshot holds it.
func (s *Scripts) Save() string {
	if s.review(); s.game.Layout == 0 && len(s.game.Signals) == 0 {
		return ""
	}
	g, room := &s.game, wire.MaxValueBytes
	g.Disabled, g.Values = 0, g.Values[:0]
	for i, each := range s.all {
		if each.disabled {
			g.Disabled |= 1 << (i - 1)
		}
		for _, name := range each.properties {
			if value := each.read(name, room); room > 0 && len(g.Values) < math.MaxUint8 {
				g.Values, room = append(g.Values, value), room-wire.ValueSize(value.Type)
			}
		}
	}
	if s.encoded = g.Append(s.encoded[:0]); string(s.encoded) != s.saved {
		s.saved = string(s.encoded)
	}
	return s.saved
}

// read returns a property, or none if it cannot be saved in that many bytes.
func (s *script) read(name string, room int) wire.Value {
	if s.owner == nil {
		return wire.Value{}
	}
	defer s.guard.Enter().Leave()
	value, exists := s.Object.GetPlain(name)
	fix := ""
	switch size := wire.ValueSize(value.Type); {
	case !exists:
		fix = "declare that variable in the script, or take it off the list"
	case size <= 1:
		fix = "make it a bool, a number, a vector, a Quaternion or a Color"
	case size > room:
		fix = fmt.Sprintf("keep a character's predicted properties within %d bytes, of which a number takes 9 and a Vector3 13", wire.MaxValueBytes)
	default:
		return value
	}
	subject := "predicted " + name
	if value.Type > 0 && wire.ValueSize(value.Type) > room {
		subject = "predicted size"
	}
	s.Complain(subject, "the predicted property %q is not saved. To fix it: %s.", name, fix)
	return wire.Value{}
}

// Check says why a state does not fit. One that has no lists fits any, and leaves the properties alone.
func (s *Scripts) Check(game string) error {
	if layout := wire.LayoutOf(game); layout != 0 && layout != s.Layout() {
		return ErrOtherLayout
	}
	return nil
}

// Load takes the state of a snapshot. If that does not fit, it takes only the signals.
func (s *Scripts) Load(game string) {
	if game == "" {
		s.game.Signals = nil
		return
	}
	// A snapshot's has been read once already.
	g, _ := wire.ReadGame(game)
	if s.game.Signals = g.Signals; g.Layout == 0 || g.Layout != s.Layout() {
		return
	}
	for i, each := range s.all {
		each.disabled = i > 0 && g.Disabled>>(i-1)&1 != 0
		for _, name := range each.properties[:min(len(each.properties), len(g.Values))] {
			each.write(name, g.Values[0])
			g.Values = g.Values[1:]
		}
	}
}

func (s *script) write(name string, value wire.Value) {
	if value.Type != 0 && s.owner != nil {
		defer s.guard.Enter().Leave()
		s.Object.SetPlain(name, value)
	}
}

// Show takes the state of another peer's character, and emits its signals unless it is the first.
func (s *Scripts) Show(game string, tick uint32, first bool) {
	if game != s.shown || first {
		s.shown = game
		s.Load(game)
	}
	if first {
		s.Hush(tick)
	}
	s.Emit(tick)
}

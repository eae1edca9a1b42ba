package main

import (
	"sync"
	"time"

	"succ/extension/internal/gd"
	"succ/extension/internal/wire"
)

// byteErrors rations errors about bytes, which may come from a peer as fast as it can send them.
var byteErrors struct {
	sync.Mutex
	// clear is when all the errors so far will have been paid for.
	clear time.Time
}

// mayReportBytes allows a burst of errors, and then one now and again.
func mayReportBytes() bool {
	const burst, each = 16, time.Minute
	byteErrors.Lock()
	defer byteErrors.Unlock()
	owed := max(time.Until(byteErrors.clear), 0)
	if owed > (burst-1)*each {
		return false
	}
	byteErrors.clear = time.Now().Add(owed + each)
	return true
}

// refuseBytes reports bytes that were given to subject, which belongs to about unless that is null.
func refuseBytes(about gd.Object, subject string, data []byte, err error, fix string) {
	if !mayReportBytes() {
		return
	}
	if about != 0 {
		subject = label(about) + ": " + subject
	}
	gd.Errorf("%s refused a value of %d bytes: %v. To fix it: %s, in the same version of SUCC.", subject, len(data), err, fix)
}

// encoded passes on an encoder's bytes, or none if it failed.
func encoded(data []byte, err error) []byte {
	if err != nil {
		if mayReportBytes() {
			gd.Errorf("SUCC: a state could not be turned into bytes: %v. To fix it: teleport the character.", err)
		}
		return nil
	}
	return data
}

func (c command) toWire() wire.Input {
	return wire.Input{Move: [2]float32{c.move.X, c.move.Y}, Yaw: c.yaw, Pitch: c.pitch, Buttons: c.buttons}
}

func commandFrom(in wire.Input) command {
	return command{move: gd.Vector2{X: in.Move[0], Y: in.Move[1]}, yaw: in.Yaw, pitch: in.Pitch, buttons: in.Buttons}
}

func registerInputBytes(class gd.Class[input]) {
	gd.Get0(class, "to_bytes()", func(in *input) []byte { return in.toWire().Append(nil) })
	gd.Static1(class, "from_bytes(bytes) -> SUCCInput", func(data []byte) gd.Object {
		in, err := wire.ReadInput(data)
		if err != nil {
			refuseBytes(0, "SUCCInput.from_bytes()", data, err, "pass what SUCCInput.to_bytes() gave")
			return 0
		}
		return newInput(commandFrom(in))
	})
}

package report

import (
	"sync"
	"time"

	"succ/extension/internal/gd"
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

// BadBytes reports bytes that were given to subject, which belongs to about unless that is null.
func BadBytes(about gd.Object, subject string, data []byte, err error, fix string) {
	if !mayReportBytes() {
		return
	}
	if about != 0 {
		subject = Label(about) + ": " + subject
	}
	gd.Errorf("%s refused a value of %d bytes: %v. To fix it: %s, in the same version of SUCC.", subject, len(data), err, fix)
}

// Encoded passes on an encoder's bytes, or none if it failed.
func Encoded(data []byte, err error) []byte {
	if err != nil {
		if mayReportBytes() {
			gd.Errorf("SUCC: a state could not be turned into bytes: %v. To fix it: teleport the character.", err)
		}
		return nil
	}
	return data
}

// Package report logs errors about bad input: once, and in words that name the object, the value and the fix.
package report

import (
	"fmt"
	"slices"

	"succ/extension/internal/gd"
)

// What to do about the values that more than one class refuses.
const (
	SpeedFix    = "keep each axis finite and within 100000 engine units a second (2540 m/s at the default scale)"
	PositionFix = "keep it finite and within 1000 km of the origin"
)

// Complaints reports an object's bad input once, however many ticks repeat it, and again only after a good value.
type Complaints struct {
	Object   gd.Object
	standing []string
}

// Complain logs an error about a subject, such as a property.
func (c *Complaints) Complain(subject, format string, args ...any) {
	if !c.Stands(subject) {
		c.standing = append(c.standing, subject)
		gd.Errorf("%s: %s", Label(c.Object), fmt.Sprintf(format, args...))
	}
}

// Stands reports whether the subject has been complained of.
func (c *Complaints) Stands(subject string) bool { return slices.Contains(c.standing, subject) }

// Accept reports whether a value is good, and complains if it is not. fix says what a good one is.
// It allocates, so a tick should test the value itself.
func (c *Complaints) Accept(good bool, subject string, value any, fix string) bool {
	if good {
		c.Withdraw(subject)
	} else {
		c.Refuse(subject, value, fix)
	}
	return good
}

// Refuse complains of a value.
func (c *Complaints) Refuse(subject string, value any, fix string) {
	c.Complain(subject, "%s cannot be %v, so it was left as it was. To fix it: %s.", subject, value, fix)
}

// Withdraw notes that the subject is good again.
func (c *Complaints) Withdraw(subject string) {
	if len(c.standing) > 0 {
		c.standing = slices.DeleteFunc(c.standing, func(s string) bool { return s == subject })
	}
}

// Label names an object so that a user can find it.
func Label(o gd.Object) string {
	var name any = ""
	switch {
	case o == 0:
		return "null"
	case o.Is("Node") && o.Call("is_inside_tree") == true, o.Is("Resource") && o.Call("get_path") != "":
		name = o.Call("get_path")
	case o.Is("Node") || o.Is("Resource"):
		name = o.Call("get_name")
	}
	if name == "" {
		return fmt.Sprint(o.Call("get_class"))
	}
	return fmt.Sprintf("%s %q", o.Call("get_class"), name)
}

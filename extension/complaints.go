package main

import (
	"fmt"
	"slices"

	"succ/extension/internal/gd"
)

// complaints reports bad input once, however many ticks repeat it, and again only after a good value.
type complaints struct{ standing []string }

// complain logs an error about a subject, such as a property, of an object.
func (c *complaints) complain(about gd.Object, subject, format string, args ...any) {
	if !slices.Contains(c.standing, subject) {
		c.standing = append(c.standing, subject)
		gd.Errorf("%s: %s", label(about), fmt.Sprintf(format, args...))
	}
}

// accept reports whether a value is good, and complains if it is not. fix says what a good one is.
// It allocates, so a tick should test the value itself.
func (c *complaints) accept(good bool, about gd.Object, subject string, value any, fix string) bool {
	if good {
		c.settle(subject)
	} else {
		c.refuse(about, subject, value, fix)
	}
	return good
}

func (c *complaints) refuse(about gd.Object, subject string, value any, fix string) {
	c.complain(about, subject, "%s cannot be %v, so it was left as it was. To fix it: %s.", subject, value, fix)
}

// settle notes that the subject is good again.
func (c *complaints) settle(subject string) {
	if len(c.standing) > 0 {
		c.withdraw(subject)
	}
}

func (c *complaints) withdraw(subject string) {
	c.standing = slices.DeleteFunc(c.standing, func(s string) bool { return s == subject })
}

// label names an object so that a user can find it.
func label(o gd.Object) string {
	var name any = ""
	switch {
	case o == 0:
		return "null"
	case o.Is("Node") && o.Call("is_inside_tree") == true:
		name = o.Call("get_path")
	case o.Is("Resource") && o.Call("get_path") != "":
		name = o.Call("get_path")
	case o.Is("Node") || o.Is("Resource"):
		name = o.Call("get_name")
	}
	if name == "" {
		return fmt.Sprint(o.Call("get_class"))
	}
	return fmt.Sprintf("%s %q", o.Call("get_class"), name)
}

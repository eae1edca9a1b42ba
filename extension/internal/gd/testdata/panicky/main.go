// Command panicky is an extension that panics in every kind of callback, with the callback's name as the cause.
package main

import "succ/extension/internal/gd"

// panicky panics in the callbacks that Godot makes unasked only once a script has armed it.
type panicky struct{ armed string }

func (p *panicky) reach(callback string) {
	if p.armed == callback {
		p.armed = ""
		panic(callback)
	}
}

func (p *panicky) Notify(gd.Notification) { p.reach("notification") }
func (p *panicky) Freed()                 { p.reach("free") }

func (p *panicky) AdjustUsage(_ string, usage gd.Usage) gd.Usage {
	p.reach("property list")
	return usage
}

var mainLoop panicky

func register() {
	gd.NewClass("Unbuildable", "Node", func(gd.Object) *int { panic("constructor") })

	class := gd.NewClass("Panicky", "Node", func(gd.Object) *panicky { return new(panicky) })
	gd.Do1(class, "arm(callback)", func(p *panicky, callback string) { p.armed, mainLoop.armed = callback, callback })
	gd.Do1(class, "fail(cause)", func(_ *panicky, cause string) { panic(cause) })
	gd.Do0(class, "dereference_nil()", func(*panicky) { (*panicky)(nil).reach("") })
	gd.Get0(class, "get_object() -> Node", func(*panicky) gd.Object { panic("object result") })
	gd.Get0(class, "get_text()", func(*panicky) string { panic("string result") })
	gd.Get0(class, "get_answer()", func(*panicky) int64 { return 42 })
	gd.Static1(class, "fail_statically(cause)", func(cause string) bool { panic(cause) })
	gd.Property(class, "value", 0, gd.Hint{}, func(*panicky) float64 { panic("getter") }, func(*panicky, float64) { panic("setter") })
	gd.OverrideDo1(class, "_process", func(p *panicky, _ float64) { p.reach("virtual") })
	gd.Do1(class, "watch(node: Node)", func(_ *panicky, node gd.Object) {
		node.Call("connect", "renamed", func(...gd.Variant) { panic("callable") })
	})
	gd.AtExit(func() { panic("exit") })
}

func init() {
	gd.Main(gd.Extension{Register: register, Frame: func() { mainLoop.reach("frame") }})
}

func main() {}

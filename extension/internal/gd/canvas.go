package gd

import "unsafe"

// Alignment is Godot's HorizontalAlignment.
type Alignment int64

// Which point of a text is placed.
const (
	AlignLeft Alignment = iota
	AlignCenter
	AlignRight
)

var (
	canvasRedraw   = bind("CanvasItem", "queue_redraw", 3218959716)
	canvasViewport = bind("CanvasItem", "get_viewport_rect", 1639390495)
	canvasLine     = bind("CanvasItem", "draw_line", 1562330099)
	canvasArc      = bind("CanvasItem", "draw_arc", 4140652635)
	canvasRect     = bind("CanvasItem", "draw_rect", 2773573813)
	canvasStyleBox = bind("CanvasItem", "draw_style_box", 388176283)
	canvasString   = bind("CanvasItem", "draw_string", 719605945)
	canvasSize     = bind("Control", "get_size", 3341600327)
	canvasCamera   = bind("Viewport", "get_camera_3d", 2285090890)
)

// Canvas draws on a Control, during its Draw notification.
type Canvas struct {
	control Object
	// Drawing methods take more arguments than call3 carries.
	values   [11][2]uint64
	pointers [11]uintptr
	count    int
}

// NewCanvas returns the canvas of a Control.
func NewCanvas(control Object) *Canvas { return &Canvas{control: control} }

// push adds arguments for the next draw.
func push[T any](c *Canvas, arguments ...T) {
	for _, argument := range arguments {
		*(*T)(unsafe.Pointer(&c.values[c.count])) = argument
		c.pointers[c.count] = addressOf(&c.values[c.count])
		c.count++
	}
}

func (c *Canvas) draw(m *method) {
	c.count = 0
	methodPtrcall.call(m.address, uintptr(c.control), addressOf(&c.pointers), 0)
}

func (c *Canvas) stroke(m *method, color Color, width float32) {
	const antialiased = true
	push(c, color)
	push(c, float64(width))
	push(c, antialiased)
	c.draw(m)
}

// Redraw is CanvasItem.queue_redraw.
func (c *Canvas) Redraw() { call0[void](canvasRedraw, c.control) }

// Size is Control.get_size.
func (c *Canvas) Size() Vector2 { return call0[Vector2](canvasSize, c.control) }

// ViewportSize is the size of the window or viewport that shows the control.
func (c *Canvas) ViewportSize() Vector2 { return call0[Rect](canvasViewport, c.control).Size }

// Camera is the current Camera3D of that viewport, or null.
func (c *Canvas) Camera() Object {
	return call0[Object](canvasCamera, c.control.NodeViewport())
}

// Line is CanvasItem.draw_line.
func (c *Canvas) Line(from, to Vector2, color Color, width float32) {
	push(c, from, to)
	c.stroke(canvasLine, color, width)
}

// Arc is CanvasItem.draw_arc.
func (c *Canvas) Arc(centre Vector2, radius, from, to float64, points int64, color Color, width float32) {
	push(c, centre)
	push(c, radius, from, to)
	push(c, points)
	c.stroke(canvasArc, color, width)
}

// Fill is CanvasItem.draw_rect.
func (c *Canvas) Fill(area Rect, color Color) {
	const filled, noOutline, antialiased = true, -1.0, false
	push(c, area)
	push(c, color)
	push(c, filled)
	push(c, noOutline)
	push(c, antialiased)
	c.draw(canvasRect)
}

// Box is CanvasItem.draw_style_box.
func (c *Canvas) Box(style Object, area Rect) {
	push(c, style)
	push(c, area)
	c.draw(canvasStyleBox)
}

// Text is CanvasItem.draw_string, with the text's start, middle or end at a point of its baseline.
func (c *Canvas) Text(font Object, at Vector2, s string, align Alignment, size int64, color Color) {
	const room, noJustification, autoDirection, horizontal, autoOversampling = 4096.0, 0, 0, 0, 0.0
	t := newText(s)
	defer t.free()
	push(c, font)
	push(c, Vector2{X: at.X - room/2*float32(align), Y: at.Y})
	push(c, *t)
	push(c, align)
	push(c, room)
	push(c, size)
	push(c, color)
	push[int64](c, noJustification, autoDirection, horizontal)
	push(c, autoOversampling)
	c.draw(canvasString)
}

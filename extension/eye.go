package main

import (
	"succ/extension/internal/gd"
	"succ/extension/internal/units"
)

type eye struct{}

func registerEye(gd.Class[controller]) {}

func registerCamera() {}

func (*eye) snap(*controller)                   {}
func (*eye) displaced(*controller, units.Point) {}
func (*eye) ticked(*controller, float64, bool)  {}

package main

import "succ/extension/internal/gd"

type localInput struct{}

func (*localInput) free() {}

func registerLocalInput(gd.Class[controller]) {}

func (c *controller) notifyLocalInput(gd.Notification) {}

func (c *controller) localCommand() command { return command{yaw: c.yaw, pitch: c.pitch} }

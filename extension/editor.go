package main

import "succ/extension/internal/gd"

type controllerEditor struct{}

func (*controllerEditor) free() {}

func setUpEditor() {}

func registerControllerEditor(gd.Class[controller]) {}

func (c *controller) notifyEditor(gd.Notification) {}

func (c *controller) configReplaced() {}

package main

import "succ/extension/internal/gd"

func registerMoveState() {}

func registerInputBytes(gd.Class[input]) {}

func registerNetworking() {}

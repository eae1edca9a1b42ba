package main

func registerHUD() {}

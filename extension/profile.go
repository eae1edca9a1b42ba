//go:build profile

package main

import (
	"bytes"
	"errors"
	"os"
	"runtime/pprof"

	"github.com/google/pprof/profile"

	"succ/extension/internal/gd"
)

// This file is for `./build.sh profile`: it writes a CPU profile of Godot's whole run to $SUCC_PROFILE.

func init() {
	var recorded bytes.Buffer
	started := pprof.StartCPUProfile(&recorded)
	gd.AtExit(func() {
		pprof.StopCPUProfile()
		if err := errors.Join(started, writeProfile(&recorded)); err != nil {
			gd.Errorf("SUCC: no profile was written: %v.", err)
		}
	})
}

// writeProfile leaves out the addresses and files of the machine that ran it.
func writeProfile(recorded *bytes.Buffer) error {
	p, err := profile.Parse(recorded)
	if err != nil {
		return err
	}
	for _, location := range p.Location {
		location.Mapping, location.Address = nil, 0
	}
	p.Mapping = nil
	var out bytes.Buffer
	return errors.Join(p.Compact().Write(&out), os.WriteFile(os.Getenv("SUCC_PROFILE"), out.Bytes(), 0o644))
}

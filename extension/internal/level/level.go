// Package level presents a Godot physics space as a player.Level.
//
// Godot only says which bodies are near. Their shapes are read from the physics server, converted once and swept in Go.
// Godot announces no change to any of them, so each tick asks twice: one query finds the bodies that are not known yet,
// and a gd.Watch per known body checks that it is as it was. A body of many shapes has too many to watch, so its near
// ones are found by that query, or for a crowd by an index.
//
// Everything here is shared between players, who may tick on different threads: hold Lock.
package level

import (
	"sync"

	"succ/extension/internal/gd"
)

// Lock guards the whole package. Nothing here runs a script, so it is never taken twice.
var Lock sync.Mutex

// With runs f under the Lock. f must not run a script, nor move a node.
func With(f func()) {
	Lock.Lock()
	defer Lock.Unlock()
	f()
}

// level is what the players and volumes in one physics space share.
type level struct {
	space   gd.RID
	members int
	bodies  map[gd.Body]*body
	hulls   map[gd.Body]*Hull
	players []*Surroundings

	// begun is the last moment in which a player has looked at the level.
	begun moment
	// lookedAhead is the last physics tick in which the crowd was surveyed for.
	lookedAhead uint64
	state       gd.SpaceState

	volumes volumeSet
}

var levels = map[gd.RID]*level{}

func join(space gd.RID) *level {
	l := levels[space]
	if l == nil {
		l = &level{space: space, bodies: map[gd.Body]*body{}, hulls: map[gd.Body]*Hull{}}
		levels[space] = l
	}
	l.members++
	return l
}

func (l *level) leave() {
	if l.members--; l.members == 0 {
		delete(levels, l.space)
	}
}

// moment changes with every physics tick and every rendered frame, and on Reread. The level is read at most once in each.
type moment struct{ physics, rendered, reread uint64 }

// begin does what the players share in each moment. It is false while another thread steps the space.
func (l *level) begin(at moment) bool {
	if l.begun != at {
		if !gd.PhysicsAnswers() {
			return false
		}
		if l.state = gd.StateOfSpace(l.space); l.state == 0 {
			return false
		}
		l.begun = at
		canarySpace()
		flushShapes()
		gd.AwaitPhysics(l.space)
		l.lookAhead(at)
	}
	reviewAreas(at)
	l.volumes.refresh(at)
	return true
}

// acquire returns the shared record of a body, for the caller to release.
func (l *level) acquire(rid gd.Body, object gd.ID) *body {
	b := l.bodies[rid]
	if b == nil {
		b = newBody(rid, object)
		b.hull = l.hulls[rid]
		l.bodies[rid] = b
	}
	b.users++
	return b
}

func (l *level) release(b *body) {
	if b.users--; b.users == 0 {
		delete(l.bodies, b.rid)
		b.recycle()
	}
}

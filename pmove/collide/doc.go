// Package collide sweeps an axis-aligned box through a level, as the Quake family of engines does.
// It is pure Go, makes no garbage in steady play, and gives the same bits on every CPU.
//
//   - Make shapes with [NewBox], [NewHull], [NewBrush], [NewMesh], [NewLazyMesh], [NewHeightMap],
//     [NewSphere], [NewCapsule], [NewCylinder] and [NewHalfSpace].
//   - Place each as a [Body]. Put bodies that never change in a [World], or supply them from a [Source] of your own
//     and call [View.Refresh] when they change. A [LazySource] finds its bodies as the queries need them.
//   - Give each player a [View], and ask it to [View.Sweep], [View.Overlap] and [View.Free].
//
// Queries are in engine units, with Z up. A Source may use any other space: see [View.SetFrame].
//
// # The sweep
//
// Each convex piece is a list of planes: its bounds, its faces, and bevels along its edges. Pushed out by the box,
// they enclose exactly the places where the box cannot be. A sweep stops one gap short of the last plane that it enters.
// A box that exactly touches a piece is inside it. Ties go to the lower [Surface] ID, then to the earlier piece.
//
// # Where it departs from the originals
//
// The originals' rule gives false hits: near an edge the gap can report a plane that the box would never reach, and
// rounding can make a slanted face block a box that runs along it. A brush that is not transformed keeps them all,
// so that it matches the originals bit for bit. Any other piece reports the plane that the box really meets, and lifts
// a box clear of a face that it only grazes. There is one exception: a piece whose bounds lie on a grid of 1/8 unit
// keeps the false hits that are too glancing to slow a player, and with [Sweep.KeepStops] the others too.
// Coordinates within 1/2048 of that grid are put on it, which undoes the rounding of a level stored in metres.
//
// A compiled map has no seams, and a level of loose pieces does. A hit on a plane that lies hidden under a flush
// neighbour is reported as a hit on the surface, or not at all, and the box is lifted over lips of up to 1/16.
package collide

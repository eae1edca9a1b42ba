package collide

import (
	"fmt"
	"math"
)

// blockSide is the side, in cells, of the square of a height map that makes one patch.
const blockSide = 2

type heightMap struct {
	heights      []float32
	width, depth int
	corner       Vec3 // where sample (0, 0) is
}

// NewHeightMap makes a two-sided Shape of width × depth heights, row by row, as Godot's HeightMapShape3D has them:
// Y is up, samples are 1 apart, and the grid is centred. A height that is NaN or beyond ±1e9 makes a hole.
//
// The Shape borrows heights: they must not change while it is in use.
func NewHeightMap(heights []float32, width, depth int) (Shape, error) {
	if width < 2 || depth < 2 || len(heights)%width != 0 || len(heights)/width != depth {
		return nil, fmt.Errorf("height map is %d by %d with %d heights: it needs at least 2 by 2, and one height for each",
			width, depth, len(heights))
	}
	return &heightMap{heights, width, depth, Vec3{float32(1 - width), 0, float32(1 - depth)}.Scale(0.5)}, nil
}

func (h *heightMap) bounds() Bounds {
	low := Vec3{h.corner.X, -worldLimit, h.corner.Z}
	return Box{low, low.neg()}.wide()
}

func (h *heightMap) twoSided() bool { return true }

func isGround(height float32) bool { return height >= -worldLimit && height <= worldLimit }

// cellRange returns the first cell of the first block that touches [low, high], and the last cell that does.
func cellRange(low, high, corner float32, samples int) (first, last int) {
	from := max(math.Ceil(float64(low)-float64(corner))-1, 0)
	to := min(math.Floor(float64(high)-float64(corner)), float64(samples-2))
	if from <= to {
		return int(from) / blockSide * blockSide, int(to)
	}
	return 0, -1
}

func (h *heightMap) sample(x, z int) Vec3 {
	return Vec3{h.corner.X + float32(x), h.heights[z*h.width+x], h.corner.Z + float32(z)}
}

// blockEnd returns the last sample of the block that starts at (x, z).
func (h *heightMap) blockEnd(x, z int) (endX, endZ int) {
	return min(x+blockSide, h.width-1), min(z+blockSide, h.depth-1)
}

func (h *heightMap) patches(region Box, into []patch) []patch {
	firstX, lastX := cellRange(region.Min.X, region.Max.X, h.corner.X, h.width)
	firstZ, lastZ := cellRange(region.Min.Z, region.Max.Z, h.corner.Z, h.depth)
	for z := firstZ; z <= lastZ; z += blockSide {
		for x := firstX; x <= lastX; x += blockSide {
			endX, endZ := h.blockEnd(x, z)
			box := Box{h.sample(x, z), h.sample(endX, endZ)}
			box.Min.Y, box.Max.Y = nowhere.Min.Y, nowhere.Max.Y
			for row := z * h.width; row <= endZ*h.width; row += h.width {
				for _, height := range h.heights[row+x : row+endX+1] {
					if isGround(height) {
						box.Min.Y, box.Max.Y = min(box.Min.Y, height), max(box.Max.Y, height)
					}
				}
			}
			if box.touches(&region) {
				into = append(into, patch{box: box, id: z*h.width + x})
			}
		}
	}
	return into
}

func (h *heightMap) triangles(id int, spare *[3 * patchSize]Vec3) []Vec3 {
	firstX, firstZ := id%h.width, id/h.width
	endX, endZ := h.blockEnd(firstX, firstZ)
	vertices := spare[:0]
	for z := firstZ; z < endZ; z++ {
		for x := firstX; x < endX; x++ {
			right, down := h.sample(x+1, z), h.sample(x, z+1)
			vertices = append(vertices, h.sample(x, z), right, down, right, h.sample(x+1, z+1), down)
		}
	}
	return vertices
}

package collide

import (
	"math/bits"
	"slices"
)

const branching = 8

// tree is a bounding volume hierarchy with no pointers: box i of a level holds boxes 8i to 8i+7 of the level below.
// Its leaves lie along a Morton curve, which takes a few linear passes to build.
type tree struct {
	levels [][]Box // leaves first
	items  []int32 // each leaf's index as it was given
	whole  Box
}

func newTree(boxes []Box) tree {
	t := tree{items: curveOrder(boxes)}
	level := make([]Box, len(boxes))
	for i, item := range t.items {
		level[i] = boxes[item]
	}
	t.levels = append(t.levels, level)
	for len(level) > branching {
		parents := make([]Box, 0, (len(level)+branching-1)/branching)
		for children := range slices.Chunk(level, branching) {
			parents = append(parents, unionOf(children))
		}
		level = parents
		t.levels = append(t.levels, level)
	}
	t.whole = unionOf(level)
	return t
}

func unionOf(boxes []Box) Box {
	all := nowhere
	for i := range boxes {
		all.Min, all.Max = all.Min.lower(boxes[i].Min), all.Max.upper(boxes[i].Max)
	}
	return all
}

// visit reports each leaf that touches region.
func (t *tree) visit(region *Box, found func(item int, box *Box)) {
	t.descend(len(t.levels)-1, 0, region, found)
}

func (t *tree) descend(depth, first int, region *Box, found func(int, *Box)) {
	level := t.levels[depth]
	level = level[first:min(first+branching, len(level))]
	for i := range level {
		switch box := &level[i]; {
		case !box.touches(region):
		case depth == 0:
			found(int(t.items[first+i]), box)
		default:
			t.descend(depth-1, (first+i)*branching, region, found)
		}
	}
}

// curveOrder sorts boxes by size class, so that a huge one does not swell the parents of small ones, then by place.
func curveOrder(boxes []Box) []int32 {
	const axisBits, classBits, indexBits = 10, 2, 32
	span := nowhere
	for i := range boxes {
		centre := boxes[i].centre()
		span.Min, span.Max = span.Min.lower(centre), span.Max.upper(centre)
	}
	extent := max(span.size().largest(), 1e-20)
	scale := (1<<axisBits - 1) / extent
	keys := make([]uint64, len(boxes))
	for i := range boxes {
		cell := boxes[i].centre().Sub(span.Min).Scale(scale)
		cells := uint(min(max(0, boxes[i].size().largest()*scale), 1<<axisBits-1))
		class := uint64(max(0, bits.Len(cells)-3) / 2)
		key := class<<(3*axisBits) | interleave(cell.X) | interleave(cell.Y)<<1 | interleave(cell.Z)<<2
		keys[i] = key<<indexBits | uint64(i)
	}
	order := make([]int32, len(boxes))
	for i, key := range radixSort(keys, indexBits, 3*axisBits+classBits) {
		order[i] = int32(uint32(key))
	}
	return order
}

// interleave moves the ten bits of a cell number to every third place.
func interleave(cell float32) uint64 {
	x := uint64(int32(cell)) & 0x3ff
	x = (x | x<<16) & 0x30000ff
	x = (x | x<<8) & 0x300f00f
	x = (x | x<<4) & 0x30c30c3
	return (x | x<<2) & 0x9249249
}

func radixSort(keys []uint64, lowBit, bitCount int) []uint64 {
	const digitBits = 11
	const digits = 1 << digitBits
	if len(keys) < digits/8 {
		slices.Sort(keys)
		return keys
	}
	sorted := make([]uint64, len(keys))
	for shift := lowBit; shift < lowBit+bitCount; shift += digitBits {
		var next [digits]int32
		for _, key := range keys {
			next[key>>shift%digits]++
		}
		total := int32(0)
		for digit, count := range next {
			next[digit], total = total, total+count
		}
		for _, key := range keys {
			digit := key >> shift % digits
			sorted[next[digit]] = key
			next[digit]++
		}
		keys, sorted = sorted, keys
	}
	return keys
}

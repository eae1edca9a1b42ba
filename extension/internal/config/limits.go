package config

import (
	"fmt"
	"math"
	"sort"
	"strconv"
	"strings"

	"succ/extension/internal/units"
)

// maxValue bounds a property that nothing else does, such as the height of a jump with no gravity.
const maxValue = 1e9

// limits returns the least and the greatest value that a property takes, the others being as they are.
// They are searched for, so that pmove alone holds the numbers, and since a jump's limit depends on gravity.
func (c Config) limits(index int) (low, high float64) {
	// Floats that are not negative are in the order of their bits.
	takes := func(bits int) bool {
		_, ok := c.with(index, math.Float64frombits(uint64(bits)))
		return ok
	}
	current, end := int(math.Float64bits(math.Abs(c.values[index]))), int(math.Float64bits(math.Inf(1)))
	first := sort.Search(current, takes)
	last := current + sort.Search(end-current, func(step int) bool { return !takes(current + step) }) - 1
	return math.Float64frombits(uint64(first)), math.Float64frombits(uint64(last))
}

// rangeError says which values a property takes. It works that out only when it is read.
type rangeError struct {
	config Config
	index  int
}

func (e rangeError) Error() string {
	low, high := e.config.limits(e.index)
	unit := Fields[e.index].Unit
	span := func(scale float64, length string) string {
		return strings.TrimSpace(fmt.Sprintf("%s to %s %s", brief(low*scale, math.Ceil), brief(high*scale, math.Floor), unit.Suffix(length)))
	}
	if unit.Metric() {
		return fmt.Sprintf("use %s, which is %s", span(1, "m"), span(units.PerMeter, "u"))
	}
	return "use " + span(1, "")
}

// brief rounds to four digits, in the direction that keeps a limit within its range.
func brief(x float64, round func(float64) float64) string {
	if x == 0 {
		return "0"
	}
	// Rounding to float32 lets a little more in than a limit says, and that little is dropped first.
	scale := math.Pow(10, 3-math.Floor(math.Log10(x)))
	digits, _ := strconv.ParseFloat(strconv.FormatFloat(x*scale, 'f', 3, 64), 64)
	return strconv.FormatFloat(round(digits)/scale, 'f', -1, 32)
}

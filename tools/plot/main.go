// Plot draws docs/images/speed.png, and prints the tick-rate table of docs/accuracy.md. From the repository's root:
//
//	go run -C tools/plot .
//
// It is a module of its own so that users of pmove do not depend on the plotting library.
package main

import (
	"fmt"
	"image/color"
	"log"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"

	"succ/pmove"
)

var presets = []struct {
	name   string
	params pmove.Params
	dt     float64 // the tick that it is usually played at
	color  color.RGBA
}{
	{"netquake", pmove.Defaults(pmove.NetQuake), 1.0 / 72, color.RGBA{0x8c, 0x56, 0x4b, 0xff}},
	{"quake", pmove.Defaults(pmove.QuakeWorld), 0.013, color.RGBA{0xd6, 0x27, 0x28, 0xff}},
	{"quake2", pmove.Defaults(pmove.Quake2), 0.011, color.RGBA{0x2c, 0xa0, 0x2c, 0xff}},
	{"quake3", pmove.Defaults(pmove.Quake3), 0.008, color.RGBA{0x94, 0x67, 0xbd, 0xff}},
	{"goldsrc", pmove.Defaults(pmove.GoldSrc), 0.01, color.RGBA{0xff, 0x7f, 0x0e, 0xff}},
	{"source", pmove.Defaults(pmove.Source), 0.015, color.RGBA{0x1f, 0x77, 0xb4, 0xff}},
	{"cstrike", pmove.Defaults(pmove.CStrike), 0.01, color.RGBA{0xbc, 0xbd, 0x22, 0xff}},
	{"cpm", pmove.Defaults(pmove.CPM), 0.008, color.RGBA{0xe3, 0x77, 0xc2, 0xff}},
	{"surf", pmove.Surf(), 0.015, color.RGBA{0x17, 0xbe, 0xcf, 0xff}},
	{"bhop", pmove.Bhop(), 0.01, color.RGBA{0x44, 0x44, 0x44, 0xff}},
}

func every(step float64) plot.TickerFunc {
	return func(_, last float64) (ticks []plot.Tick) {
		for value := 0.0; value <= last; value += step {
			ticks = append(ticks, plot.Tick{Value: value, Label: fmt.Sprint(value)})
		}
		return ticks
	}
}

func main() {
	chart := plot.New()
	chart.Title.Text = "One second of running, then best-angle strafe hops"
	chart.X.Label.Text, chart.Y.Label.Text = "seconds", "units a second"
	chart.Legend.Top, chart.Legend.Left, chart.Legend.XOffs = true, true, 10
	chart.Legend.Padding = 3
	chart.X.Tick.Marker, chart.Y.Tick.Marker = every(1), every(200)
	chart.X.Max, chart.Y.Max = runUp+hopping+0.1, 1150
	chart.Add(plotter.NewGrid())

	fmt.Println("| Preset | Classic tick | Top speed: classic | 60 Hz | 120 Hz | Jump: classic | 60 Hz | 120 Hz |")
	fmt.Println("|---|---|---|---|---|---|---|---|")
	for _, preset := range presets {
		line, err := plotter.NewLine(strafe(&preset.params, preset.dt))
		if err != nil {
			log.Fatal(err)
		}
		line.Color, line.Width = preset.color, 1.5
		chart.Add(line)
		chart.Legend.Add(fmt.Sprintf("%s, %.3g ms", preset.name, 1000*preset.dt), line)

		var speeds, jumps string
		for _, dt := range []float64{preset.dt, 1.0 / 60, 1.0 / 120} {
			_, _, _, top := plotter.XYRange(strafe(&preset.params, dt))
			speeds += fmt.Sprintf(" %.0f |", top)
			jumps += fmt.Sprintf(" %.1f |", jumpHeight(&preset.params, dt))
		}
		fmt.Printf("| %s | %.3g ms |%s%s\n", preset.name, 1000*preset.dt, speeds, jumps)
	}
	if err := chart.Save(9*vg.Inch, 5*vg.Inch, "../../docs/images/speed.png"); err != nil {
		log.Fatal(err)
	}
}

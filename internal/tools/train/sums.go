package main

import (
	"image"
	"math"
	"math/rand/v2"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/internal/tools/synth"
)

// corner is the top left of a cell, with its sum or 0, and where in the patch that is.
type corner struct {
	*cell.Patch
	sum int
	at  raster.Point
}

func drawCorners(fonts []synth.Family, sheets int) (corners []corner) {
	rng := rand.New(rand.NewPCG(4, 4))
	for seed := range uint64(sheets) {
		p, opts := nonsense(rng, true), synth.SheetOptions{Fonts: fonts}
		if seed%5 < 2 { // tiny, blurred sums are the hardest
			opts.Medium = synth.Scan
		}
		if lot := rng.IntN(20); lot < 3 {
			opts.Bounding = []synth.Bounding{synth.Coloured, synth.Coloured, synth.Walled}[lot]
		}
		for i := range p.Rules { // the corner of an outline is no sum
			if rng.IntN(8) == 0 {
				p.Rules[i].Value = 0
			}
		}
		drawn := synth.DrawSheet(seed, p, opts)
		sheet := cell.NewSheet(drawn.Image, drawn.Grid, cell.Plain)
		for c := range p.Cells().All() {
			if sum := drawn.Sums[c]; sum.Value > 0 || rng.IntN(4) > 0 {
				corners = append(corners, corner{new(sheet.Corner(c)), sum.Value, cell.InCorner(sum.At)})
			}
		}
	}
	return corners
}

// window is a corner, and the middle of the part that the net is shown.
type window struct {
	corner
	middle raster.Point
}

// windowOn mostly chooses the sum. Other windows keep to where sums and outlines are.
func windowOn(rng *rand.Rand, c corner) window {
	const first, span = cell.SumWindow/2 - cell.SumMargin, cell.SumSide - cell.SumWindow
	near := func(reach float64) window {
		return window{c, c.at.Plus(raster.Point{X: 2*rng.Float64() - 1, Y: 2*rng.Float64() - 1}.Times(reach))}
	}
	switch lot := rng.IntN(16); {
	case c.sum == 0 || lot == 0:
		anywhere := func() float64 { return first + span*min(rng.Float64(), 1.3*rng.Float64()) }
		return window{c, raster.Point{X: anywhere(), Y: anywhere()}}
	case lot < 4:
		return near(9)
	}
	return near(2.3)
}

// sumExercise lets the net see the sum or nothing, where the window is a little beside it.
func sumExercise(rng *rand.Rand, e window, input []float32) func([]float32) float64 {
	const half, on, beside = cell.SumWindow / 2, 2.5, 4.5
	patch, moved := stretched(rng, e.Patch, []spot{{At: e.at}, {At: e.middle}})
	at, from := moved[0].At, image.Pt(int(math.Round(moved[1].At.X))-half, int(math.Round(moved[1].At.Y))-half)
	patch.FeedSquare(input, from, cell.SumWindow)
	bow, gain := 1.4*(rng.Float32()-0.5), 1.1-0.4*rng.Float32()*rng.Float32()
	for i, v := range input {
		input[i] = gain * (v + bow*v*(1-v))
	}
	ones, tens := e.sum%10, setOf(e.sum/10)
	switch off := max(math.Abs(at.X-half-float64(from.X)), math.Abs(at.Y-half-float64(from.Y))); {
	case e.sum == 0 || off > beside:
		ones, tens = unknown, setOf(cell.NoSum)
	case off > on:
		tens |= setOf(cell.NoSum)
	}
	return func(scores []float32) float64 {
		return grade(scores[:cell.Ones], ones, 1) + gradeAmong(scores[cell.Ones:], tens, 1)
	}
}

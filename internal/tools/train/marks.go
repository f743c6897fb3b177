package main

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/raster"
)

// markLesson returns a lesson that comes back to the sharp cells that went wrong lately. Most marks
// are easy, and those on a disc or at a tile's edge would else be seen too seldom.
func (d *dataset) markLesson() lesson {
	var failed []*example
	return func(rng *rand.Rand, input []float32) func([]float32) float64 {
		e, again := &d.Marked[rng.IntN(len(d.Marked))], len(failed) > 2000 && rng.IntN(10) < 3
		if again {
			e = failed[len(failed)-1-rng.IntN(min(len(failed), 8000))]
		}
		patch, marks := cell.Patch(e.Patch), e.Spots
		if rng.IntN(4) != 0 {
			patch, marks = stretched(rng, &patch, marks)
		}
		right := answersAtSpots(marks, feedVaried(rng, &patch, input, 2))
		return func(scores []float32) (loss float64) {
			for i, classes := range right {
				place := scores[i*cell.Scores:][:cell.Scores]
				clear(place[cell.MarkClasses:])
				loss += gradeAmong(place[:cell.MarkClasses], classes, 0.2)
			}
			if e.Sharp && !again && loss > 0.7 {
				failed = append(failed, e)
			}
			return loss
		}
	}
}

// answersAtSpots returns what the mark net may say at each spot. Beside a mark, that is its digit
// or nothing. If any answer went there, the net would see digits that nobody wrote.
func answersAtSpots(marks []spot, shift image.Point) (right [cell.Spots * cell.Spots]classSet) {
	for i := range right {
		var at, beside classSet
		for _, s := range marks {
			x, y := (s.At.X+float64(shift.X))/4, (s.At.Y+float64(shift.Y))/4
			switch off := max(math.Abs(float64(i%cell.Spots)+0.5-x), math.Abs(float64(i/cell.Spots)+0.5-y)); {
			case off <= 0.62:
				at |= setOf(int(s.Digit))
			case off < 1.1:
				beside |= setOf(int(s.Digit))
			}
		}
		right[i] = cmp.Or(at, beside|setOf(0))
	}
	return right
}

// stretched returns a cell and its marks in a slightly other size and slant. Without it the net
// learns its examples by heart, and is sure of the wrong digit in a font that is new to it.
func stretched(rng *rand.Rand, p *cell.Patch, marks []spot) (out cell.Patch, moved []spot) {
	const middle = cell.Side / 2
	vary := func(reach float64) float64 { return reach * (2*rng.Float64() - 1) }
	across, down, slant := 1+vary(0.1), 1+vary(0.1), vary(0.06)
	by := raster.Point{X: vary(1), Y: vary(1)}
	between := func(at float64) (index int, share float64) {
		at = min(max(at-0.5, 0), cell.Side-1.001)
		return int(at), at - math.Floor(at)
	}
	for y := range cell.Side {
		fromY := (float64(y) + 0.5 - middle - by.Y) / down
		row, below := between(fromY + middle)
		for x := range cell.Side {
			column, right := between((float64(x)+0.5-middle-by.X-slant*fromY)/across + middle)
			mixed := func(i int) float64 { return float64(p[i])*(1-right) + float64(p[i+1])*right }
			out[y*cell.Side+x] = uint8(mixed(row*cell.Side+column)*(1-below) + mixed((row+1)*cell.Side+column)*below)
		}
	}
	moved = slices.Clone(marks)
	for i, s := range marks {
		x, y := s.At.X-middle, s.At.Y-middle
		moved[i].At = raster.Point{X: middle + x*across + slant*y, Y: middle + y*down}.Plus(by)
	}
	return out, moved
}

package main

import (
	"cmp"
	"image"
	"log"
	"math"
	"math/rand/v2"

	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/internal/scan/tile"
	"example.com/sudokubot/internal/tools/synth"
)

// padCell is a labelled tile.
type padCell struct {
	*tile.Tile
	synth.PadCell
}

// padStream keeps some thousand tiles, and replaces the oldest as they are used. So no net sees
// one often enough to learn it by heart, and memory stays small.
type padStream struct {
	opts synth.PadOptions
	// uses is how often a tile is picked, on average.
	uses         int
	cells        []padCell
	drawn, picks int
}

func (s *padStream) pick(rng *rand.Rand) padCell {
	const kept = 12000
	for s.picks++; s.drawn < kept+s.picks/s.uses; {
		pad := synth.DrawPad(rng.Uint64(), s.opts)
		sheet := tile.NewSheet(pad.Image, pad.Corners)
		for i, truth := range pad.Cells {
			s.cells = append(s.cells, padCell{sheet.Cut(i/s.opts.Side, i%s.opts.Side), truth})
		}
		s.drawn += len(pad.Cells)
		s.cells = s.cells[max(0, len(s.cells)-kept):]
	}
	return s.cells[rng.IntN(len(s.cells))]
}

// exercise is a square of a tile, and the classes that are right for it.
type exercise struct {
	*tile.Tile
	corner image.Point
	right  classSet
}

// persistent returns a lesson that comes back to what went wrong lately, as most exercises are easy.
func persistent(side, step int, next func(*rand.Rand) exercise) lesson {
	const remembered = 3000
	var failed []exercise
	return func(rng *rand.Rand, input []float32) func([]float32) float64 {
		e, again := next(rng), len(failed) == remembered && rng.IntN(5) == 0
		if again {
			e = failed[rng.IntN(remembered)]
		}
		e.Feed(input, e.corner, side, step)
		recolour(rng, input)
		return func(scores []float32) float64 {
			clear(scores[tile.Classes:])
			loss := gradeAmong(scores[:tile.Classes], e.right, 1)
			if !again && loss > 0.5 {
				failed = append(failed[max(0, len(failed)+1-remembered):], e)
			}
			if again {
				return 0
			}
			return loss
		}
	}
}

// recolour varies the contrast and the strength of the colours.
func recolour(rng *rand.Rand, input []float32) {
	bright, colour, lift := 0.75+0.45*rng.Float32(), 0.7+0.5*rng.Float32(), 0.2*(rng.Float32()-0.5)
	for i := 0; i < len(input); i += 3 {
		input[i], input[i+1], input[i+2] = input[i]*bright+lift, input[i+1]*colour, input[i+2]*colour
	}
}

func entryLesson(fonts []synth.Family) lesson {
	opts := synth.PadOptions{Fonts: fonts, Side: 4, Pitch: [2]float64{26, 64}, Filled: 0.62, Marked: 0.2}
	stream := padStream{opts: opts, uses: 8}
	return persistent(tile.EntrySide, tile.EntryStep, func(rng *rand.Rand) exercise {
		c := stream.pick(rng)
		class := int(c.Digit)
		switch {
		case c.Zero:
			class = tile.Zero
		case len(c.Marks) > 0:
			class = tile.Marked
		}
		shift := func() int { return tile.EntryCorner + rng.IntN(4) - rng.IntN(4) }
		return exercise{c.Tile, image.Pt(shift(), shift()), setOf(class)}
	})
}

func spotLesson(fonts []synth.Family) lesson {
	opts := synth.PadOptions{Fonts: fonts, Side: 4, Pitch: [2]float64{44, 100}, Marked: 0.9}
	stream := padStream{opts: opts, uses: 40}
	return persistent(tile.Window, 1, func(rng *rand.Rand) exercise {
		const last = tile.Side - tile.Window
		c := stream.pick(rng)
		corner := image.Pt(rng.IntN(last+1), rng.IntN(last+1))
		if len(c.Marks) > 0 && rng.IntN(4) != 0 {
			mark, reach := cornerAround(c.Marks[rng.IntN(len(c.Marks))]), []float64{2.5, 2.5, 8}[rng.IntN(3)]
			near := func(v float64) int { return min(max(int(math.Round(v+reach*(2*rng.Float64()-1))), 0), last) }
			corner = image.Pt(near(mark.X), near(mark.Y))
		}
		return exercise{c.Tile, corner, answersAt(corner, c.Marks)}
	})
}

// cornerAround returns the corner of the window that has a mark in its middle.
func cornerAround(mark synth.PadMark) raster.Point {
	const shift = tile.Margin - tile.Window/2
	return mark.At.Times(tile.Cell).Plus(raster.Point{X: shift, Y: shift})
}

// answersAt returns what the spot net may say of a window. Beside a mark, that is its digit or nothing.
func answersAt(corner image.Point, marks []synth.PadMark) classSet {
	var at, beside classSet
	for _, mark := range marks {
		p := cornerAround(mark)
		switch off := max(math.Abs(p.X-float64(corner.X)), math.Abs(p.Y-float64(corner.Y))); {
		case off <= 2.5:
			at |= setOf(int(mark.Digit))
		case off < 4.8:
			beside |= setOf(int(mark.Digit))
		}
	}
	return cmp.Or(at, beside|setOf(tile.Blank))
}

// progressCourses are those of the nets that read a player's progress over a known puzzle.
func progressCourses(fontFolder string, entrySteps, spotSteps int) []course {
	fonts, err := synth.LoadPadFonts(fontFolder)
	if err != nil {
		log.Fatal(err)
	}
	return []course{
		{name: "entries", net: tile.EntryNet(), steps: entrySteps, batch: 32, lesson: entryLesson(fonts)},
		{name: "spots", net: tile.SpotNet(tile.Window), steps: spotSteps, batch: 64, lesson: spotLesson(fonts)},
	}
}

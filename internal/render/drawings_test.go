package render

import (
	"image"
	"image/color"
	"testing"

	"example.com/sudokubot/solver/scene"
)

const black scene.Colour = 0x000000ff

func square(at scene.Point, fill scene.Colour) scene.Drawing {
	return scene.Drawing{Over: true, Shape: &scene.Shape{Centre: at, Width: 1, Height: 1, Fill: fill}}
}

func textAt(at scene.Point, text string) scene.Drawing {
	return scene.Drawing{Over: true, Text: &scene.Text{Centre: at, Label: scene.Label{Text: text, Size: 0.5}}}
}

func TestDigitsMarksAndLabelsStandOutFromABlackDrawing(t *testing.T) {
	s := usualScene(4)
	s.Givens, s.Entries = []scene.Digit{0: 1, 15: 0}, []scene.Digit{1: 2, 15: 0}
	s.Candidates = []scene.Digits{2: 0b1100, 15: 0}
	for column := range 4 {
		s.Drawings = append(s.Drawings, square(xy(float64(column)+0.5, 0.5), black))
	}
	s.Drawings = append(s.Drawings, textAt(xy(3.5, 0.5), "7"))
	img, l := drawn(t, "on-black", s), layoutOf(&s)
	for cell := range scene.Cell(4) {
		if rim := pixels(img, l.cellArea(cell).Inset(4), paper); rim < 100 {
			t.Errorf("cell %d has a rim of %d pixels", cell, rim)
		}
	}
}

func TestAHighlightShowsOnADrawingThatFillsItsCell(t *testing.T) {
	s := usualScene(4)
	s.Drawings = []scene.Drawing{square(xy(0.5, 0.5), white)}
	s.Highlights = []scene.Highlight{{Role: scene.Focus, Cells: []scene.Cell{0}}}
	l := layoutOf(&s)
	if pixels(drawn(t, "tinted", s), l.cellArea(0), focusTint) < cellSize*cellSize/2 {
		t.Error("the drawing hides the highlight")
	}
}

func TestADashedLineHasItsGaps(t *testing.T) {
	s := usualScene(4)
	line := scene.Line{Points: []scene.Point{xy(0, 0.5), xy(2.5, 0.5), xy(2.5, 2)}, Colour: black, Width: 0.1}
	line.Dashes, line.DashOffset = []float64{1, 1}, 0.75
	s.Drawings = []scene.Drawing{{Line: &line}}
	img, l := drawn(t, "dashes", s), layoutOf(&s)
	for at, want := range map[scene.Point]color.RGBA{
		xy(0.15, 0.5): inkOf(black), xy(0.7, 0.5): paper, xy(1.7, 0.5): inkOf(black),
		xy(2.5, 0.7): paper, xy(2.5, 1.5): inkOf(black),
	} {
		pixel := l.at(at).pixel()
		if got := color.RGBAModel.Convert(img.At(pixel.X, pixel.Y)); got != want {
			t.Errorf("at %v: %v", at, got)
		}
	}
}

func TestFogLeavesWhatIsInSight(t *testing.T) {
	const red = 0xff0000ff
	s := usualScene(4)
	s.Drawings = []scene.Drawing{square(xy(0.5, 0.5), red), square(xy(1.5, 0.5), red), {Fog: []scene.Cell{0, 1}}}
	s.Drawings[1].InSight = true
	img, l := drawn(t, "in-sight", s), layoutOf(&s)
	hidden, shown := pixels(img, l.cellArea(0), inkOf(red)), pixels(img, l.cellArea(1), inkOf(red))
	if hidden > 0 || shown == 0 {
		t.Errorf("%d pixels of the hidden square show, and %d of the other", hidden, shown)
	}
}

func TestSignsThatTheFontLacksAreFound(t *testing.T) {
	for text, want := range map[string]bool{"12\n>ä≥π": false, "🐀": true, "♞": true, "⬆\ufe0f": false} {
		if got := LacksSigns([]scene.Drawing{textAt(xy(1, 1), text)}); got != want {
			t.Errorf("%q: %v", text, got)
		}
	}
	for sign := range lookalikes {
		if LacksSigns([]scene.Drawing{textAt(xy(1, 1), string(sign))}) {
			t.Errorf("the font also lacks what stands in for %c", sign)
		}
	}
}

func TestCoordinatesKeepClearOfOutsideClues(t *testing.T) {
	s := usualScene(4)
	s.Drawings = []scene.Drawing{textAt(xy(-0.5, 0.5), "12")}
	img := drawn(t, "outside", s)
	if n := pixels(img, image.Rect(0, 0, margin+10, img.Bounds().Dy()), givenInk); n > 0 {
		t.Errorf("%d pixels of the clue are next to the coordinates", n)
	}
}

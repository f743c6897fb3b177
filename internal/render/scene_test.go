package render

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

var keep = flag.String("keep", "", "a directory in which to keep the pictures of scenes")

func drawn(t *testing.T, name string, s scene.Scene) image.Image {
	t.Helper()
	data, err := ScenePNG(s)
	if err != nil {
		t.Fatal(err)
	}
	if *keep != "" {
		if err := os.WriteFile(filepath.Join(*keep, name+".png"), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func xy(x, y float64) scene.Point { return scene.Point{X: x, Y: y} }

func jigsaw() scene.Scene {
	s := usualScene(4)
	s.Regions = [][]scene.Cell{{0, 1, 2, 4}, {3, 5, 6, 7}, {8, 9, 12, 13}, {10, 11, 14, 15}}
	s.Givens = []scene.Digit{0: 1, 6: 4, 15: 2}
	s.Drawings = []scene.Drawing{{Fog: []scene.Cell{14, 15}}}
	return s
}

func TestEachDrawingIsPaintedInItsPlace(t *testing.T) {
	const grey, green, red, blue, white, black = 0xccccccff, 0x67f067ff, 0xdd2222ff, 0x2255ddff, 0xffffffff, 0x000000ff
	s := usualScene(6)
	s.Givens = []scene.Digit{1: 3, 35: 6}
	s.Candidates = []scene.Digits{12: 63, 13: 21, 35: 0}
	s.Notes = []scene.Digits{19: 6, 35: 0}
	s.Highlights = []scene.Highlight{{Role: scene.Focus, Cells: []scene.Cell{2, 8}}}
	s.Drawings = []scene.Drawing{
		{Line: &scene.Line{Points: []scene.Point{xy(0.5, 0.5), xy(2.5, 0.5), xy(3.5, 1.5)}, Colour: grey, Width: 0.3}},
		{Shape: &scene.Shape{Centre: xy(0.5, 0.5), Width: 0.8, Height: 0.8, Radius: 1, Fill: grey}},
		{Line: &scene.Line{Points: []scene.Point{xy(0.5, 5.5), xy(5.5, 5.5)}, Colour: green, Width: 0.2}},
		{Line: &scene.Line{Points: []scene.Point{xy(3.5, 2.5), xy(3.5, 4.5), xy(2.5, 4.5)}, Colour: 0x00000080, Width: 0.2}},
		{Line: &scene.Line{Points: []scene.Point{xy(6.4, 1.6), xy(6.1, 1.9)}, Colour: red, Width: 0.04, Head: 0.2}},
		{Text: &scene.Text{Centre: xy(-0.5, 2.5), Label: scene.Label{Text: "12", Size: 0.5, Colour: blue}}},
		{Text: &scene.Text{Centre: xy(4.5, -0.5), Angle: 30, Label: scene.Label{Text: "Größe", Size: 0.3}}},
		{Over: true, Cage: &scene.Cage{Cells: []scene.Cell{12, 13, 18}, Label: "14", Colour: red}},
		{Over: true, Shape: &scene.Shape{
			Centre: xy(5, 3), Width: 0.7, Height: 0.7, Radius: 1, Fill: white, Border: black, BorderWidth: 0.03,
			Label: scene.Label{Text: "1 2\n5 6", Size: 0.25},
		}},
		{Over: true, Shape: &scene.Shape{Centre: xy(5, 1), Width: 0.4, Height: 0.4, Angle: 45, Fill: blue}},
		{Fog: []scene.Cell{34, 35}},
	}
	img, l := drawn(t, "drawings", s), layoutOf(&s)
	for name, want := range map[string]struct {
		at    scene.Point
		reach int
		ink   color.RGBA
		there bool
	}{
		"bulb":                   {xy(0.5, 0.2), 1, inkOf(grey), true},
		"grid over a line":       {xy(1, 5.5), 1, rgb(0x44a54b), true},
		"shape over the grid":    {xy(5, 1.25), 1, inkOf(blue), true},
		"corner of turned shape": {xy(5.18, 1.18), 1, inkOf(blue), false},
		"border":                 {xy(5.35, 3), 1, inkOf(black), true},
		"translucent corner":     {xy(3.5, 4.5), 1, rgb(0x7f7f7f), true},
		"arrow's head":           {xy(6.27, 1.9), 2, inkOf(red), true},
		"text outside":           {xy(-0.5, 2.5), 20, inkOf(blue), true},
		"cage":                   {xy(1.5, 2.91), 8, inkOf(red), true},
		"cage between its cells": {xy(1, 2.5), 12, inkOf(red), false},
		"highlight":              {xy(2.2, 1.7), 1, focusTint, true},
		"note":                   {xy(1.5, 3.5), 40, entryInk, true},
		"fog":                    {xy(4.5, 5.5), 1, fogInk, true},
		"line in fog":            {xy(4.5, 5.5), 30, inkOf(green), false},
		"given in fog":           {xy(5.5, 5.5), 30, givenInk, false},
	} {
		pixel := l.at(want.at).pixel()
		if n := pixels(img, image.Rectangle{pixel, pixel}.Inset(-want.reach), want.ink); (n > 0) != want.there {
			t.Errorf("%s: %d pixels", name, n)
		}
	}
}

func TestEverySizeShowsItsHighestDigit(t *testing.T) {
	for _, side := range []int{4, 7, 10, 16} {
		s := usualScene(side)
		last := scene.Cell(side*side - 1)
		s.Givens, s.Candidates = make([]scene.Digit, last+1), make([]scene.Digits, last+1)
		s.Givens[last], s.Candidates[0], s.Candidates[3] = s.Size.Highest, math.MaxUint16, math.MaxUint16
		from, to := scene.Candidate{Cell: 0, Digit: 1}, scene.Candidate{Cell: 3, Digit: s.Size.Highest}
		s.Styles, s.Links = []scene.Style{{Candidate: to, Role: scene.On}}, []scene.Link{{From: from, To: to}}
		img, l := drawn(t, strconv.Itoa(side), s), layoutOf(&s)
		if pixels(img, l.cellArea(last).Inset(4), givenInk) < 100 || pixels(img, l.cellArea(3).Inset(4), chainInk) < 100 {
			t.Errorf("size %d: a given or a candidate is missing", side)
		}
		text, err := SceneText(s)
		if err != nil || !strings.Contains(text, ". "+s.Size.Highest.String()+" |\n") {
			t.Errorf("size %d: %v\n%s", side, err, text)
		}
	}
}

func TestIrregularRegions(t *testing.T) {
	const want = `   1 2 3 4
  +-----+-+
1 |1 . .|.|
  | +---+ |
2 |.|. 4 .|
  +-+-+---+
3 |. .|. .|
4 |. .|~ ~|
  +---+---+
`
	s := jigsaw()
	if got, err := SceneText(s); got != want {
		t.Errorf("got %v\n%s", err, got)
	}
	img, l := drawn(t, "jigsaw", s), layoutOf(&s)
	for at, want := range map[scene.Point]color.RGBA{xy(3, 0.5): givenInk, xy(2, 0.5): thinLine, xy(1.5, 1): givenInk} {
		if p := l.at(at).pixel(); color.RGBAModel.Convert(img.At(p.X, p.Y)) != want {
			t.Errorf("the line at %v is not %v", at, want)
		}
	}
}

func TestWildDrawingsStayOnABoundedCanvas(t *testing.T) {
	s := usualScene(4)
	for _, v := range []float64{0, -3, 1e30, math.Inf(-1), math.NaN()} {
		s.Drawings = append(s.Drawings,
			scene.Drawing{Line: &scene.Line{Points: slices.Repeat([]scene.Point{xy(v, 1), xy(1, v)}, 2), Colour: 255, Width: v, Head: v}},
			scene.Drawing{Shape: &scene.Shape{Width: v, Height: 1, Radius: v, Angle: v, Fill: 255, Label: scene.Label{Text: "🙂", Size: v}}},
			scene.Drawing{Line: &scene.Line{Fill: 255, Head: 1}, Cage: &scene.Cage{Label: "1"}})
	}
	if size := drawn(t, "wild", s).Bounds().Size(); max(size.X, size.Y) > (5+2*scene.Margin)*cellSize {
		t.Errorf("the picture is %v", size)
	}
}

func TestASceneThatFailsItsCheckIsRefused(t *testing.T) {
	_, pngErr := ScenePNG(scene.Scene{Size: scene.Size{Rows: 17, Columns: 17, Highest: 17}})
	_, textErr := SceneText(scene.Scene{})
	if pngErr == nil || textErr == nil {
		t.Errorf("got %v and %v", pngErr, textErr)
	}
}

// endsAfter is a context that ends once it has been asked so often.
type endsAfter struct {
	context.Context
	asks *int
}

func (c endsAfter) Err() error {
	*c.asks--
	if *c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestDrawingAsksItsContextBetweenDrawings(t *testing.T) {
	s := usualScene(4)
	if _, err := ScenePNGWithin(endsAfter{t.Context(), new(0)}, s); err != nil {
		t.Errorf("a plain board: %v", err)
	}
	for _, over := range []bool{false, true} {
		s.Drawings = slices.Repeat([]scene.Drawing{{Over: over, Cage: &scene.Cage{Cells: []scene.Cell{0, 15}}}}, 20)
		if _, err := ScenePNGWithin(endsAfter{t.Context(), new(15)}, s); !errors.Is(err, context.Canceled) {
			t.Errorf("20 cages: %v", err)
		}
	}
}

func usualScene(side int) scene.Scene {
	s := variant.BarePuzzle(side, variant.Grid{}).Start().Scene()
	s.Givens, s.Entries, s.Candidates, s.Notes = nil, nil, nil, nil
	return s
}

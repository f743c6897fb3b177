package notation_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"
	"testing"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// costly is a kind of drawing that takes long to paint, with a number of them that would take far too long.
type costly struct {
	drawing scene.Drawing
	tooMany int
}

func costlyDrawings() map[string]costly {
	const glass = 0x2040ff40
	middle, far := scene.Point{X: 8, Y: 8}, scene.Point{X: 20, Y: 20}
	line := func(width float64, times int, points ...scene.Point) scene.Drawing {
		return scene.Drawing{Line: &scene.Line{Points: slices.Repeat(points, times), Colour: glass, Width: width}}
	}
	label := func(text string, size, angle float64) scene.Drawing {
		return scene.Drawing{Text: &scene.Text{Centre: middle, Angle: angle, Label: scene.Label{Text: text, Size: size, Colour: glass}}}
	}
	shape := func(width, height, border, angle float64) scene.Drawing {
		return scene.Drawing{Shape: &scene.Shape{Centre: middle, Width: width, Height: height, Angle: angle, Fill: glass, Border: glass, BorderWidth: border}}
	}
	dashed := line(0.1, 1, scene.Point{}, far)
	dashed.Line.Dashes = []float64{0.01, 0.01}
	var chequered []scene.Cell
	for c := range scene.Cell(128) {
		chequered = append(chequered, 2*c+c/8%2)
	}
	return map[string]costly{
		"cage of two corners":  {scene.Drawing{Cage: &scene.Cage{Cells: []scene.Cell{0, 255}}}, 100},
		"chequered cage":       {scene.Drawing{Cage: &scene.Cage{Cells: chequered}}, 100},
		"cage with a label":    {scene.Drawing{Cage: &scene.Cage{Cells: []scene.Cell{0}, Label: strings.Repeat("@", 60)}}, 450},
		"zigzag":               {line(0.1, 500, scene.Point{X: -4, Y: -4}, far), 9},
		"short zigzag":         {line(0.1, 500, middle, scene.Point{X: 8.1, Y: 8.1}), 31},
		"broad zigzag":         {line(20, 500, middle, scene.Point{X: 8.1, Y: 8.1}), 9},
		"line from the middle": {line(0.1, 1, middle, far, scene.Point{X: -4, Y: -4}), 90},
		"dashed line":          {dashed, 20},
		"large shape":          {shape(12, 12, 12, 0), 25},
		"turned sliver":        {shape(32, 0.1, 0.05, 45), 100},
		"large letter":         {label("@", 24, 0), 25},
		"turned text":          {label(strings.Repeat("@", 100), 0.3, 45), 100},
		"tall text":            {label("@"+strings.Repeat("\n", 20)+"@@@@@@@@@@@@@@@@@@@@", 1.1, 0), 100},
		"small print":          {label(strings.Repeat("@", 200), 0.02, 0), 149},
	}
}

// withCopies reads a 16x16 with so many copies of a drawing.
func withCopies(d scene.Drawing, copies int) (variant.Position, error) {
	size := variant.Square(16)
	p := &variant.Puzzle{Size: size, Regions: size.Boxes(), Unread: true, Drawings: slices.Repeat([]scene.Drawing{d}, copies)}
	for found, err := range notation.Read(strings.NewReader(notation.SudokuPad(p.Start()))) {
		return found.Position(), err
	}
	return variant.Position{}, errors.New("no puzzle")
}

func TestEachKindOfDrawingIsChargedItsPainting(t *testing.T) {
	for name, c := range costlyDrawings() {
		if p, err := withCopies(c.drawing, 1); err != nil || len(p.Drawings) == 0 {
			t.Errorf("one %s: %v", name, err)
		}
		_, err := withCopies(c.drawing, c.tooMany)
		if refusal, ok := errors.AsType[*notation.Error](err); !ok || refusal.Cause != notation.TooLarge {
			t.Errorf("%d of %s: %v", c.tooMany, name, err)
		}
	}
}

// BenchmarkCostliestPictures draws as many of each kind as a link may hold.
func BenchmarkCostliestPictures(b *testing.B) {
	all := costlyDrawings()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		c := all[name]
		most := sort.Search(c.tooMany, func(n int) bool {
			_, err := withCopies(c.drawing, n+1)
			return err != nil
		})
		p, _ := withCopies(c.drawing, most)
		b.Run(fmt.Sprint(name, " x", most), func(b *testing.B) {
			for b.Loop() {
				if _, err := render.ScenePNG(p.Scene()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

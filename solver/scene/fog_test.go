package scene

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

var three = Size{Rows: 3, Columns: 3, Highest: 3}

func TestUncoveredCutsEachKindOfDrawing(t *testing.T) {
	const ink Colour = 0x112233ff
	line := func(head float64, points ...Point) Drawing {
		return Drawing{Line: &Line{Points: points, Colour: ink, Width: 0.33, Head: head}}
	}
	text := func(signs string) Drawing {
		return Drawing{Text: &Text{Centre: Point{1, 0.5}, Label: Label{Text: signs, Size: 0.3}}}
	}
	square := func(x float64) Drawing { return Drawing{Shape: &Shape{Centre: Point{x, 0.5}, Width: 1, Height: 1}} }
	cage := func(label string, cells ...Cell) Drawing { return Drawing{Cage: &Cage{Cells: cells, Label: label}} }
	middleColumn := []Cell{1, 4, 7}
	for name, test := range map[string]struct {
		drawn Drawing
		shown []Drawing
	}{
		"an arrow through it": {line(0.3, Point{0.5, 0.5}, Point{2.5, 0.5}), []Drawing{
			line(0, Point{0.5, 0.5}, Point{1.125, 0.5}), line(0.3, Point{1.875, 0.5}, Point{2.5, 0.5}),
		}},
		"a line under it":  {line(0, Point{1.5, 0.5}, Point{1.5, 2.5}), nil},
		"a line outside":   {line(0, Point{0, -1}, Point{3, -1}), []Drawing{line(0, Point{0, -1}, Point{3, -1})}},
		"a shaded cell":    {square(1.5), nil},
		"one beside it":    {square(0.5), []Drawing{square(0.5)}},
		"text on its edge": {text("1234"), []Drawing{text("12\u2007\u2007")}},
		"a cage across it": {cage("9", 0, 1, 2), []Drawing{cage("9", 0, 1), cage("", 1, 2)}},
		"a cage's end":     {cage("9", 1, 4, 3, 7), []Drawing{cage("", 3, 4)}},
	} {
		if got := Uncovered([]Drawing{test.drawn}, three, middleColumn); !reflect.DeepEqual(got, test.shown) {
			t.Errorf("%s gives %d drawings: %+v", name, len(got), got)
		}
	}
}

func TestNoPointOfALineOrALargeShapeIsDeepInFog(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 1))
	point := func() Point { return Point{4*r.Float64() - 0.5, 4*r.Float64() - 0.5} }
	points := 0
	for range 500 {
		covered := []Cell{Cell(r.IntN(9)), Cell(r.IntN(9)), Cell(r.IntN(9)), Cell(r.IntN(9))}
		for _, d := range Uncovered([]Drawing{
			{Line: &Line{Points: []Point{point(), point(), point()}, Colour: 1, Fill: 1, Width: 0.1}},
			{Shape: &Shape{Centre: point(), Width: 2, Height: 1, Radius: r.Float64(), Angle: 90 * r.Float64(), Fill: 1}},
		}, three, covered) {
			if d.Line == nil {
				continue
			}
			for _, p := range d.Line.Points {
				points++
				column, row := int(p.X+1)-1, int(p.Y+1)-1
				deep := min(p.X-float64(column), p.Y-float64(row), float64(column+1)-p.X, float64(row+1)-p.Y) > 0.05
				if deep && column >= 0 && column < 3 && slices.Contains(covered, Cell(3*row+column)) {
					t.Fatalf("%v is under the fog of %v", p, covered)
				}
			}
		}
	}
	if points == 0 {
		t.Error("nothing shows")
	}
}

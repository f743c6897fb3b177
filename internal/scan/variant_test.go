package scan

import (
	"bytes"
	"errors"
	"image/png"
	"slices"
	"testing"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// wantVariant wants a refusal, a warning, or a puzzle that is no classic.
func wantVariant(t *testing.T, name string, file []byte) {
	t.Helper()
	got, err := readClassic(t.Context(), file)
	refusal, refused := errors.AsType[*Error](err)
	if refused && refusal.Cause == Variant || got.Decorated || errors.Is(err, errNoClassic) {
		return
	}
	t.Errorf("%s: read %v, %v", name, got.Position.Digits(), err)
}

func TestDrawnVariantsAreNoClassics(t *testing.T) {
	t.Parallel()
	for name, rule := range map[string]synth.Rule{"cages": synth.Cages, "lines": synth.Lines, "dots": synth.Dots} {
		wantVariant(t, name, jpegOf(drawn(9_000_002, synth.Options{Rule: rule}).Image))
	}
}

// But for the jigsaw, the digits of these boards are a proper classic, so only their looks give them away.
func TestOwnVariantBoardsAreNoClassics(t *testing.T) {
	t.Parallel()
	const grey, black = 0xcfcfcfff, 0x000000ff
	each := func(draw func(row int, y float64) scene.Drawing) func(*scene.Scene) {
		return func(s *scene.Scene) {
			for row := 0; row < 9; row += 2 {
				s.Drawings = append(s.Drawings, draw(row, float64(row)+0.5))
			}
		}
	}
	stepped := func(c scene.Cell) int {
		return int("000001222000111122301111222333344452333444555364445555666777758666778888667778888"[c] - '0')
	}
	for name, change := range map[string]func(*scene.Scene){
		"cages": each(func(row int, _ float64) scene.Drawing {
			first := scene.Cell(9*row + 2)
			return scene.Drawing{Cage: &scene.Cage{Cells: []scene.Cell{first, first + 1, first + 2}, Label: "14"}}
		}),
		"lines": each(func(_ int, y float64) scene.Drawing {
			return scene.Drawing{Line: &scene.Line{Points: []scene.Point{{X: 1.5, Y: y}, {X: 4.5, Y: y}}, Colour: grey, Width: 0.25}}
		}),
		"dots": each(func(_ int, y float64) scene.Drawing {
			return scene.Drawing{Over: true, Shape: &scene.Shape{Centre: scene.Point{X: 4, Y: y}, Width: 0.28, Height: 0.28, Radius: 1, Fill: black}}
		}),
		"walls": func(s *scene.Scene) {
			clear(s.Givens[:18])
			s.Regions = make([][]scene.Cell, 9)
			for c := range scene.Cell(81) {
				s.Regions[stepped(c)] = append(s.Regions[stepped(c)], c)
			}
		},
		"colours": func(s *scene.Scene) {
			for c := range scene.Cell(81) {
				fill := 0xa0a0e0ff + scene.Colour(stepped(c)%3*0x2f<<24+stepped(c)/3*0x2f<<16)
				centre := scene.Point{X: float64(c%9) + 0.5, Y: float64(c/9) + 0.5}
				s.Drawings = append(s.Drawings, scene.Drawing{Shape: &scene.Shape{Centre: centre, Width: 1, Height: 1, Fill: fill}})
			}
		},
	} {
		s := render.Picture{Position: grid.Position{Givens: example}}.Scene()
		change(&s)
		file := must(render.ScenePNG(s))
		wantVariant(t, name, file)
		wantVariant(t, name+", recompressed", jpegOf(must(png.Decode(bytes.NewReader(file)))))
	}
}

// A sandwich has nothing drawn in its grid, and too few givens for a classic.
func TestAPlayersDigitsOnAFewGivensAreNoClassic(t *testing.T) {
	t.Parallel()
	solution, _ := solutionOf(t.Context(), example)
	for _, givens := range []int{0, 3} {
		var p grid.Position
		copy(p.Givens[:givens], solution[:])
		copy(p.Entries[givens:50], solution[givens:])
		p.Entries[80] = solution[8]
		picture := must(png.Decode(bytes.NewReader(render.PNG(render.Picture{Position: p}))))
		_, err := Read(t.Context(), jpegOf(picture))
		if refusal, refused := errors.AsType[*Error](err); !refused || refusal.Cause != Variant {
			t.Errorf("with %d givens, the error is %v", givens, err)
		}
	}
}

// Each board has only a few pale drawings, and digits that are a proper puzzle without them.
func TestAFewPaleDrawingsAreSeen(t *testing.T) {
	t.Parallel()
	const grey = 0xcfcfcfff
	shapes := func(radius float64) (drawings []scene.Drawing) {
		for _, centre := range []scene.Point{{X: 2.5, Y: 0.5}, {X: 3.5, Y: 2.5}, {X: 0.5, Y: 4.5}, {X: 4.5, Y: 5.5}} {
			shape := &scene.Shape{Centre: centre, Width: 0.7, Height: 0.7, Radius: radius, Fill: grey}
			drawings = append(drawings, scene.Drawing{Shape: shape})
		}
		return drawings
	}
	line := &scene.Line{Points: []scene.Point{{X: 1.5, Y: 2.5}, {X: 2.5, Y: 2.5}}, Colour: grey, Width: 0.2}
	dot := &scene.Shape{Centre: scene.Point{X: 4, Y: 2.5}, Width: 0.28, Height: 0.28, Radius: 1, Fill: 0x000000ff}
	puzzles := []*variant.Puzzle{variant.PositionOf(grid.Position{Givens: example}).Puzzle, dealtEasy(6)}
	for name, drawings := range map[string][]scene.Drawing{
		"nothing": nil, "discs": shapes(1), "squares": shapes(0),
		"a line": {{Line: line}}, "a dot": {{Shape: dot, Over: true}},
	} {
		for _, p := range puzzles {
			drawnOn := *p
			drawnOn.Drawings = drawings
			read, err := Read(t.Context(), jpegOf(padOf(drawnOn.Start(), false)))
			if err != nil || read.Decorated != (drawings != nil) {
				t.Errorf("%s in %d rows: decorated %t, %v", name, p.Rows, read.Decorated, err)
			}
		}
	}
}

// An anti-knight has nothing drawn, and a player's digits can make up for its rule.
func TestGivensThatNeedAPlayersDigitsGetAWarning(t *testing.T) {
	t.Parallel()
	classic := variant.PositionOf(grid.Position{Givens: example}).Puzzle
	for _, whole := range []*variant.Puzzle{classic, dealtEasy(6)} {
		fewer := *whole
		played := fewer.Start()
		for i, c := range slices.Collect(whole.Givens.Filled().All()) {
			if i%5 < 2 {
				played.Entries[c], fewer.Givens[c] = whole.Givens[c], 0
			}
		}
		if read, err := Read(t.Context(), jpegOf(padOf(played, false))); err != nil || !read.FewGivens {
			t.Errorf("%d rows: few givens %t, %v", whole.Rows, read.FewGivens, err)
		}
	}
}

func TestGivensWithoutASolutionGetAWarning(t *testing.T) {
	t.Parallel()
	givens := example
	givens[2] = 1
	picture := padOf(variant.PositionOf(grid.Position{Givens: givens}), false)
	if read, err := Read(t.Context(), jpegOf(picture)); err != nil || !read.Unsolvable {
		t.Errorf("unsolvable %t, %v", read.Unsolvable, err)
	}
}

func TestShadesOfOneInkAreNotTwoInks(t *testing.T) {
	t.Parallel()
	inks := []cell.Colour{{60, 120, 150}, {70, 115, 165}, {0, 128, 128}, {97, 202, 80}}
	ink := func(c variant.Cell) cell.Colour { return inks[c] }
	if areTwoInks(ink, variant.CellsOf(0), variant.CellsOf(1)) {
		t.Error("two reds are two inks")
	}
	if !areTwoInks(ink, variant.CellsOf(2), variant.CellsOf(3)) {
		t.Error("black and blue are one ink")
	}
}

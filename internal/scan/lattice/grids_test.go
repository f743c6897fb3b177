package lattice_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// cagedBoard has a cage on every two cells.
func cagedBoard(t *testing.T, side int) image.Image {
	t.Helper()
	s := variant.BarePuzzle(side, variant.Grid{}).Start().Scene()
	for c := range scene.Cell(side * side / 2) {
		if int(2*c+1)%side != 0 {
			s.Drawings = append(s.Drawings, scene.Drawing{Cage: &scene.Cage{Cells: []scene.Cell{2 * c, 2*c + 1}, Label: "7"}})
		}
	}
	file, err := render.ScenePNG(s)
	if err != nil {
		t.Fatal(err)
	}
	board, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func TestGridsOfAnySizeAreFound(t *testing.T) {
	t.Parallel()
	for _, side := range []int{4, 6, 9, 16} {
		board := cagedBoard(t, side)
		for name, picture := range map[string]image.Image{
			"dark":   imagetest.Invert(board),
			"tilted": imagetest.Rotate(board, 8, color.White),
		} {
			grids := lattice.FindGrids(picture, lattice.Quick)
			grids = slices.DeleteFunc(grids, func(g *lattice.Grid) bool { return g.Side != side }) // boxes make a grid too
			if len(grids) == 0 {
				t.Fatalf("%s %dx%d was not found", name, side, side)
			}
			if share := grids[0].Pitch() * float64(side) / float64(board.Bounds().Dx()); share < 0.8 || share > 1 {
				t.Errorf("%s %dx%d takes %.2f of its board", name, side, side, share)
			}
		}
	}
}

func TestAnEmptyPageHasNoGrid(t *testing.T) {
	t.Parallel()
	if grids := lattice.FindGrids(imagetest.New(400, 300, color.White), lattice.Quick); len(grids) > 0 {
		t.Errorf("found %d grids", len(grids))
	}
}

func TestAGridThatSticksOutIsMovedIn(t *testing.T) {
	area := image.Rect(0, 0, 100, 100)
	place := func(p raster.Point) raster.Point { return p.Times(10).Plus(raster.Point{X: -4, Y: 20}) }
	moved, ok := lattice.NewGrid(6, place).MovedInto(area)
	if !ok || moved.At(raster.Point{}) != (raster.Point{X: 6, Y: 20}) {
		t.Fatalf("moved is %t, to %v", ok, moved)
	}
	if _, again := moved.MovedInto(area); again {
		t.Error("a grid inside was moved")
	}
}

func TestAPictureWithoutRoomHasNoGrid(t *testing.T) {
	for _, size := range []image.Point{{}, {X: 500}, {X: 1, Y: 1}, {X: 2, Y: 5000}} {
		picture := image.NewGray(image.Rectangle{Max: size})
		candidates, _ := lattice.Find(picture, lattice.Quick)
		if grids := lattice.FindGrids(picture, lattice.Quick); len(candidates)+len(grids) > 0 {
			t.Errorf("%v: found %d candidates and %d grids", size, len(candidates), len(grids))
		}
	}
}

package cell_test

import (
	"image"
	"testing"

	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/scan/raster"
)

func TestAGridBesideThePictureHasBareCells(t *testing.T) {
	picture := image.NewGray(image.Rect(600, 600, 900, 900))
	grid := lattice.NewGrid(4, func(p raster.Point) raster.Point { return p.Times(30) })
	for _, way := range []cell.Way{cell.Plain, cell.Shaded} {
		for i, c := range cell.NewSheet(picture, grid, way).Cells() {
			if !c.Patch.Bare() {
				t.Errorf("way %d: cell %d has ink", way, i)
			}
		}
	}
}

package render

import "example.com/sudokubot/solver/scene"

// board answers questions about a scene's cells, for the picture and the text alike.
type board struct {
	*scene.Scene
	// region numbers each cell's region from 1, with 0 for none.
	region []int
	fogged map[scene.Cell]bool
	// frameless is set if the setter paints over the grid in white. Bits of a thick frame would be left.
	frameless bool
}

// outside is every cell beyond the grid.
const outside scene.Cell = -1

const white scene.Colour = 0xffffffff

func boardOf(s *scene.Scene) board {
	b := board{Scene: s, region: make([]int, s.Size.Cells()), fogged: map[scene.Cell]bool{}}
	for i, region := range s.Regions {
		for _, cell := range region {
			b.region[cell] = i + 1
		}
	}
	for _, d := range s.Drawings {
		b.frameless = b.frameless || d.Over && d.Line != nil && (d.Line.Colour == white || d.Line.Fill == white)
		for _, cell := range d.Fog {
			b.fogged[cell] = true
		}
	}
	return b
}

func (b board) cellAt(row, column int) scene.Cell {
	if row < 0 || row >= b.Size.Rows || column < 0 || column >= b.Size.Columns {
		return outside
	}
	return scene.Cell(row*b.Size.Columns + column)
}

func (b board) wallAbove(row, column int) bool {
	return b.wall(b.cellAt(row, column), b.cellAt(row-1, column))
}

func (b board) wallLeft(row, column int) bool {
	return b.wall(b.cellAt(row, column), b.cellAt(row, column-1))
}

// wall reports whether a region or the grid ends between two neighbours.
func (b board) wall(one, other scene.Cell) bool {
	if one == outside || other == outside {
		return one != other && (!b.frameless || b.region[max(one, other)] != 0)
	}
	return b.region[one] != b.region[other]
}

func (b board) inFog(c scene.Cell) bool { return b.fogged[c] }

// digit returns the digit that shows in a cell.
func (b board) digit(c scene.Cell) (d scene.Digit, given bool) {
	if d := of(b.Givens, c); d != 0 && !b.inFog(c) {
		return d, true
	}
	return of(b.Entries, c), false
}

// of reads one of a scene's lists, which may be empty.
func of[T scene.Digit | scene.Digits](list []T, c scene.Cell) T {
	if len(list) == 0 {
		return 0
	}
	return list[c]
}

package store

import (
	"encoding/json"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// puzzleText is 81 cells for a plain classic, 81 blanks for no puzzle, and JSON for any other.
func puzzleText(p *variant.Puzzle) string {
	if p == nil {
		return grid.Grid{}.String()
	}
	if p.IsClassic() && p.Title+p.Author+p.Text == "" {
		return p.Givens.Classic().String()
	}
	text, _ := json.Marshal(p) // A puzzle is plain data.
	return string(text)
}

func readPuzzle(text string) (p *variant.Puzzle, err error) {
	if strings.HasPrefix(text, "{") {
		err = json.Unmarshal([]byte(text), &p)
		return p, err
	}
	givens, err := grid.Parse(text)
	if givens == (grid.Grid{}) {
		return nil, err
	}
	return variant.ClassicPuzzle(givens), nil
}

// storedCell counts the cells of a 9x9 from 0 to 80. The cells of larger grids come after those.
type storedCell int

func storeCell(c variant.Cell) storedCell {
	if variant.Square(9).Cells().Has(c) {
		return storedCell(c.Classic())
	}
	return 81 + storedCell(c)
}

func (c storedCell) cell() variant.Cell {
	if c < 81 {
		return variant.CellOf(grid.Cell(c))
	}
	return variant.Cell(c - 81)
}

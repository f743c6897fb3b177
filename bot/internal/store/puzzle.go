package store

import (
	"encoding/json"
	"strings"
	"sync"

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
		return decoded.puzzle(text)
	}
	givens, err := grid.Parse(text)
	if givens == (grid.Grid{}) {
		return nil, err
	}
	return variant.ClassicPuzzle(givens), nil
}

// decoded holds the variants that were read lately, since each answer in a night reads all its rounds.
var decoded puzzleCache

type puzzleCache struct {
	mu      sync.Mutex
	byText  map[string]*variant.Puzzle
	textSum int
}

func (c *puzzleCache) puzzle(text string) (p *variant.Puzzle, err error) {
	const mostText = 2 << 20
	c.mu.Lock()
	defer c.mu.Unlock()
	if known := c.byText[text]; known != nil {
		return known, nil
	}
	if err := json.Unmarshal([]byte(text), &p); err != nil {
		return nil, err
	}
	if c.byText == nil || c.textSum > mostText {
		c.byText, c.textSum = map[string]*variant.Puzzle{}, 0
	}
	c.byText[text], c.textSum = p, c.textSum+len(text)
	return p, nil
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

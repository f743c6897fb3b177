package store

import (
	"crypto/sha256"
	"encoding/json"
	"math"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// puzzleText is the cells of a bare puzzle, 81 blanks for no puzzle, and JSON for any other.
func puzzleText(p *variant.Puzzle) string {
	if p == nil {
		return grid.Grid{}.String()
	}
	if p.IsBare() {
		return p.Givens.Line(p.Size)
	}
	text, _ := json.Marshal(p) // A puzzle is plain data.
	return string(text)
}

func readPuzzle(text string) (*variant.Puzzle, error) {
	if strings.HasPrefix(text, "{") {
		return decodePuzzle(text)
	}
	side := min(int(math.Sqrt(float64(len(text)))), variant.MaxSize)
	givens, err := variant.ParseGrid(text, variant.Square(side))
	if givens == (variant.Grid{}) {
		return nil, err
	}
	return variant.BarePuzzle(side, givens), nil
}

// decoded holds the puzzles that were read lately, since each answer in a night reads all its rounds.
var decoded, _ = lru.New[[sha256.Size]byte, *variant.Puzzle](64) // Only a size below one fails.

func decodePuzzle(text string) (p *variant.Puzzle, err error) {
	key := sha256.Sum256([]byte(text))
	if known, found := decoded.Get(key); found {
		return known, nil
	}
	if err := json.Unmarshal([]byte(text), &p); err != nil {
		return nil, err
	}
	decoded.Add(key, p)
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

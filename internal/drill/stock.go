package drill

import (
	_ "embed" // for the stock
	"encoding/base64"
	"iter"
	"strings"
	"sync"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Some techniques take the generator seconds to meet, so the positions are found beforehand.
//
//go:generate go run ../tools/drills stock.txt
//go:embed stock.txt
var stockLines string

var stock = sync.OnceValue(func() map[technique.ID][]string {
	all := map[technique.ID][]string{}
	for line := range strings.Lines(stockLines + variantLines) {
		id, board, _ := strings.Cut(strings.TrimSpace(line), " ")
		all[technique.ID(id)] = append(all[technique.ID(id)], board)
	}
	return all
})

// Stock returns a classic technique's positions.
func Stock(id technique.ID) (boards []grid.Board) {
	for _, text := range stock()[id] {
		boards = append(boards, readBoard(text))
	}
	return boards
}

// Line writes a line of the stock: the technique, a space, and 81 cells with a to i for digits that
// are no givens. Then comes base64 with a bit for each candidate that these allow, set if it is gone.
func Line(id technique.ID, b *grid.Board) string {
	p := b.Position()
	cells := []byte(p.Givens.String())
	for c := range p.Entries.Filled().All() {
		cells[c] = 'a' + byte(p.Entries[c]-1)
	}
	var gone []byte
	for i, c := range allowed(p) {
		if i%8 == 0 {
			gone = append(gone, 0)
		}
		if !b.Candidates(c.Cell).Has(c.Digit) {
			gone[i/8] |= 1 << (i % 8)
		}
	}
	return string(id) + " " + string(cells) + base64.RawURLEncoding.EncodeToString(gone)
}

func readBoard(text string) grid.Board {
	var p grid.Position
	for c, char := range text[:81] {
		switch {
		case char >= 'a':
			p.Entries[c] = grid.Digit(char - 'a' + 1)
		case char != '.':
			p.Givens[c] = grid.Digit(char - '0')
		}
	}
	gone, _ := base64.RawURLEncoding.DecodeString(text[81:]) // a test reads every line
	b := p.Board()
	for i, c := range allowed(p) {
		if gone[i/8]>>(i%8)&1 != 0 {
			b.Remove(c.Cell, c.Digit)
		}
	}
	return b
}

// allowed numbers the candidates that a position's digits leave.
func allowed(p grid.Position) iter.Seq2[int, grid.Candidate] {
	return func(yield func(int, grid.Candidate) bool) {
		b, i := grid.Position{Givens: p.Digits()}.Board(), 0
		for c := range b.Open().All() {
			for d := range b.Candidates(c).All() {
				if !yield(i, grid.Candidate{Cell: c, Digit: d}) {
					return
				}
				i++
			}
		}
	}
}

// Package logic solves sudoku of any size and rules by logic, and counts its solutions by search.
//
// Nothing here reads a puzzle's Answer. All functions are safe for concurrent use. They fail if
// their context ends, or with ErrUnread or ErrMalformed if they cannot work on the puzzle.
package logic

import (
	"errors"
	"fmt"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// DefaultBudget is the work allowed where a budget is zero, in the units of technique.Budget.
const DefaultBudget = 30_000_000

var (
	// ErrUnread means that the puzzle may have rules that are not known, so nothing follows from logic.
	ErrUnread = errors.New("the puzzle's rules were not understood")
	// ErrMalformed means that a size, a digit or a rule makes no sense. The error that wraps it says which.
	ErrMalformed = errors.New("the puzzle is malformed")
	// ErrBudgetSpent means that a search was stopped before it had its answer.
	ErrBudgetSpent = errors.New("the search needs more work than is allowed")
)

func compile(p *variant.Position) (*rules.Model, error) { return compileBy(rules.Compile, p) }

func compileBy(compiler func(*variant.Puzzle) (*rules.Model, error), p *variant.Position) (*rules.Model, error) {
	if p.Puzzle != nil && p.Unread {
		return nil, ErrUnread
	}
	m, err := compiler(p.Puzzle)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	for i, d := range p.Digits() {
		if c := variant.Cell(i); d > p.Highest || (d != 0 && !p.Cells().Has(c)) {
			return nil, fmt.Errorf("%w: %d in %v does not fit the grid", ErrMalformed, d, c)
		}
	}
	return m, nil
}

package logic

import (
	"context"
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// ClueBehind returns a clue, or a sum from houses, that alone makes a statement about some cells true.
// It returns nil if it finds none.
func ClueBehind(
	ctx context.Context, p variant.Position, cells variant.Cells, isTrue func(*variant.Grid) bool,
) (*Clue, error) {
	const budget = 200_000
	m, err := compile(&p)
	if err != nil {
		return nil, err
	}
	if pair := slices.Collect(cells.All()); len(pair) == 2 && m.Peers[pair[0]].Has(pair[1]) {
		if saysTheyDiffer(pair[0], pair[1], p.AllDigits(), isTrue) {
			return &Clue{Rule: m.WhySees(pair[0], pair[1])}, nil
		}
	}
	m.Derive()
	b, grid := newBoard(m, &p, technique.NewBudget(ctx, budget)), p.Digits()
	open := slices.Collect(cells.And(b.open).All())
	var always func(k *rules.Clue, left rules.Candidates, rest []variant.Cell) bool
	always = func(k *rules.Clue, left rules.Candidates, rest []variant.Cell) bool {
		if b.trial.Candidates = left; !b.fits(newSurvey(k)) {
			return true
		}
		if len(rest) == 0 || !b.spend() {
			return len(rest) == 0 && isTrue(&grid)
		}
		for d := range left[rest[0]].All() {
			if grid[rest[0]], left[rest[0]] = d, d.Set(); !always(k, left, rest[1:]) {
				return false
			}
		}
		return true
	}
	for _, k := range slices.Concat(m.Clues, m.Derived) {
		if len(open) > 0 && variant.CellsOf(open...).Within(k.Area) && always(k, b.left, open) {
			return new(clueOf(k)), nil
		}
	}
	return nil, ctx.Err()
}

// saysTheyDiffer reports whether a statement about two cells is true with any two different digits, but not always.
func saysTheyDiffer(a, b variant.Cell, digits variant.Digits, isTrue func(*variant.Grid) bool) (says bool) {
	var grid variant.Grid
	for first := range digits.All() {
		for second := range digits.All() {
			grid[a], grid[b] = first, second
			if isTrue(&grid) {
				continue
			}
			if first != second {
				return false
			}
			says = true
		}
	}
	return says
}

// HouseBehind returns a house that has no place for a digit but in some cells, or nil. The position
// must have all its candidates.
func HouseBehind(p variant.Position, d variant.Digit, cells variant.Cells) (*Clue, error) {
	m, err := compile(&p)
	if err != nil {
		return nil, err
	}
	var places variant.Cells
	digits := p.Digits()
	for c := range p.Cells().All() {
		if digits[c] == d || digits[c] == 0 && p.Marks[c].Has(d) {
			places = places.With(c)
		}
	}
	for _, house := range m.Houses {
		if left := places.And(house.Group); !left.Empty() && left.Within(cells) {
			return new(clueOf(house)), nil
		}
	}
	return nil, nil
}

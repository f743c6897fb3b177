package logic

import (
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
	"example.com/sudokubot/solver/variant/internal/search"
)

// board is the state that logic works on.
type board struct {
	*rules.Model
	// left holds the candidates of the open cells, and the digits of the others.
	left   rules.Candidates
	open   variant.Cells
	places [variant.MaxSize + 1]variant.Cells // by digit, among the open cells
	// changedAt is the time of each cell's last change, counted in changes.
	changedAt [len(rules.Candidates{})]int
	now       int
	// trial is where finders try things out.
	trial  *rules.State
	budget *technique.Budget
	spent  int
	// filter, if set, sees each step that is found. A finder goes on past those that it turns down.
	filter func(*found) bool
}

func newBoard(m *rules.Model, p *variant.Position, budget *technique.Budget) board {
	b := board{Model: m, left: m.Start(p), open: m.Size.Cells(), now: 1, budget: budget}
	b.trial = m.NewState(&b.left)
	b.trial.Thorough = true
	for _, c := range m.Cells {
		b.changedAt[c] = b.now
		for d := range b.left[c].All() {
			b.places[d] = b.places[d].With(c)
		}
	}
	for c, d := range p.Digits() {
		if d != 0 {
			b.place(variant.Candidate{Cell: variant.Cell(c), Digit: d})
		}
	}
	return b
}

func (b *board) place(at variant.Candidate) {
	for d := range b.left[at.Cell].All() {
		b.remove(at.Cell, d)
	}
	b.left[at.Cell], b.open = at.Digit.Set(), b.open.Minus(at.Cell.Set())
	for peer := range b.Peers[at.Cell].And(b.places[at.Digit]).All() {
		b.remove(peer, at.Digit)
	}
}

func (b *board) remove(c variant.Cell, d variant.Digit) {
	b.left[c] &^= d.Set()
	b.places[d] = b.places[d].Minus(c.Set())
	b.now++
	b.changedAt[c] = b.now
}

// accepts reports whether a finder may stop at a step.
func (b *board) accepts(f *found) bool { return f != nil && (b.filter == nil || b.filter(f)) }

// changedSince reports whether any of the cells has changed after a time.
func (b *board) changedSince(cells []variant.Cell, time int) bool {
	for _, c := range cells {
		if b.changedAt[c] > time {
			return true
		}
	}
	return false
}

func (b *board) position(p *variant.Puzzle) variant.Position {
	position := variant.Position{Puzzle: p}
	for _, c := range b.Cells {
		switch {
		case b.open.Has(c):
			position.Marks[c] = b.left[c]
		case p.Givens[c] == 0:
			position.Entries[c] = b.left[c].First()
		}
	}
	return position
}

// spend charges the budget for the trials so far, and reports whether more may be done.
func (b *board) spend() bool {
	units := b.trial.Work / search.WorkPerUnit
	b.trial.Work %= search.WorkPerUnit
	b.spent += units
	return b.budget.Spend(units)
}

// digitsOf returns the candidates of some cells together.
func (b *board) digitsOf(cells variant.Cells) (all variant.Digits) {
	for c := range cells.All() {
		all |= b.left[c]
	}
	return all
}

// present lists those of some digits that are candidates in some cells.
func (b *board) present(cells variant.Cells, digits variant.Digits) (found []variant.Candidate) {
	for c := range cells.And(b.open).All() {
		for d := range (b.left[c] & digits).All() {
			found = append(found, variant.Candidate{Cell: c, Digit: d})
		}
	}
	return found
}

// lost lists the candidates of some cells that are not among those kept.
func (b *board) lost(cells variant.Cells, kept *rules.Candidates) (found []variant.Candidate) {
	for c := range cells.And(b.open).All() {
		for d := range (b.left[c] &^ kept[c]).All() {
			found = append(found, variant.Candidate{Cell: c, Digit: d})
		}
	}
	return found
}

package logic

import (
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Linkage tells what links the candidates of a position, to check a chain that someone else has
// found. It serves one goroutine.
type Linkage struct {
	board    board
	start    variant.Position
	excluded map[variant.Candidate]*variant.Marks
	// guardians are those of each tridagon, once they were needed.
	guardians *[][]grid.Candidate
}

// NewLinkage takes a position's marks as they stand. A cell without marks gets the digits that no
// single clue rules out, and also those of named that no peer holds.
func NewLinkage(p variant.Position, named []variant.Candidate) (*Linkage, error) {
	m, err := compile(&p)
	if err != nil {
		return nil, err
	}
	l := &Linkage{board: newBoard(m, &p, nil), start: p, excluded: map[variant.Candidate]*variant.Marks{}}
	b := &l.board
	kept := b.left
	for _, k := range b.Clues {
		if b.trial.Candidates = b.left; b.trial.Narrow(k.Area, k) {
			for c := range k.Area.All() {
				kept[c] &= b.trial.Candidates[c]
			}
		}
	}
	for _, gone := range b.lost(b.open, &kept) {
		if p.Marks[gone.Cell] == 0 && !slices.Contains(named, gone) {
			b.remove(gone.Cell, gone.Digit)
		}
	}
	return l, nil
}

// Position has every candidate marked.
func (l *Linkage) Position() variant.Position { return l.board.position(l.start.Puzzle) }

// Sees reports whether two cells can never hold the same digit.
func (l *Linkage) Sees(a, b variant.Cell) bool { return l.board.Sees(a, b) }

// Houses returns the groups that hold every digit.
func (l *Linkage) Houses() (houses []variant.Rule) {
	for _, h := range l.board.Houses {
		houses = append(houses, h.Rule)
	}
	return houses
}

// Excludes returns what a candidate rules out: in its cell, in its peers, and by each of its clues.
// A digit that a clue then forces rules out its own peers too. A candidate that a clue does not
// allow goes with no digit in that clue's other cells.
func (l *Linkage) Excludes(at variant.Candidate) *variant.Marks {
	if known := l.excluded[at]; known != nil {
		return known
	}
	b, out := &l.board, new(variant.Marks)
	settle := func(c variant.Cell, left variant.Digits) {
		out[c] |= b.All &^ left
		if left.Len() == 1 {
			for peer := range b.Peers[c].All() {
				out[peer] |= left
			}
		}
	}
	settle(at.Cell, at.Digit.Set())
	for _, k := range b.Clues {
		if !k.Area.Has(at.Cell) {
			continue
		}
		b.trial.Candidates = b.left
		b.trial.Candidates[at.Cell] = at.Digit.Set()
		allowed := b.trial.Narrow(k.Area, k)
		for c := range k.Area.And(b.open).Minus(at.Cell.Set()).All() {
			if !allowed {
				settle(c, 0)
			} else if b.trial.Candidates[c] != b.left[c] {
				settle(c, b.trial.Candidates[c])
			}
		}
	}
	l.excluded[at] = out
	return out
}

// Needs reports whether some clue, or a tridagon, cannot be met without any of some candidates.
func (l *Linkage) Needs(candidates []variant.Candidate) bool {
	b := &l.board
	without, cells := b.left, variant.Cells{}
	for _, c := range candidates {
		without[c.Cell] &^= c.Digit.Set()
		cells = cells.With(c.Cell)
		if without[c.Cell] == 0 {
			return true
		}
	}
	for _, k := range b.Clues {
		if b.trial.Candidates = without; cells.Within(k.Area) && !b.trial.Narrow(k.Area, k) {
			return true
		}
	}
	return l.Guard(candidates)
}

// Guard reports whether some candidates take in all the guardians of a tridagon.
func (l *Linkage) Guard(candidates []variant.Candidate) bool {
	p := l.Position()
	if len(candidates) < 2 || p.Size != variant.Square(9) || !p.HasUsualBoxes() {
		return false
	}
	isLeftOut := func(c grid.Candidate) bool { return !slices.Contains(candidates, variant.CandidateOf(c)) }
	if l.guardians == nil {
		l.guardians = new(technique.Guardians(new(p.Classic().Board())))
	}
	return slices.ContainsFunc(*l.guardians, func(all []grid.Candidate) bool {
		return !slices.ContainsFunc(all, isLeftOut)
	})
}

package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// line is an assumption and the moves that follow it. Unlike a log it can be replayed on other
// candidates, so one can try which moves and which earlier removals it needs.
type line struct {
	cell    variant.Cell
	assumed variant.Digits
	moves   []move
	// goal is the candidates that the line removes. Without any, it ends in a contradiction.
	goal []variant.Candidate
	// detailed asks for all that its words need, which is too dear for each line that is found.
	detailed bool
}

// move narrows a cell by a cause. The last move of a contradiction may fail instead.
type move struct {
	rules.Cause
	cell variant.Cell
	// spared are digits that it leaves in the cell, as nothing needs them gone.
	spared variant.Digits
}

// pointsOut reports whether the move takes a digit that its part needs from a cell outside.
func (m move) pointsOut() bool { return m.Needed != 0 && !slices.Contains(m.Part.Cells, m.cell) }

// hasNoPlace reports whether a move's part needs a digit in cells of which none can take it.
func (b *board) hasNoPlace(m move, now *rules.Candidates) bool {
	return m.pointsOut() && taking(now, variant.CellsOf(m.Part.Cells...).And(b.Peers[m.cell]), m.Needed).Empty()
}

// lineOf cuts a refutation without inner ones down to a line.
func (b *board) lineOf(r *refutation, assumed variant.Digits) *line {
	b.trial.Logging = false
	p := proof{board: b, then: b.left}
	l := &line{cell: r.assumed.Cell, assumed: assumed}
	add := func(cause rules.Cause, c variant.Cell) {
		if cause.Part != nil && cause.Part.IsCrowd() {
			cause.Part = cause.Part.Counting(cause.Needed)
		}
		if m := (move{Cause: cause, cell: c}); len(l.moves) == 0 || !sameMove(l.moves[len(l.moves)-1], m) {
			l.moves = append(l.moves, m)
		}
	}
	for _, change := range p.cut(r).changes {
		add(change.Cause, change.Cell)
	}
	if r.goal.Digit != 0 {
		l.goal = []variant.Candidate{r.goal}
	} else if r.log[len(r.log)-1].Left != 0 {
		add(r.failed, r.failed.Part.Cells[0])
	}
	return l
}

func sameMove(a, b move) bool {
	return a.Part != nil && a.Part == b.Part && a.cell == b.cell && a.Needed == b.Needed
}

// follow replays a line, and reports whether it gets to its end. It adds its links to a step, if there is one.
func (b *board) follow(l *line, from *rules.Candidates, s *Step) bool {
	now := *from
	now[l.cell] &= l.assumed
	var untold []passedOver
	if s != nil {
		s.Chain = []Link{{Cell: l.cell, Digits: now[l.cell]}}
		defer func() { b.attach(untold, s.Chain) }()
	}
	for _, m := range l.moves {
		left, holds := b.makeMove(m, &now)
		if holds {
			left |= now[m.cell] & m.spared
		} else if m.Part != nil && !m.Part.IsOfHouse() && b.hasNoPlace(m, &now) {
			m.Needed, m.cell = 0, m.Part.Cells[0] // The clue fails by itself.
		}
		if s != nil && (!holds || left != now[m.cell]) {
			if s.Chain = withMove(s.Chain, m, &now, left); l.detailed {
				b.detail(s, m, &now, left)
			}
			if l.detailed && m.Part == nil && left.Len() > 1 {
				untold = append(untold, passedOver{m, now[m.From].First(), len(s.Chain)})
			}
		}
		if !holds {
			return len(l.goal) == 0
		}
		now[m.cell] = left
	}
	return len(l.goal) > 0 && allGone(&now, l.goal)
}

// makeMove returns what a move leaves of its cell, and whether its cause can be met.
func (b *board) makeMove(m move, now *rules.Candidates) (left variant.Digits, holds bool) {
	left = now[m.cell]
	switch {
	case m.Part == nil && now[m.From].Len() == 1:
		left &^= now[m.From]
	case m.Part == nil:
	case m.Part.IsOfHouse():
		places := taking(now, m.Part.Clue.Area, m.Needed)
		switch {
		case places.Empty():
			return 0, false
		case places == m.cell.Set():
			left &= m.Needed
		case places.Within(b.Peers[m.cell]):
			left &^= m.Needed
		}
	case m.pointsOut():
		b.trial.Candidates = *now
		seen := b.Peers[m.cell].And(variant.CellsOf(m.Part.Cells...))
		if !b.clear(seen, m.Needed.First()) || !b.trial.ApplyWithin(m.Part) {
			left &^= m.Needed
			if b.hasNoPlace(m, now) {
				return 0, false
			}
		}
	default:
		b.trial.Candidates = *now
		if !b.trial.ApplyWithin(m.Part) {
			return 0, false
		}
		left = b.trial.Candidates[m.cell]
	}
	return left, left != 0
}

// taking returns those of some cells that can hold one of some digits.
func taking(left *rules.Candidates, cells variant.Cells, digits variant.Digits) (places variant.Cells) {
	for c := range cells.All() {
		if left[c]&digits != 0 {
			places = places.With(c)
		}
	}
	return places
}

// trim leaves out the moves that a line can do without.
func (b *board) trim(l *line, from *rules.Candidates) {
	for i := len(l.moves) - 1; i >= 0; i-- {
		shorter := *l
		if shorter.moves = slices.Delete(slices.Clone(l.moves), i, i+1); b.follow(&shorter, from, nil) {
			l.moves = shorter.moves
		}
	}
}

// area returns the cells whose candidates a line may rest on.
func (l *line) area() variant.Cells {
	area := l.cell.Set()
	for _, m := range l.moves {
		area = area.With(m.cell)
		if m.Part != nil {
			area = area.Or(variant.CellsOf(m.Part.Cells...))
		}
	}
	return area
}

// shorten does all that makes a line quicker to tell: it spares the digits that may stay, and puts like
// moves side by side.
func (b *board) shorten(l *line) {
	b.trim(l, &b.left)
	length := b.lengthOf(l, &b.left)
	improves := func(moves []move) {
		other := *l
		other.moves = moves
		if n := b.lengthOf(&other, &b.left); n <= length {
			l.moves, length = moves, n
		}
	}
	for i := range slices.Backward(l.moves) {
		if m := l.moves[i]; m.Part != nil && m.Needed == 0 {
			for _, d := range b.onlyNeeded(l, i) {
				moves := slices.Clone(l.moves)
				moves[i].spared = ^d.Set()
				improves(moves)
			}
		}
	}
	for i := 0; i < len(l.moves); i++ {
		for j := i + 2; j < len(l.moves); j++ {
			if first, second := l.moves[i], l.moves[j]; areAlike(first, second) {
				improves(slices.Insert(slices.Delete(slices.Clone(l.moves), j, j+1), i+1, second))
			}
		}
	}
}

// onlyNeeded returns the digits that later moves look for in the cell of a move.
func (b *board) onlyNeeded(l *line, i int) []variant.Digit {
	var sought variant.Digits
	for _, later := range l.moves[i+1:] {
		if later.Needed.Len() == 1 && slices.Contains(later.Part.Cells, l.moves[i].cell) {
			sought |= later.Needed
		}
	}
	return slices.Collect((sought & b.left[l.moves[i].cell]).All())
}

func areAlike(a, b move) bool {
	if a.Part == nil || b.Part == nil || a.pointsOut() != b.pointsOut() {
		return false
	}
	return a.Part.Clue == b.Part.Clue || a.Needed == 0 && b.Needed == 0 && a.Part.Clue.ID == b.Part.Clue.ID
}

// lengthOf counts the consequences of a line. One that does not get to its end is endless.
func (b *board) lengthOf(l *line, from *rules.Candidates) int {
	var s Step
	if !b.follow(l, from, &s) {
		return impossible
	}
	return len(Consequences(s.Chain))
}

// siblings returns the lines that differ from one only in the cell that it starts from, or in its digit.
func (b *board) siblings(l *line) (all []*line) {
	for c := range taking(&b.left, b.open, l.assumed).Minus(l.cell.Set()).All() {
		other := &line{cell: c, assumed: l.assumed & b.left[c]}
		swapped := map[variant.Cell]variant.Cell{c: l.cell, l.cell: c}
		for _, m := range l.moves {
			if to, swaps := swapped[m.cell]; swaps {
				m.cell = to
			}
			if to, swaps := swapped[m.From]; swaps {
				m.From = to
			}
			isOwn := m.Part != nil && (m.Needed != 0 && !m.Part.IsCrowd() || slices.Contains(m.Part.Cells, m.cell))
			if isOwn || m.Part == nil && b.Sees(m.From, m.cell) {
				other.moves = append(other.moves, m)
			}
		}
		all = append(all, other)
	}
	for d := range (b.left[l.cell] &^ l.assumed).All() {
		other := &line{cell: l.cell, assumed: d.Set(), moves: slices.Clone(l.moves)}
		for i, m := range other.moves {
			if m.Needed == l.assumed && !m.Part.IsCrowd() {
				other.moves[i].Needed, other.moves[i].spared = d.Set(), 0
			}
		}
		all = append(all, other)
	}
	return all
}

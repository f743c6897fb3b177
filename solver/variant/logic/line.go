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
}

// move narrows a cell by a cause. The last move of a contradiction may fail instead.
type move struct {
	rules.Cause
	cell variant.Cell
}

// pointsOut reports whether the move takes a digit that its part needs from a cell outside.
func (m move) pointsOut() bool { return m.Needed != 0 && !slices.Contains(m.Part.Cells, m.cell) }

// lineOf cuts a refutation without inner ones down to a line.
func (b *board) lineOf(r *refutation, assumed variant.Digits) *line {
	b.trial.Logging = false
	p := proof{board: b, then: b.left}
	l := &line{cell: r.assumed.Cell, assumed: assumed}
	add := func(cause rules.Cause, c variant.Cell) {
		if cause.Part != nil && cause.Part.IsCrowd() {
			cause.Part = cause.Part.Counting(cause.Needed)
		}
		if m := (move{cause, c}); len(l.moves) == 0 || !sameMove(l.moves[len(l.moves)-1], m) {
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
	if s != nil {
		s.Chain = []Link{{Cell: l.cell, Digits: now[l.cell]}}
	}
	for _, m := range l.moves {
		left, holds := b.makeMove(m, &now)
		if s != nil {
			b.tellMove(s, m, &now, left, holds)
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

// tellMove passes over the removal of a digit from a peer, unless that leaves one candidate or none.
func (b *board) tellMove(s *Step, m move, now *rules.Candidates, left variant.Digits, holds bool) {
	lost := now[m.cell] &^ left
	if holds && lost == 0 {
		return
	}
	link := Link{Cell: m.cell, Digits: left, Broken: !holds}
	if m.Part == nil {
		if !slices.ContainsFunc(s.Chain, func(told Link) bool { return told.Cell == m.From }) {
			s.Chain = append(s.Chain, Link{Cell: m.From, Digits: now[m.From]})
		}
		b.nameSight(s, m.From, m.cell)
		if left.Len() <= 1 {
			s.Chain = append(s.Chain, link)
		}
		return
	}
	link.By = new(clueOf(m.Part.Clue))
	cells := variant.CellsOf(m.Part.Cells...)
	places := taking(now, cells, m.Needed)
	switch {
	case m.Part.IsCrowd():
		link.Needed, link.Crowd = m.Needed, cells.Minus(taking(now, cells, ^m.Needed))
	case m.Part.IsOfHouse() && (places.Empty() || !m.pointsOut()):
		link.Digits, link.LastPlace = m.Needed, holds
	case m.pointsOut():
		link.Needed, link.Broken, link.Digits, link.Off = m.Needed, false, lost, true
		b.nameSights(s, places, m.cell.Set())
	}
	if holds && !link.LastPlace && left.Len() > 1 && (link.Needed != 0 || lost.Len() < left.Len()) {
		link.Digits, link.Off = lost, true
	} else if holds && link.Off {
		link.Digits, link.Off = left, false
	}
	if s.Chain = append(s.Chain, link); !holds && !link.Broken {
		s.Chain = append(s.Chain, Link{Cell: m.cell, Broken: true})
	}
	if !m.Part.IsOfHouse() && !m.Part.IsCrowd() {
		b.nameSights(s, cells, cells)
	}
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

// Consequences counts what a chain says between its assumption and any contradiction. The same claim
// of several cells, for the same reason, counts once.
func Consequences(chain []Link) (n int) {
	for i, link := range chain[1:] {
		if !link.Broken && (i == 0 || !SameClaim(chain[i], link)) {
			n++
		}
	}
	return n
}

// SameClaim reports whether two links say the same of their cells, for the same reason.
func SameClaim(a, b Link) bool {
	sameReason := a.By != nil && b.By != nil && sameRule(a.By.Rule, b.By.Rule) && a.Needed == b.Needed
	return sameReason && a.Digits == b.Digits && a.Off == b.Off && !a.LastPlace && !b.LastPlace && !b.Broken
}

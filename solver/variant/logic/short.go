package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// mostConsequences is as far as people follow an assumption in their heads. Any more is a trial.
const mostConsequences = 6

// refuter follows assumptions a little way.
type refuter struct {
	*climb
	// refuted holds the contradictions of the board as of a time, the shortest first.
	refuted []*found
	at      int
}

// near assumes that a cell holds one of some digits, and follows that for some rounds.
func (b *board) near(c variant.Cell, digits variant.Digits, rounds int) (r *refutation, holds bool) {
	t := b.trial
	t.Candidates, t.Log, t.Logging, t.Cause = b.left, t.Log[:0], true, rules.Cause{From: c}
	t.Keep(c, digits)
	holds = t.Near(rounds)
	t.Logging = false
	return &refutation{assumed: variant.Candidate{Cell: c, Digit: digits.First()}, log: t.Log, failed: t.Cause}, holds
}

func (r *refuter) scan() []*found {
	const longestKept = 40
	if r.at == r.now {
		return r.refuted
	}
	r.at, r.refuted = r.now, nil
	classes := slices.Concat(r.Classes()...)
	for c := range r.open.All() {
		var assumptions []variant.Digits
		for _, class := range classes {
			if own := r.left[c] & class; own.Len() > 1 {
				assumptions = append(assumptions, own)
			}
		}
		for d := range r.left[c].All() {
			assumptions = append(assumptions, d.Set())
		}
		done := r.possible[c]
		for _, digits := range assumptions {
			if digits&done != 0 || digits == r.left[c] || !r.spend() {
				continue
			}
			refuted, holds := r.near(c, digits, mostConsequences+1)
			if holds {
				continue
			}
			if l := r.lineOf(refuted, digits); len(l.moves) <= longestKept {
				f := r.stepOfLine(l)
				if f == nil {
					continue
				}
				if r.refuted = append(r.refuted, f); f.Technique != Trial {
					done |= l.assumed
				}
			}
		}
	}
	slices.SortStableFunc(r.refuted, func(a, b *found) int { return len(a.Chain) - len(b.Chain) })
	return r.refuted
}

// shortCase finds candidates that fail within a few consequences.
func (r *refuter) shortCase() *found {
	for _, f := range r.scan() {
		if f.Technique != Trial && r.accepts(f) {
			return f
		}
	}
	return nil
}

// shortened looks for other ways to refute the candidates whose trials are only a little too long.
func (r *refuter) shortened() *found {
	const most = 30
	all := r.scan()
	for _, f := range all[:min(len(all), most)] {
		if f.Technique != Trial || Consequences(f.Chain) > 2*mostConsequences {
			continue
		}
		if other := r.otherWay(f.line); r.accepts(other) {
			return other
		}
	}
	return nil
}

// otherWay does without one clue of a line at a time, and returns a short contradiction if that gives one.
func (r *refuter) otherWay(l *line) *found {
	tried := map[*rules.Clue]bool{}
	for _, m := range l.moves {
		if m.Part == nil || tried[m.Part.Clue] || !r.spend() {
			continue
		}
		tried[m.Part.Clue], r.trial.Without = true, m.Part.Clue
		refuted, holds := r.near(l.cell, l.assumed, mostConsequences+1)
		if r.trial.Without = nil; holds {
			continue
		}
		if f := r.stepOfLine(r.lineOf(refuted, l.assumed)); f != nil && f.Technique != Trial {
			return f
		}
	}
	return nil
}

// longCase offers the shortest of the longer contradictions.
func (r *refuter) longCase() *found {
	const most = 12
	all := r.scan()
	for _, f := range all[:min(len(all), most)] {
		if f.Technique == Trial && r.accepts(f) {
			return f
		}
	}
	return nil
}

// stepOfLine makes a step of a contradiction, which also takes in the cell's other digits that fail alike.
func (b *board) stepOfLine(l *line) *found {
	const longestTrimmed = 28
	if !b.follow(l, &b.left, nil) {
		return nil // A sum has seen more at once than it sees move by move.
	}
	if len(l.moves) <= longestTrimmed {
		b.trim(l, &b.left)
		for d := range (b.left[l.cell] &^ l.assumed).All() {
			wider := *l
			if wider.assumed |= d.Set(); b.follow(&wider, &b.left, nil) {
				l.assumed = wider.assumed
			}
		}
	}
	f := &found{needs: []need{{l.area(), anyDigit}}, line: l}
	f.Remove = b.present(l.cell.Set(), l.assumed)
	b.follow(l, &b.left, &f.Step)
	f.Technique = b.nameOf(f.Chain)
	assuming := func(gone []variant.Candidate) *line {
		_, digits := spanOf(gone)
		return &line{cell: l.cell, assumed: digits, moves: l.moves}
	}
	f.follows = func(left *rules.Candidates, gone []variant.Candidate) bool {
		return b.follow(assuming(gone), left, nil)
	}
	f.retell = func(s *Step) {
		own := assuming(s.Remove)
		if b.follow(l, &b.left, nil) {
			own.assumed = l.assumed
		}
		b.trim(own, &b.left)
		var fresh Step
		if b.follow(own, &b.left, &fresh) {
			s.Chain, s.Apart, s.Remove = fresh.Chain, fresh.Apart, b.present(l.cell.Set(), own.assumed)
			s.Technique = b.nameOf(s.Chain)
		}
	}
	return f
}

// nameOf names a contradiction for its length, or for the class of digits that all its links speak of.
func (b *board) nameOf(chain []Link) technique.ID {
	if Consequences(chain) > mostConsequences {
		return Trial
	}
	for _, classes := range b.Classes() {
		mixed := func(link Link) bool {
			return !slices.ContainsFunc(classes, func(class variant.Digits) bool { return link.Digits&^class == 0 })
		}
		switch {
		case chain[0].Digits.Len() < 2 || len(chain) < 3 || slices.ContainsFunc(chain, mixed):
		case len(classes) == 3:
			return Thirds
		case classes[0].Has(2):
			return HighAndLow
		default:
			return OddAndEven
		}
	}
	return ShortCase
}

// everyCase finds candidates that go whichever digit a cell takes, or wherever a house has a digit.
func (r *refuter) everyCase() *found {
	const mostCases = 3
	for c := range r.open.All() {
		if r.left[c].Len() <= mostCases {
			if f := r.agreed(c.Set(), r.left[c], nil); f != nil {
				return f
			}
		}
	}
	for _, h := range r.Houses {
		for d := range r.All.All() {
			if places := r.places[d].And(h.Area); places.Len() == 2 {
				if f := r.agreed(places, d.Set(), h); f != nil {
					return f
				}
			}
		}
	}
	return nil
}

func (r *refuter) agreed(cells variant.Cells, digits variant.Digits, house *rules.Clue) *found {
	const rounds, mostGoals = 3, 4
	var kept rules.Candidates
	var logs []*refutation
	options := r.present(cells, digits)
	for _, at := range options {
		followed, holds := r.near(at.Cell, at.Digit.Set(), rounds)
		if !holds || len(options) < 2 || len(followed.log) == 0 || !r.spend() {
			return nil
		}
		for _, c := range r.Cells {
			kept[c] |= r.trial.Candidates[c]
		}
		followed.log = slices.Clone(followed.log)
		logs = append(logs, followed)
	}
	goals := r.lost(r.open.Minus(cells), &kept)
	for _, goal := range goals[:min(len(goals), mostGoals)] {
		var lines []*line
		for _, followed := range logs {
			followed.goal = goal
			l := r.lineOf(followed, followed.assumed.Digit.Set())
			r.trim(l, &r.left)
			lines = append(lines, l)
		}
		if f := r.stepOfCases(lines, Step{Cells: cells, Digits: digits}, house); r.accepts(f) {
			return f
		}
	}
	return nil
}

// stepOfCases returns nothing if the cases are too long together.
func (b *board) stepOfCases(lines []*line, step Step, house *rules.Clue) *found {
	step.Technique, step.Remove = EveryCase, lines[0].goal
	f := &found{Step: step, needs: []need{{step.Cells, ^step.Digits}}}
	if house != nil {
		f.Cover, f.needs = []Clue{clueOf(house)}, []need{{house.Area.Minus(step.Cells), step.Digits}}
	}
	options := f.needs[0]
	f.retell = func(s *Step) {
		fresh := Step{Cover: s.Cover}
		for _, l := range lines {
			if !b.left[l.cell].Has(l.assumed.First()) {
				continue
			}
			if !b.follow(l, &b.left, &fresh) {
				return
			}
			fresh.Cases, fresh.Chain = append(fresh.Cases, fresh.Chain), nil
		}
		s.Cases, s.Apart = fresh.Cases, fresh.Apart
	}
	f.retell(&f.Step)
	told := 0
	for i, chain := range f.Cases {
		told += Consequences(chain)
		f.needs = append(f.needs, need{lines[i].area(), anyDigit})
	}
	if len(f.Cases) < len(lines) || told > mostConsequences {
		return nil
	}
	f.follows = func(left *rules.Candidates, _ []variant.Candidate) bool {
		fails := func(l *line) bool { return !b.follow(l, left, nil) }
		return taking(left, options.cells, options.digits).Empty() && !slices.ContainsFunc(lines, fails)
	}
	return f
}

package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// mostConsequences is as far as people follow an assumption in their heads. Any more is a trial.
const mostConsequences = 6

// longestKept is the most moves of a contradiction that is worth shortening.
const longestKept = 40

// refuter follows assumptions a little way.
type refuter struct {
	*climb
	// sums, if set, gives long sums to use too.
	sums func() []*rules.Part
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
	if r.at == r.now {
		return r.refuted
	}
	r.at, r.refuted = r.now, nil
	if r.sums != nil {
		r.trial.Sums = r.sums()
		defer func() { r.trial.Sums = nil }()
	}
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
	slices.SortStableFunc(r.refuted, func(a, b *found) int { return a.weight() - b.weight() })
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
		length := b.lengthOf(l, &b.left)
		if length > mostConsequences && length <= 2*mostConsequences {
			b.shorten(l)
			length = b.lengthOf(l, &b.left)
		}
		for d := range (b.left[l.cell] &^ l.assumed).All() {
			wider := *l
			if wider.assumed |= d.Set(); b.lengthOf(&wider, &b.left) <= max(length, mostConsequences) {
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
		// With more candidates, links may differ that were one statement. That must not make it a trial.
		if f.Technique != Trial && 2*len(l.moves) > mostConsequences {
			return b.lengthOf(assuming(gone), left) <= mostConsequences
		}
		return b.follow(assuming(gone), left, nil)
	}
	f.retell = func(s *Step) {
		own := assuming(s.Remove)
		if b.lengthOf(l, &b.left) <= max(b.lengthOf(own, &b.left), mostConsequences) {
			own.assumed = l.assumed
		}
		b.tellLine(s, own)
	}
	return f
}

// tellLine makes a step of a contradiction that holds, and of those that go the same way.
func (b *board) tellLine(s *Step, l *line) {
	const longestShortened = 30
	if shorter := *l; len(l.moves) <= longestShortened {
		if b.shorten(&shorter); b.lengthOf(&shorter, &b.left) <= b.lengthOf(l, &b.left) {
			l = &shorter
		}
	} else {
		b.trim(l, &b.left)
	}
	l.detailed, s.Apart = true, nil
	b.follow(l, &b.left, s)
	s.Technique, s.Remove = b.nameOf(s.Chain), b.present(l.cell.Set(), l.assumed)
	for _, other := range b.siblings(l) {
		like := Step{Apart: slices.Clone(s.Apart)}
		if other.assumed == b.left[other.cell] || !b.follow(other, &b.left, nil) {
			continue
		}
		b.trim(other, &b.left)
		other.detailed = true
		b.follow(other, &b.left, &like)
		if sameWay(s.Chain, like.Chain) && len(Consequences(like.Chain)) <= len(Consequences(s.Chain)) {
			s.Likewise, s.Apart = append(s.Likewise, like.Chain), like.Apart
			s.Remove = append(s.Remove, b.present(other.cell.Set(), other.assumed)...)
		}
	}
}

// nameOf names a contradiction for its length, or for the class of digits that all its links speak of.
func (b *board) nameOf(chain []Link) technique.ID {
	if len(Consequences(chain)) > mostConsequences {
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

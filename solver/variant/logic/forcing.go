package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// refutation is all that followed from an assumption, up to a contradiction.
type refutation struct {
	assumed variant.Candidate
	log     []rules.Change
	// failed is the cause of the contradiction.
	failed rules.Cause
	// goal, if set, is a removal that takes the place of the contradiction.
	goal variant.Candidate
	// inner holds, by their place in the log, the refutations behind removals that no rule made.
	inner map[int]*refutation
}

// assume places a candidate in the trial and follows it, and reports whether that holds.
func (b *board) assume(at variant.Candidate) bool {
	b.trial.Cause = rules.Cause{From: at.Cell}
	b.trial.Keep(at.Cell, at.Digit.Set())
	return b.trial.Propagate()
}

// refute returns the refutation of a candidate that is known to fail from some candidates.
func (b *board) refute(from *rules.Candidates, at variant.Candidate) *refutation {
	t := b.trial
	outer, logging := t.Log, t.Logging
	t.Candidates, t.Log, t.Logging = *from, nil, true
	b.assume(at)
	r := &refutation{assumed: at, log: t.Log, failed: t.Cause}
	t.Log, t.Logging = outer, logging
	return r
}

// doubtful lists the candidates that are in no known solution, those of cells with few first.
func (c *climb) doubtful(left *rules.Candidates, known *rules.Candidates) (list []variant.Candidate) {
	for n := 2; n <= int(c.Highest); n++ {
		for cell := range c.open.All() {
			if left[cell].Len() == n {
				for d := range (left[cell] &^ known[cell]).All() {
					list = append(list, variant.Candidate{Cell: cell, Digit: d})
				}
			}
		}
	}
	return list
}

// forcingChain finds a candidate that leads to a contradiction. Of those that do so soonest, it
// takes the one with the shortest proof, and favours cells that have few candidates.
func (c *climb) forcingChain() (best *found) {
	const compared = 4
	type refuted struct {
		at   variant.Candidate
		cost int
	}
	var all []refuted
	weigh := func(at variant.Candidate, length int) int {
		return (length + 1) * c.left[at.Cell].Len() * c.left[at.Cell].Len()
	}
	held := c.possible
	for _, at := range c.doubtful(&c.left, &c.possible) {
		if held[at.Cell].Has(at.Digit) {
			continue
		}
		c.trial.Candidates = c.left
		before := c.trial.Work
		if c.assume(at) {
			c.noteHeld(&held)
		} else {
			all = append(all, refuted{at, weigh(at, c.trial.Work-before)})
		}
		if !c.spend() {
			return nil
		}
	}
	slices.SortStableFunc(all, func(a, b refuted) int { return a.cost - b.cost })
	for _, r := range all[:min(len(all), compared)] {
		f := c.stepOfTrial(c.refute(&c.left, r.at))
		shorter := best == nil || weigh(r.at, len(f.Chain)) < weigh(best.Remove[0], len(best.Chain))
		if shorter && c.accepts(f) {
			best = f
		}
	}
	return best
}

// stepOfTrial spares the work of a short proof where only the grade is wanted.
func (c *climb) stepOfTrial(r *refutation) *found {
	if c.grading {
		return c.stepOfRefutation(Trial, r)
	}
	if f := c.stepOfLine(c.lineOf(r, r.assumed.Digit.Set())); f != nil {
		return f
	}
	return c.stepOfRefutation(Trial, r)
}

// noteHeld adds the digits that a trial placed without a contradiction. Assuming them finds none either.
func (c *climb) noteHeld(held *rules.Candidates) {
	for _, cell := range c.Cells {
		if left := c.trial.Candidates[cell]; left&(left-1) == 0 {
			held[cell] |= left
		}
	}
}

// nestedChain finds a candidate that leads to a contradiction once the forcing chains that it
// opens are followed too. Those that withstood it before are tried last.
func (c *climb) nestedChain() func() *found {
	withstood := map[variant.Candidate]int{}
	return func() *found {
		list := c.doubtful(&c.left, &c.possible)
		slices.SortStableFunc(list, func(a, b variant.Candidate) int { return withstood[a] - withstood[b] })
		for _, at := range list {
			if r := c.refuteNested(at); r != nil {
				if f := c.stepOfRefutation(NestedTrial, r); c.accepts(f) {
					return f
				}
				break // Each further one would cost as much.
			}
			withstood[at]++
			if !c.spend() {
				break
			}
		}
		return nil
	}
}

func (c *climb) refuteNested(at variant.Candidate) *refutation {
	t := c.trial
	defer func() { t.Log, t.Logging = nil, false }()
	r := &refutation{assumed: at, inner: map[int]*refutation{}}
	t.Candidates, t.Log, t.Logging = c.left, nil, true
	holds := c.assume(at)
	for gained := true; holds && gained; {
		gained = false
		var held rules.Candidates
		for _, inner := range c.doubtful(&t.Candidates, &held) {
			now := t.Candidates
			if !holds || now[inner.Cell].Len() == 1 || !(now[inner.Cell] &^ held[inner.Cell]).Has(inner.Digit) {
				continue
			}
			if !c.spend() {
				return nil
			}
			t.Logging = false
			if c.assume(inner) {
				c.noteHeld(&held)
				t.Candidates = now
				continue
			}
			r.inner[len(t.Log)], gained = c.refute(&now, inner), true
			t.Candidates, t.Logging = now, true
			t.Keep(inner.Cell, ^inner.Digit.Set())
			holds = t.Propagate()
		}
	}
	if holds {
		return nil
	}
	r.log, r.failed = t.Log, t.Cause
	return r
}

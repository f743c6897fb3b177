package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// everyCase finds candidates that go whichever digit or class a cell takes, or wherever a house has a digit.
func (r *refuter) everyCase() *found {
	mostPlaces := 2
	if r.sums != nil {
		r.trial.Sums, mostPlaces = r.sums(), 3
		defer func() { r.trial.Sums = nil }()
	}
	for c := range r.open.All() {
		for _, classes := range r.splitsOf(c) {
			var options []*line
			for _, digits := range classes {
				options = append(options, &line{cell: c, assumed: digits})
			}
			if f := r.agreed(options, nil); f != nil {
				return f
			}
		}
	}
	for _, h := range r.Houses {
		for d := range r.All.All() {
			places := r.places[d].And(h.Area)
			if places.Len() < 2 || places.Len() > mostPlaces {
				continue
			}
			var options []*line
			for c := range places.All() {
				options = append(options, &line{cell: c, assumed: d.Set()})
			}
			if f := r.agreed(options, h); f != nil {
				return f
			}
		}
	}
	return nil
}

// splitsOf returns the ways to sort a cell's candidates into two or three cases.
func (b *board) splitsOf(c variant.Cell) (splits [][]variant.Digits) {
	const mostCases = 3
	own := b.left[c]
	if own.Len() > 1 && own.Len() <= mostCases {
		var each []variant.Digits
		for d := range own.All() {
			each = append(each, d.Set())
		}
		splits = append(splits, each)
	}
	for _, classes := range b.Classes() {
		var parts []variant.Digits
		for _, class := range classes {
			if own&class != 0 {
				parts = append(parts, own&class)
			}
		}
		if UnionOf(parts) == own && len(parts) > 1 && len(parts) < own.Len() {
			splits = append(splits, parts)
		}
	}
	return splits
}

// agreed follows some assumptions, of which one is true, to a candidate that they all remove.
func (r *refuter) agreed(options []*line, house *rules.Clue) *found {
	const rounds, mostGoals = 3, 4
	var kept rules.Candidates
	var logs []*refutation
	var step Step
	distance := map[variant.Candidate]int{}
	for _, option := range options {
		if !r.spend() {
			return nil
		}
		followed, _ := r.near(option.cell, option.assumed, rounds)
		followed.log = slices.DeleteFunc(slices.Clone(followed.log), func(c rules.Change) bool { return c.Left == 0 })
		for _, c := range r.Cells {
			kept[c] |= r.trial.Candidates[c]
		}
		logs, step.Cells, step.Digits = append(logs, followed), step.Cells.With(option.cell), step.Digits|option.assumed
	}
	goals := r.lost(r.open.Minus(step.Cells), &kept)
	for _, goal := range goals {
		for _, followed := range logs {
			distance[goal] += slices.IndexFunc(followed.log, func(c rules.Change) bool {
				return c.Cell == goal.Cell && c.Removed.Has(goal.Digit)
			})
		}
	}
	slices.SortStableFunc(goals, func(x, y variant.Candidate) int { return distance[x] - distance[y] })
	for _, goal := range goals[:min(len(goals), mostGoals)] {
		var lines []*line
		for i, followed := range logs {
			followed.goal = goal
			l := r.lineOf(followed, options[i].assumed)
			r.trim(l, &r.left)
			lines = append(lines, l)
		}
		if f := r.stepOfCases(lines, step, house); r.accepts(f) {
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
	tell := func(s *Step, detailed bool) {
		fresh := Step{Cover: s.Cover}
		for _, l := range lines {
			l.detailed = detailed
			if b.left[l.cell]&l.assumed == 0 {
				continue
			}
			if !b.follow(l, &b.left, &fresh) {
				return
			}
			fresh.Cases, fresh.Chain = append(fresh.Cases, fresh.Chain), nil
		}
		s.Cases, s.Apart = fresh.Cases, fresh.Apart
	}
	tell(&f.Step, false)
	f.retell = func(s *Step) { tell(s, true) }
	told := 0
	for i, chain := range f.Cases {
		told += len(Consequences(chain))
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

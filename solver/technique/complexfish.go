package technique

import (
	"iter"
	"slices"

	"example.com/sudokubot/solver/grid"
)

// A Franken fish has boxes among its base or its cover, and a mutant fish mixes rows and columns
// too. A place in two base houses would count twice, so it is a fin.
//
// There are too many such fish to try. But all that one removes is in no template, so the search
// starts from each such place: with the digit there, the base needs more houses than are left to it.

// fishSearch looks for the fish of one size that remove one candidate.
type fishSearch struct {
	id     ID
	b      *grid.Board
	target grid.Candidate
	size   int
	// left are the places that do not see the target. The base must not have a fin among them.
	left  grid.Cells
	base  []grid.House
	found func(Step)
	work  int
}

// complexFish finds fish with up to so many base houses, the smallest first.
func complexFish(id ID, largest int) finder {
	return func(b *grid.Board, budget *Budget) iter.Seq[Step] {
		return func(yield func(Step) bool) {
			var targets []grid.Candidate
			for step := range templates(b) {
				targets = append(targets, step.Remove...)
			}
			var list shortlist[Step]
			for size := 2; size <= largest && budget.Spend(10); size++ {
				search := withTwins(func(b *grid.Board, found func(Step)) {
					fishOfSize(fishSearch{id: id, b: b, size: size, found: found}, targets, budget)
				}, func(s Step) Part { return Part{Cells: cellsOfHouses(s.Fish().Base), Digits: s.Digits} })
				search(b, func(s Step) {
					if slot := list.offer(new(setOf(s.Remove...)), 1000*size+s.effort()); slot != nil {
						*slot = s
					}
				})
				if budget.Spent() || !list.tell(func(s Step) Step { return s }, yield) {
					return
				}
			}
		}
	}
}

func fishOfSize(s fishSearch, targets []grid.Candidate, budget *Budget) {
	const workPerUnit = 60
	// Of the fish that remove the same from one base, any will do.
	type catch struct {
		base grid.Cells
		lost candidateSet
	}
	seen, found := map[catch]bool{}, s.found
	s.found = func(step Step) {
		if c := (catch{cellsOfHouses(step.Fish().Base), setOf(step.Remove...)}); !seen[c] {
			seen[c] = true
			found(step)
		}
	}
	for _, s.target = range targets {
		s.left, s.work = s.b.Places(s.target.Digit).Minus(s.target.Cell.Peers()), 0
		var usable []grid.House
		for h := range grid.Houses() {
			if h.Cells().Meets(s.left) && !h.Cells().Has(s.target.Cell) {
				usable = append(usable, h)
			}
		}
		s.growBase(usable, grid.Cells{})
		if !budget.Spend(1 + s.work/workPerUnit) {
			return
		}
	}
}

func (s *fishSearch) growBase(usable []grid.House, body grid.Cells) {
	s.work += len(usable) / 4
	if len(s.base) == s.size {
		var room [9]grid.House
		s.growCover(room[:0], body)
		return
	}
	for i, h := range usable {
		if !h.Cells().Meets(body) {
			s.base = append(s.base, h)
			s.growBase(usable[i+1:], body.Or(h.Cells().And(s.left)))
			s.base = s.base[:len(s.base)-1]
		}
	}
}

// growCover leaves the last cover house for the target.
func (s *fishSearch) growCover(cover []grid.House, uncovered grid.Cells) {
	s.work++
	switch spare := s.size - 1 - len(cover); {
	case spare == 0 && uncovered.Empty():
		for _, h := range s.target.Cell.Houses() {
			s.report(append(slices.Clone(cover), h))
		}
	case !uncovered.Empty() && apart(uncovered, spare) <= spare:
		for _, h := range uncovered.First().Houses() {
			if !slices.Contains(s.base, h) {
				s.growCover(append(cover, h), uncovered.Minus(h.Cells()))
			}
		}
	}
}

// apart counts cells that share no house, up to one more than most. Each needs a cover of its own.
func apart(cells grid.Cells, most int) (n int) {
	for ; !cells.Empty() && n <= most; n++ {
		cells = cells.Rest().Minus(cells.First().Peers())
	}
	return n
}

func (s *fishSearch) report(cover []grid.House) {
	s.work += 20
	if fishKind(s.base, cover) != s.id {
		return
	}
	places, digits := s.b.Places(s.target.Digit), s.target.Digit.Set()
	inBase, inCover := places.And(cellsOfHouses(s.base)), places.And(cellsOfHouses(cover))
	fins := inBase.Minus(inCover).Or(places.And(overlapOf(s.base)))
	slices.Sort(cover)
	step := Step{
		Technique: s.id, Digits: digits, Houses: slices.Concat(s.base, cover),
		Parts:  []Part{{Base, inBase.Minus(fins), digits}},
		Remove: present(s.b, inCover.Minus(inBase).And(fins.Peers()), digits),
	}
	if !fins.Empty() {
		step.Parts = append(step.Parts, Part{Accent, fins, digits})
	}
	s.found(step)
}

// overlapOf returns the cells that are in two of some houses.
func overlapOf(houses []grid.House) (twice grid.Cells) {
	var once grid.Cells
	for _, h := range houses {
		once, twice = once.Or(h.Cells()), twice.Or(once.And(h.Cells()))
	}
	return twice
}

// fishKind returns no id for a fish of lines against lines.
func fishKind(base, cover []grid.House) ID {
	has := func(houses []grid.House, kind grid.HouseKind) bool {
		return slices.ContainsFunc(houses, func(h grid.House) bool { return h.Kind() == kind })
	}
	switch {
	case (has(base, grid.Row) || has(cover, grid.Column)) && (has(base, grid.Column) || has(cover, grid.Row)):
		return MutantFish
	case has(base, grid.Box) || has(cover, grid.Box):
		return FrankenFish
	}
	return ""
}

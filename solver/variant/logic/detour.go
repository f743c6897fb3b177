package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant/internal/rules"
)

// The first contradiction that an assumption meets is often not its shortest. Before any trial is offered,
// this file looks harder: for a better order of the moves, and for ways round the clues that they use.

// beforeTrials keeps dear finders to the puzzles that they may yet spare their first trial.
func (c *climb) beforeTrials(finders ...func() *found) (kept []func() *found) {
	for _, find := range finders {
		kept = append(kept, func() *found {
			if c.hasTried || c.spent > c.allowed/2 {
				return nil
			}
			return find()
		})
	}
	return kept
}

// shortened finds short contradictions for candidates whose first was a trial.
func (r *refuter) shortened() *found {
	most, enough, all := 60, 4, r.scan()
	if r.hasTried {
		most = 3
	}
	if r.sums != nil {
		r.trial.Sums = r.sums()
		defer func() { r.trial.Sums = nil }()
	}
	for _, f := range all[:min(len(all), most)] {
		if f.Technique != Trial || enough == 0 || r.spent > r.allowed/2 {
			continue
		}
		other := r.otherWay(f.line)
		if r.accepts(other) {
			return other
		}
		if other != nil {
			enough--
		}
	}
	return nil
}

// headlong finds short contradictions in the order of a search, which goes deep first, and uses every sum.
func (r *refuter) headlong() *found {
	const most = 30
	var lines []*line
	for _, at := range r.doubtful(&r.left, &r.possible) {
		if r.trial.Candidates = r.left; !r.spend() || r.assume(at) {
			continue
		}
		if l := r.lineOf(r.refute(&r.left, at), at.Digit.Set()); len(l.moves) <= longestKept {
			lines = append(lines, l)
		}
	}
	slices.SortStableFunc(lines, func(a, b *line) int { return len(a.moves) - len(b.moves) })
	for _, l := range lines[:min(len(lines), most)] {
		if r.follow(l, &r.left, nil) && r.polish(l) <= mostConsequences {
			if f := r.stepOfLine(l); r.accepts(f) {
				return f
			}
		}
	}
	return nil
}

// detour is a contradiction that does without some clues.
type detour struct {
	*line
	length  int
	without []*rules.Clue
}

// otherWay does without one clue of a line after another, and goes on from the shortest contradiction that
// this gives. It returns the first that is short.
func (r *refuter) otherWay(first *line) *found {
	const mostFollowed = 8
	queue := []detour{{line: new(*first)}}
	for followed := 0; followed < mostFollowed && len(queue) > 0; followed++ {
		from := queue[0]
		if length := r.polish(from.line); length <= mostConsequences {
			return r.stepOfLine(from.line)
		} else if length > 2*mostConsequences || r.hasTried {
			break
		}
		queue = append(queue[1:], r.detours(from)...)
		slices.SortStableFunc(queue, func(a, b detour) int { return a.length - b.length })
	}
	return nil
}

func (r *refuter) detours(from detour) (all []detour) {
	tried := map[*rules.Clue]bool{}
	for _, m := range from.moves {
		if m.Part == nil || tried[m.Part.Clue] || !r.spend() {
			continue
		}
		without := append(slices.Clip(from.without), m.Part.Clue)
		tried[m.Part.Clue], r.trial.Without = true, without
		refuted, holds := r.near(from.cell, from.assumed, mostConsequences+2)
		if r.trial.Without = nil; holds {
			continue
		}
		if l := r.lineOf(refuted, from.assumed); len(l.moves) <= longestKept && r.follow(l, &r.left, nil) {
			r.trim(l, &r.left)
			all = append(all, detour{l, r.lengthOf(l, &r.left), without})
		}
	}
	return all
}

// polish shortens a line until it is short or gets no shorter, and returns its length.
func (b *board) polish(l *line) int {
	length := b.lengthOf(l, &b.left)
	for before := length + 1; length > mostConsequences && length < before; {
		if b.shorten(l); b.lengthOf(l, &b.left) <= mostConsequences+3 {
			b.postpone(l)
		}
		before, length = length, b.lengthOf(l, &b.left)
	}
	return length
}

// postpone makes each move as late as it can. It may then do more at once, and spare others.
func (b *board) postpone(l *line) {
	for i := len(l.moves) - 2; i >= 0; i = min(i, len(l.moves)-1) - 1 {
		for j := i + 1; j < len(l.moves); j++ {
			later := *l
			later.moves = slices.Insert(slices.Delete(slices.Clone(l.moves), i, i+1), j, l.moves[i])
			if !b.follow(&later, &b.left, nil) {
				break
			}
			if b.trim(&later, &b.left); b.lengthOf(&later, &b.left) < b.lengthOf(l, &b.left) {
				l.moves = later.moves
				break
			}
		}
	}
}

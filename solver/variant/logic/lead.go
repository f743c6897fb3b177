package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// heaviestHint is the most that a way to a digit may weigh, if it is to be one hint.
const heaviestHint = 125

// leadOf returns the idea that a long plan should start with, and what that needs. It changes the board.
func (b *board) leadOf(start *rules.Candidates, way plan) (lead plan) {
	const compared = 60
	ideas := slices.DeleteFunc(slices.Clone(way), func(u *use) bool { return u.IsBookkeeping() || u.Places() })
	if way.cost() <= heaviestHint || len(ideas) < 2 || !way[len(way)-1].Places() {
		return nil
	}
	// Those that rest on the fewest other ideas come first.
	depth := way.depths()
	slices.SortStableFunc(ideas, func(x, y *use) int { return depth[x] - depth[y] })
	layers, best := b.replay(start, way), 0
	for _, idea := range ideas[:min(len(ideas), compared)] {
		end := new(found)
		for _, gone := range idea.wanted {
			end.needs = append(end.needs, need{gone.Cell.Set(), gone.Digit.Set()})
		}
		own := b.slice(layers, end)
		if len(own) < 2 {
			continue
		}
		cost := own.cost()
		if score := 1000 * worthOf(own, start) / (cost + 40 + 3*max(0, cost-heaviestHint)); score > best {
			lead, best = own, score
		}
	}
	if lead == nil {
		return nil
	}
	return lead.inTellingOrder()
}

// worthOf is how much a plan is worth to someone who is stuck: more if its last idea is no routine, and if
// that leaves few candidates.
func worthOf(way plan, start *rules.Candidates) int {
	left, idea := *start, way[len(way)-2]
	for _, u := range way[:len(way)-2] {
		for _, gone := range u.wanted {
			left[gone.Cell] &^= gone.Digit.Set()
		}
	}
	narrowing := 0
	for _, gone := range idea.Remove {
		left[gone.Cell] &^= gone.Digit.Set()
		narrowing += 12 / max(left[gone.Cell].Len(), 1)
	}
	worth := 6 + min(len(idea.wanted), 4) + min(narrowing, 30)
	switch idea.Technique {
	case SetEquivalence, SumLimits, EqualCells, LawOfLeftovers:
		return 10 * worth
	case RuleOf45, HighAndLow, OddAndEven, Thirds:
		return 8 * worth
	case Trial, NestedTrial, ClueFillings, TwoClues, ClueAndHouse:
		return 2 * worth
	case ShortCase, EveryCase:
		return 3 * worth
	}
	return 5 * worth
}

// depths counts, for each step of a plan, the ideas on the longest way to it.
func (p plan) depths() map[*use]int {
	depth, makers := map[*use]int{}, map[variant.Candidate]*use{}
	for _, u := range p {
		for _, at := range u.premises {
			depth[u] = max(depth[u], depth[makers[at]])
		}
		if !u.IsBookkeeping() {
			depth[u]++
		}
		for _, at := range u.wanted {
			makers[at] = u
		}
	}
	return depth
}

package logic

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// This file says how much an idea is worth to someone who is stuck.

// scoreOf is what some parts give someone who is stuck, for each word. They give more if they leave few
// candidates, and most if they leave a digit.
func scoreOf(parts []Step, after *rules.Candidates) int {
	const mostGain, digit = 30, 45
	if len(parts) == 0 {
		return 0
	}
	idea, gain, left := joined(slices.Clone(parts)).Idea(), 0, *after
	for _, gone := range idea.Remove {
		gain += 12 / max(left[gone.Cell].Len(), 1)
		left[gone.Cell] |= gone.Digit.Set()
	}
	if gain = min(gain, mostGain); parts[len(parts)-1].Places() {
		gain = digit
	}
	weight, paragraphs := weightOf(parts), paragraphsOf(parts)
	weight += paragraphWeight*paragraphs + 3*max(0, weight-heaviestHint)
	weight += heaviestHint * max(0, paragraphs-mostParagraphs)
	return 10_000 * appealOf(idea) * (5 + gain) / weight
}

// appealOf is higher for the ideas that setters build a puzzle on, and lower for those that try things out.
func appealOf(s Step) int {
	switch s.Technique {
	case SetEquivalence, SumLimits, EqualCells, LawOfLeftovers, RuleOf45:
		if s.addsUpPairs() {
			return 4
		}
		return max(2, 8-s.tangles())
	case Trial, NestedTrial:
		return 1
	case ShortCase, OddAndEven, HighAndLow, Thirds:
		return max(1, 4-len(Consequences(s.Chain)))
	case TwoClues:
		if len(s.Clues[0].Cells)+len(s.Clues[1].Cells) > 4 {
			return 3 // Two dots on one cell are well known, and other pairs of clues are not.
		}
	case ClueFillings, ClueAndHouse, EveryCase:
		return 3
	case ClueHolds:
		if len(s.Cover) > 0 {
			return 10
		} else if s.Clues[0].ID == variant.Quadruple {
			return 3 // The clue says so itself.
		}
	}
	if s.Classic != nil {
		return 3
	}
	return 6
}

// addsUpPairs reports whether a sum takes only V pairs from its houses. People name their digits instead.
func (s *Step) addsUpPairs() bool {
	isOther := func(r variant.Rule) bool { return r.ID != variant.XV || r.Value != 5 }
	return s.Technique == RuleOf45 && !slices.ContainsFunc(s.Clues[0].Sum.Clues, isOther)
}

// tangles counts what makes a sum hard to follow: more than a few shares, much to spare, kinds of clues
// that it mixes, and two sides or cells that count twice, where they are more than a few.
func (s *Step) tangles() int {
	const fewShares, littleSpare = 3, 3
	tangles, kinds := max(0, len(s.Shares)-fewShares)+max(0, s.Spare-littleSpare), map[variant.RuleID]bool{}
	if len(s.Clues) == 0 || s.Clues[0].Sum == nil {
		return tangles
	}
	sum := s.Clues[0].Sum
	for _, r := range sum.Clues {
		kinds[r.ID] = true
	}
	if tangles += max(0, len(kinds)-1); len(sum.Terms) <= fewTerms {
		return tangles
	}
	if !sum.Minus.Empty() && !sum.Plus.Empty() {
		tangles++
	}
	if slices.ContainsFunc(sum.Terms, func(term Term) bool { return term.Times*term.Times > 1 }) {
		tangles += 2
	}
	return tangles
}

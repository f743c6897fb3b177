package logic

import (
	"maps"
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// This file counts proofs as a person does. A weight is about the number of words, and more for what is
// hard to find or to hold in the head.

// The weights of a link of a classic chain or a share of a sum, of a consequence, and of an idea.
const linkWeight, consequenceWeight, ideaWeight = 9, 16, 26

// cost is the weight of a plan before it is told. Like bookkeeping counts half.
func (p plan) cost() (sum int) {
	seen := map[string]bool{}
	for _, u := range p {
		weight := u.weight()
		if u.IsBookkeeping() && len(u.premises) == 0 {
			if seen[u.kind()] {
				weight /= 2
			}
			seen[u.kind()] = true
		}
		sum += weight
	}
	return sum
}

// exceeds reports whether a plan may be worth a search for a better one. Many steps are, however light.
func (p plan) exceeds(cost int) bool {
	const manySteps = 4
	return p.cost() > cost || cost == worthSearching[0].cost && len(p) >= manySteps
}

func (s *Step) weight() int {
	switch evidence := s.chainWeight() + s.sumWeight(); {
	case s.Technique == technique.NakedSingle || s.Technique == "":
		return 0
	case s.Level == technique.Singles:
		return 10 + s.Cells.Len()
	case s.Level == technique.All:
		return 4*ideaWeight + evidence
	case len(s.Chains()) > 0:
		return 2*ideaWeight + evidence
	case s.Classic != nil:
		return 2*ideaWeight + linkWeight*linksOf(s.Classic)
	case s.Technique == ClueAndHouse || s.Technique == TwoClues:
		return 3*ideaWeight + 6*s.Cells.Len()
	case s.Technique == ClueHolds && len(s.Cover) > 0:
		return ideaWeight * len(s.Cover)
	case s.Technique == ClueFillings:
		return ideaWeight + 5*s.Cells.Len() + evidence
	default:
		return ideaWeight + s.Cells.Len() + evidence
	}
}

func (s *Step) chainWeight() (weight int) {
	for _, chain := range append([][]Link{s.Chain}, s.Cases...) {
		if len(chain) > 0 {
			weight += consequenceWeight * (1 + len(Consequences(chain)))
		}
		for _, l := range chain {
			if l.By != nil && l.By.Sum != nil {
				weight += ideaWeight + len(l.By.Cells)
			}
			weight += 2 * l.Crowd.Len()
		}
	}
	return weight
}

func (s *Step) sumWeight() int {
	weight := linkWeight * len(s.Shares)
	for _, k := range s.Clues {
		if k.Sum == nil {
			continue
		}
		weight += 2 * (len(k.Sources()) + len(k.Cells))
		for _, term := range k.Sum.Terms {
			if term.Times != 1 && len(k.Cells) > fewTerms {
				weight += 3
			}
		}
	}
	return weight
}

// strain is what a step that has been told weighs beyond its weight: lists, and reasons that it can't give.
func (s *Step) strain() int {
	strain := 3*len(s.Apart) + 3*len(s.Likewise) + 2*s.Spare
	for _, set := range s.Combinations[min(len(s.Combinations), 1):] {
		strain += set.Len()
	}
	if losing, digits := spanOf(s.Remove); s.Technique == ThermoRange && digits.Len() > 2 {
		strain += 3 * (losing.Len() - 1) // Each cell has its own range.
	}
	const fewShares = 4
	strain += linkWeight * max(0, len(s.Shares)-fewShares)
	for _, ground := range s.Grounds {
		if !IsPlainHouse(ground.Clues[0].Rule) {
			strain += ground.strain() / 2
		}
	}
	isShown := len(s.Shares)+len(s.Combinations)+len(s.Grounds) > 0 || s.Without != nil
	switch _, digits := spanOf(s.Remove); {
	case isShown, digits.Len() == 1 && SaidOnce(*s, *s):
	case s.Technique == ClueHolds && s.Clues[0].ID != variant.Quadruple, s.Technique == ClueTakes:
		strain += 2 * ideaWeight
	case s.Cells.Len() <= 2:
	case len(s.Ways) > 0:
		strain += 2*ideaWeight + len(s.Ways)*s.Listed.Len()
	case len(s.Equations) > 0:
		strain += 2 * ideaWeight
	case s.isSurvey():
		strain += linkWeight * (max(s.Because.Len()-1, 0) + outcomesOf(s.Remove) - 1)
	case s.IsBookkeeping():
		strain += 5 * max(s.Because.Len()-1, 0)
	}
	return strain
}

// outcomesOf counts the different sets of digits that some cells lose.
func outcomesOf(gone []variant.Candidate) int {
	lost := map[variant.Cell]variant.Digits{}
	for _, at := range gone {
		lost[at.Cell] |= at.Digit.Set()
	}
	return len(slices.Compact(slices.Sorted(maps.Values(lost))))
}

// weightOf counts little for bookkeeping that is said once for several clues.
func weightOf(parts []Step) (sum int) {
	for i := range parts {
		if i > 0 && Alike(parts[i-1], parts[i]) {
			sum += 3 + parts[i].strain()/2
		} else {
			sum += parts[i].weight() + parts[i].strain()
		}
	}
	return sum
}

// paragraphsOf counts the reasons in some parts. Like ones count once, and a single has none of its own.
func paragraphsOf(parts []Step) (n int) {
	for i, part := range parts {
		if !part.Places() && (i == 0 || !Alike(parts[i-1], part)) {
			n++
		}
	}
	return n
}

// Alike reports whether two steps are bookkeeping that one sentence covers.
func Alike(a, b Step) bool {
	if !a.IsBookkeeping() || !b.IsBookkeeping() || a.Clues[0].ID != b.Clues[0].ID {
		return false
	}
	sameSets := len(a.Combinations) > 0 && slices.Equal(a.Combinations, b.Combinations)
	isEmptyCage := func(s Step) bool {
		return s.Clues[0].ID == variant.Killer && s.Because.Empty() && s.Cells.Len() == len(s.Clues[0].Cells)
	}
	sameCages := sameSets && isEmptyCage(a) && isEmptyCage(b)
	return SaidOnce(a, b) || sameCages || a.LeastLine() != 0 && a.LeastLine() == b.LeastLine()
}

// LeastLine returns the lowest digits on an arrow, if they are all different and a step only raises its circle.
func (s Step) LeastLine() variant.Digits {
	cells, _ := spanOf(s.Remove)
	for _, share := range s.Shares {
		k := s.Clues[0]
		isCircle := k.ID == variant.Arrow && k.Value == 1 && cells == k.Cells[0].Set()
		if isCircle && !share.Most && share.Cells == variant.CellsOf(k.Cells[1:]...) {
			return share.Digits
		}
	}
	return 0
}

package explain

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file has the words that people use for what they often meet, in place of a list or an equation.

// byOwnWords has no text if there are no such words for a step.
func (t *teller) byOwnWords(s logic.Step) argument {
	switch {
	case s.Technique == logic.TwoClues && s.Digits == 0 && t.asked.Empty():
		return t.twoPartners(s)
	case len(s.Clues) != 1 || s.Digits != 0:
		return argument{}
	case len(s.Clues[0].Cells) == 1 && s.Clues[0].Sum == nil && len(s.Equations) > 0:
		text := t.say("deduce.reason.just-one", vars{"Clue": t.name(s.Clues[0])})
		return argument{text: text, unsaid: s.Remove, isWhole: true}
	case s.Clues[0].ID == variant.Thermo:
		return t.thermo(s)
	case s.Clues[0].ID == variant.Renban && t.reach(s).text != "":
		return t.reach(s)
	case s.Clues[0].ID == variant.Whisper && t.byNeighbours(s).text != "":
		return t.byNeighbours(s)
	case len(s.Combinations) > 0 && s.Cells.Len() > 2 && t.wouldLeave(s).text != "":
		return t.wouldLeave(s)
	case s.Clues[0].ID == variant.Arrow && len(s.Clues[0].Cells) == 2:
		k := s.Clues[0]
		text := t.say("deduce.reason.one-cell", vars{"Circle": k.Cells[0], "Cell": k.Cells[1]})
		return argument{text: text, premises: s.Because, unsaid: s.Remove}
	}
	return t.partners(s)
}

// onlyPlace names a digit that all of a step's combinations have, if it fits only the one cell that this settles.
func (t *teller) onlyPlace(s logic.Step) string {
	cell, common := cmp.Or(t.asked, losing(s)), logic.CommonTo(s.Combinations)
	for c := range s.Cells.Minus(cell).All() {
		common &^= t.before.Marks[c]
	}
	if common.Len() != 1 || cell.Len() > 1 || s.Cells.Len() < 2 {
		return ""
	}
	return t.needs(s.Clues[0], common.First(), cell.First())
}

// needs says that a clue has one place for a digit and, if its other cells see that digit, says so.
func (t *teller) needs(k logic.Clue, d variant.Digit, place variant.Cell) string {
	others := variant.CellsOf(k.Cells...).And(t.before.Open()).Minus(place.Set())
	values := vars{"Digit": d, "Cell": place, "EveryRun": t.isInEveryRun(k, d)}
	switch {
	case t.asked.Has(place) && !others.Empty():
		t.question = t.say("deduce.where", values)
		return sentences(t.say("deduce.reason.needs", values), t.lacking(others, d.Set()))
	case !others.Empty() && t.seenBy(others).Has(d):
		return t.say("deduce.reason.others-see", values)
	}
	return t.say("deduce.reason.only-place", values)
}

// byNeighbours argues from the placed digits beside the cells that lose on a whisper line, if a step rests on
// a cell further off and need not.
func (t *teller) byNeighbours(s logic.Step) argument {
	k := s.Clues[0]
	if neighbourly(k.Cells, s.Because, losing(s)) {
		return argument{}
	}
	var neighbours variant.Cells
	for _, gone := range s.Remove {
		i := slices.Index(k.Cells, gone.Cell)
		beside := k.Cells[max(i-1, 0):min(i+2, len(k.Cells))]
		at := slices.IndexFunc(beside, func(c variant.Cell) bool {
			return t.digits[c] != 0 && int(max(t.digits[c], gone.Digit)-min(t.digits[c], gone.Digit)) < k.Value
		})
		if at < 0 {
			return argument{}
		}
		neighbours = neighbours.With(beside[at])
	}
	return argument{text: t.rule(k), premises: neighbours, unsaid: s.Remove}
}

// lonely says which digits go from a whisper line, since two neighbours would share their only partner.
func (t *teller) lonely(s logic.Step) string {
	k := s.Clues[0]
	var lonely [variant.MaxSize + 1]variant.Digits // by their partner
	for _, gone := range s.Remove {
		i := slices.Index(k.Cells, gone.Cell)
		if k.ID != variant.Whisper || s.Technique != logic.ClueFillings || i == 0 || i == len(k.Cells)-1 {
			continue
		}
		var partners variant.Digits
		for d := range (t.before.Marks[k.Cells[i-1]] | t.before.Marks[k.Cells[i+1]]).All() {
			if max(d, gone.Digit)-min(d, gone.Digit) >= variant.Digit(k.Value) {
				partners |= d.Set()
			}
		}
		if partners.Len() == 1 {
			lonely[partners.First()] |= gone.Digit.Set()
		}
	}
	var pairs []string
	for partner, digits := range slices.Backward(lonely[:]) {
		if digits != 0 {
			values := vars{"Digit": t.anyDigit(digits), "Partner": partner}
			pairs = append(pairs, t.say("deduce.reason.goes-with", values))
		}
	}
	if len(pairs) == 0 {
		return ""
	}
	return t.say("deduce.reason.one-partner", vars{"Pairs": t.voice.List(pairs)})
}

// alikeSums tells once what is the same in several cages or arrows.
func (t *teller) alikeSums(parts []logic.Step) string {
	all := merged(parts)
	if parts[0].LeastLine() != 0 {
		return sentences(t.leastLines(parts), t.so(all.Remove))
	}
	var clues []logic.Clue
	for _, s := range parts {
		clues = append(clues, s.Clues[0])
	}
	text := t.say("deduce.sets.only", vars{"Clue": t.clues(clues), "Sets": t.sets(clues[0], all.Combinations)})
	if none := t.noneHas(all, false); none != "" {
		return sentences(text, none)
	}
	return sentences(text, t.so(t.beyondCombinations(all)))
}

// isNegative reports whether a step is bookkeeping by a rule for all neighbours that have no mark between them.
func isNegative(s logic.Step) bool {
	kinds := []variant.RuleID{variant.NonConsecutive, variant.RatioNegative, variant.XVNegative}
	return s.IsBookkeeping() && slices.Contains(kinds, s.Clues[0].ID)
}

// negatives says such a rule once, for several pairs of neighbours.
func (t *teller) negatives(parts []logic.Step) string {
	var premises variant.Cells
	for _, s := range parts {
		premises = premises.Or(s.Because)
	}
	k := parts[0].Clues[0]
	t.granted = nil
	return sentences(t.say("clue.all."+string(k.ID), vars{"Value": k.Value}), t.because(premises, merged(parts).Remove))
}

// keepsToMiddle reports whether a step only takes the highest digit from the arms of a zipper line with a middle.
func (t *teller) keepsToMiddle(s logic.Step) bool {
	if !s.IsBookkeeping() || s.Clues[0].ID != variant.Zipper || len(s.Clues[0].Cells)%2 == 0 {
		return false
	}
	line := s.Clues[0].Cells
	return !slices.ContainsFunc(s.Remove, func(gone variant.Candidate) bool {
		return gone.Digit != t.before.Highest || gone.Cell == line[len(line)/2]
	})
}

func (t *teller) onlyInMiddle(parts []logic.Step) string {
	var clues []logic.Clue
	for _, s := range parts {
		clues = append(clues, s.Clues[0])
	}
	return t.say("deduce.motto.zipper", vars{"Clues": t.clues(clues), "Highest": t.before.Highest})
}

package explain

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// holds says that a clue needs some digits, and where they are then used up.
func (t *teller) holds(s logic.Step, values vars) string {
	if len(s.Grounds) > 0 {
		return t.usedUp(s, values)
	}
	k := s.Clues[0]
	why := t.whyNeeded(s)
	if len(s.Combinations) == 0 && s.Without == nil && k.ID != variant.Quadruple {
		why = sentences(t.options(s), t.say("deduce.why.holds", values))
	} else if !t.fillsClue(s) && s.Without == nil {
		why = sentences(why, t.say("deduce.holds.some", values))
	}
	values["Losing"] = t.losers(s, t.housesOf(s.Cells)...)
	if !liesIn(losing(s), t.housesOf(s.Cells)) {
		return sentences(why, t.seeingAll(s))
	}
	return sentences(why, t.say("deduce.holds.taken", values))
}

// fillsClue reports whether a step's digits may be in any open cell of its clue, or of the line of its arrow.
func (t *teller) fillsClue(s logic.Step) bool {
	k := s.Clues[0]
	if k.ID == variant.Arrow {
		k.Cells = k.Cells[k.Value:]
	}
	return variant.CellsOf(k.Cells...).And(t.before.Open()).Within(s.Cells)
}

func liesIn(cells variant.Cells, houses []logic.Clue) bool {
	for _, house := range houses {
		cells = cells.Minus(variant.CellsOf(house.Cells...))
	}
	return cells.Empty()
}

// whyNeeded says why one clue, or several alike, can't do without some digits.
func (t *teller) whyNeeded(s logic.Step) string {
	k, values := s.Clues[0], t.values(s)
	switch values["Length"] = len(k.Cells); {
	case t.isAnyRun(s):
		return t.say("deduce.holds.any-run", values)
	case k.ID == variant.Quadruple:
		return t.rule(k)
	case len(s.Clues) > 1 && k.ID == variant.Killer:
		return t.say("deduce.sets.only", vars{"Clue": values["Clues"], "Sets": t.sets(k, s.Combinations)})
	case len(s.Combinations) > 1:
		return sentences(t.options(s), t.say("deduce.holds.each", values))
	}
	return t.options(s)
}

func (t *teller) isAnyRun(s logic.Step) bool {
	k := s.Clues[0]
	return k.ID == variant.Renban && len(s.Combinations) == int(t.before.Highest)-len(k.Cells)+1
}

// usedUp says that several clues need some digits, and lie in as many houses.
func (t *teller) usedUp(s logic.Step, values vars) string {
	var told []string
	isPlain := func(s logic.Step) bool {
		isEmpty := variant.CellsOf(s.Clues[0].Cells...).Within(t.before.Open())
		return s.Clues[0].ID == variant.Killer && isEmpty && s.Because.Empty() || t.isAnyRun(s)
	}
	for rest := slices.Clone(s.Grounds); len(rest) > 0; {
		first := rest[0]
		first.Clues = first.Clues[:1:1]
		rest = slices.DeleteFunc(rest[1:], func(other logic.Step) bool {
			alike := isPlain(first) && isPlain(other) && other.Clues[0].ID == first.Clues[0].ID &&
				len(first.Combinations) > 0 && slices.Equal(other.Combinations, first.Combinations)
			if alike {
				first.Clues = append(first.Clues, other.Clues[0])
			}
			return alike
		})
		k := first.Clues[0]
		if isHouse := len(k.Cells) == int(t.before.Highest) && len(first.Equations) == 0; !isHouse &&
			k.ID != variant.Quadruple {
			told = append(told, t.whyNeeded(first))
		} else if k.ID == variant.Killer {
			told = append(told, t.say("deduce.holds.full-cage", vars{"Count": len(k.Cells)}))
		}
	}
	values["Losing"] = t.losers(s, s.Cover...)
	return sentences(sentences(slices.Compact(told)...), t.say("deduce.holds.used-up", values))
}

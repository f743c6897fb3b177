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
	values["Losing"] = t.losers(s, t.housesOf(s.Cells)...)
	if len(s.Combinations) == 0 && s.Without == nil && k.ID != variant.Quadruple {
		return sentences(t.options(s), t.say("deduce.why.holds", values))
	}
	open := variant.CellsOf(k.Cells...).And(t.before.Open())
	if k.ID == variant.Arrow {
		open = open.Minus(variant.CellsOf(k.Cells[:k.Value]...))
	}
	values["Named"] = len(s.Combinations) > 1 || usedBy(s) == s.Digits
	if open.Within(s.Cells) {
		return sentences(t.whyNeeded(s), t.say("deduce.holds.all", values))
	}
	return sentences(t.whyNeeded(s), t.say("deduce.holds.some", values))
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
		if len(first.Clues[0].Cells) != int(t.before.Highest) || len(first.Equations) > 0 {
			told = append(told, t.whyNeeded(first))
		}
	}
	values["Losing"] = t.losers(s, s.Cover...)
	return sentences(sentences(told...), t.say("deduce.holds.used-up", values))
}

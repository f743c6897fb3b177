package explain

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells how cells see each other, where no row, column or region shows it.

// mostSights is as many as get a sentence each.
const mostSights = 3

// apart names the unusual rules by which the cells of a step see each other, unless they have been told.
func (t *teller) apart(parts ...logic.Step) string {
	var told []string
	others := slices.DeleteFunc(t.untold(parts...), func(k logic.Clue) bool {
		hasOwnWords := k.ID == variant.AntiKnight || k.ID == variant.AntiKing || k.ID == variant.Disjoint
		if hasOwnWords {
			told = append(told, t.say("deduce.differ."+string(k.ID), nil))
		}
		return hasOwnWords
	})
	if len(others) > 0 {
		told = append(told, t.say("deduce.sight.also", vars{"Clues": t.clues(others)}))
	}
	slices.Sort(told)
	return sentences(slices.Compact(told)...)
}

// untold returns those rules, which then count as told.
func (t *teller) untold(parts ...logic.Step) (clues []logic.Clue) {
	for _, s := range parts {
		for _, k := range s.Apart {
			if name := t.name(k); !slices.Contains(t.used, name) {
				clues, t.used = append(clues, k), append(t.used, name)
			}
		}
	}
	return clues
}

// blocked names the placed digits that a step's cells see by unusual rules, if they are few.
func (t *teller) blocked(s logic.Step) string {
	if len(s.Apart) == 0 {
		return ""
	}
	sights := slices.DeleteFunc(s.Blockers(t.before), func(sight logic.Sight) bool {
		return logic.IsPlainHouse(sight.By)
	})
	return t.sights(sights, "deduce.sight.digit")
}

// sights has a sentence for each rule.
func (t *teller) sights(sights []logic.Sight, key string) string {
	if len(sights) > mostSights {
		return ""
	}
	var rules, told []string
	clauses := map[string][]string{}
	for _, sight := range sights {
		name := t.name(logic.Clue{Rule: sight.By})
		if clauses[name] == nil {
			rules = append(rules, name)
		}
		clauses[name] = append(clauses[name], t.sight(sight, key))
	}
	for _, name := range rules {
		told = append(told, t.say("deduce.chain.by", vars{"Clue": name, "Claim": t.joined(clauses[name])}))
	}
	t.used = append(t.used, rules...)
	return sentences(told...)
}

func (t *teller) sight(s logic.Sight, key string) string {
	return t.say(key, vars{"Cells": t.everyCell(s.Cells), "N": s.Cells.Len(), "Digit": s.Digit, "From": s.From})
}

// seeingAll says that some cells see every place that a step has for its digits, and so lose them.
func (t *teller) seeingAll(s logic.Step) string {
	const mostNamed = 6
	how := t.seenAlike(s)
	values := vars{"Losing": t.everyCell(losing(s)), "N": losing(s).Len(), "Digits": t.anyDigit(s.Digits)}
	values["By"], values["IsClue"] = t.clues(t.untold(s)), s.Technique != logic.CommonPeer && t.fillsClue(s)
	if losing(s).Len() > mostNamed {
		values["Losing"] = t.say("deduce.sight.marked", vars{"Count": losing(s).Len()})
	}
	return sentences(how, t.say("deduce.sight.all", values))
}

// seenAlike says how the cells that lose by a step see its places, and says it once if that is the same for all.
func (t *teller) seenAlike(s logic.Step) string {
	sights := s.Sights(t.before)
	differs := func(sight logic.Sight) bool { return sight.Cells != sights[0].Cells || sight.By.ID != sights[0].By.ID }
	if len(sights) < 2 || len(sights) != losing(s).Len() || slices.ContainsFunc(sights, differs) || len(s.Apart) != 1 {
		return t.sights(sights, "deduce.sight.places")
	}
	t.untold(s)
	return t.say("deduce.sight.alike", vars{
		"Clue": t.name(s.Apart[0]), "Losing": t.everyCell(losing(s)), "Cells": t.everyCell(sights[0].Cells),
	})
}

// scanning names the placed digits that keep a hidden single from the rest of its house in the usual way, and
// the cells that only their candidates keep it from.
func (t *teller) scanning(s logic.Step, had *variant.Marks) string {
	var plain, marked variant.Cells
	var houses []variant.Rule
	for _, c := range s.Clues[0].Cells {
		if t.digits[c] == 0 && had[c]&s.Digits == 0 {
			marked = marked.With(c)
		}
	}
	for _, sight := range s.Blockers(t.before) {
		if marked = marked.Minus(sight.Cells); logic.IsPlainHouse(sight.By) {
			plain, houses = plain.With(sight.From), append(houses, sight.By)
		}
	}
	var scanned, pencilled string
	if !plain.Empty() {
		slices.SortStableFunc(houses, func(a, b variant.Rule) int { return a.Value - b.Value })
		scanned = t.say("deduce.sight.scan", vars{
			"Cells": t.everyCell(plain), "N": plain.Len(), "Digit": s.Digits, "Houses": t.rules(houses),
		})
	}
	if !marked.Empty() {
		pencilled = t.say("deduce.sight.pencilled", vars{"Cells": t.everyCell(marked), "Digit": s.Digits})
	}
	return sentences(scanned, pencilled)
}

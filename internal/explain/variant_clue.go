package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// VariantClue names a clue, as in "row 4" or "the cage of 15 at r1c1". In German it is in the dative.
func (w Words) VariantClue(k logic.Clue) string { return w.say("clue.name."+clueKey(k), w.clueVars(k)) }

// Violation says which digits break a clue, and what the clue demands.
func (w Words) Violation(v logic.Violation) string {
	return w.say("deduce.broken", vars{"Cells": w.everyCell(v.Cells), "N": v.Cells.Len(), "Rule": w.rule(v.Clue)})
}

// rule says what a clue demands.
func (w Words) rule(k logic.Clue) string {
	values := w.clueVars(k)
	values["Clue"] = w.VariantClue(k)
	switch key := clueKey(k); key {
	case "row", "column", "box", "region", "diagonal", "extra-region", "disjoint", "cage":
		return w.say("clue.says.no-repeats", values)
	case "house-sum", "leftovers":
		return w.derivation(key, k.Sum, values)
	default:
		return w.say("clue.says."+key, values)
	}
}

func (w Words) derivation(key string, sum *logic.Sum, values vars) string {
	const mostNamed = 3
	n := len(sum.Houses[0].Cells)
	values["Total"] = len(sum.Houses) * n * (n + 1) / 2
	values["Clues"] = w.say("clue.several", vars{"Count": len(sum.Clues)})
	if len(sum.Clues) <= mostNamed || key == "leftovers" {
		values["Clues"] = w.rules(sum.Clues)
	}
	return w.say("clue.says."+key, values)
}

func clueKey(k logic.Clue) string {
	switch {
	case k.ID == variant.Killer && k.Value == 0:
		return "cage"
	case k.ID == variant.Arrow && k.Value > 1:
		return "pill-arrow"
	}
	return string(k.ID)
}

func (w Words) clueVars(k logic.Clue) vars {
	values := vars{"Value": k.Value, "Digits": strings.Join(names(k.Digits), ", ")}
	if len(k.Cells) > 0 {
		values["First"], values["Last"] = k.Cells[0], k.Cells[len(k.Cells)-1]
		values["Corner"] = slices.Min(k.Cells)
	}
	if k.ID == variant.Arrow {
		values["Bulb"], values["Terms"] = w.voice.List(names(k.Cells[:k.Value])), strings.Join(names(k.Cells[k.Value:]), " + ")
	}
	if k.ID == variant.Indexing {
		values["Start"] = k.Cells[1]
	}
	if k.Sum != nil {
		values["Houses"], values["Plus"], values["Minus"] = w.rules(k.Sum.Houses), w.everyCell(k.Sum.Plus), w.everyCell(k.Sum.Minus)
		plus := strings.Join(names(slices.Collect(k.Sum.Plus.All())), " + ")
		values["Equation"] = strings.Join(append([]string{plus}, names(slices.Collect(k.Sum.Minus.All()))...), " − ") + " = " + strconv.Itoa(k.Value)
	}
	return values
}

func (w Words) rules(rules []variant.Rule) string {
	clues := make([]logic.Clue, len(rules))
	for i, r := range rules {
		clues[i].Rule = r
	}
	return w.clues(clues)
}

// clues lists clues, as in "rows 1 and 4" or "box 2 and the arrow at r1c1".
func (w Words) clues(clues []logic.Clue) string {
	items := make([]string, len(clues))
	alike := len(clues) > 1 && isNumbered(clues[0])
	if alike && !slices.ContainsFunc(clues, func(k logic.Clue) bool { return k.ID != clues[0].ID }) {
		for i, k := range clues {
			items[i] = strconv.Itoa(k.Value)
		}
		return w.say("clue.names."+string(clues[0].ID), vars{"Numbers": w.voice.List(items)})
	}
	for i, k := range clues {
		items[i] = w.VariantClue(k)
	}
	return w.voice.List(items)
}

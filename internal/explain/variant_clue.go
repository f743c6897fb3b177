package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// VariantClue names a clue, as in "row 4" or "the cage of 15 at r1c1". In German it is in the dative.
func (w Words) VariantClue(k logic.Clue) string { return w.outside().name(k) }

// VariantDemand says what a clue demands in a position.
func (w Words) VariantDemand(at variant.Position, k logic.Clue) string { return w.teller(at).rule(k) }

// Violation says which digits break a clue, and what the clue demands.
func (w Words) Violation(v logic.Violation) string {
	return w.say("deduce.broken", vars{
		"Cells": w.everyCell(v.Cells), "N": v.Cells.Len(), "Rule": w.outside().rule(v.Clue),
	})
}

// outside returns a teller that knows no puzzle.
func (w Words) outside() *teller { return &teller{Words: w, before: new(variant.Puzzle).Start()} }

func (t *teller) name(k logic.Clue) string {
	if k.ID == logic.HouseSum && t.numberOf(k) > 0 {
		return t.say("clue.worked-out", vars{"N": len(t.sums), "Number": t.numberOf(k)})
	}
	return t.say("clue.name."+clueKey(k), t.clueVars(k))
}

// rule says what a clue demands.
func (t *teller) rule(k logic.Clue) string {
	values := t.clueVars(k)
	values["Clue"] = t.name(k)
	switch key := clueKey(k); key {
	case "row", "column", "box", "region", "diagonal", "extra-region", "disjoint", "cage":
		return t.say("clue.says.no-repeats", values)
	case "house-sum":
		return t.derivation(k)
	default:
		return t.say("clue.says."+key, values)
	}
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

func (t *teller) clueVars(k logic.Clue) vars {
	values := vars{"Value": k.Value, "Digits": strings.Join(names(k.Digits), ", ")}
	if k.ID == variant.Quadruple {
		values["Digits"] = t.voice.List(names(k.Digits))
	}
	values["Length"], values["HasMiddle"] = len(k.Cells), len(k.Cells)%2 == 1
	if len(k.Cells) > 0 {
		values["First"], values["Last"], values["Corner"] = k.Cells[0], t.end(k.Rule), slices.Min(k.Cells)
	}
	if k.ID == variant.Arrow {
		values["Bulb"] = t.voice.List(names(k.Cells[:k.Value]))
	}
	if n := len(k.Cells); k.ID == variant.Indexing || k.ID == variant.Sandwich || k.ID == variant.Skyscraper {
		line := variant.Rule{ID: logic.Row, Value: k.Cells[n-1].Row() + 1}
		if k.Cells[n-1].Row() != k.Cells[n-2].Row() {
			line = variant.Rule{ID: logic.Column, Value: k.Cells[n-1].Column() + 1}
		}
		values["Line"], values["Second"], values["Highest"] = t.name(logic.Clue{Rule: line}), k.Cells[min(2, n-1)], n
	}
	if k.Sum != nil {
		values["Houses"], values["Clues"], values["Sources"] = t.rules(k.Sum.Houses), t.rules(k.Sum.Clues),
			t.rules(k.Sources())
		values["Plus"], values["Minus"] = t.everyCell(k.Sum.Plus), t.everyCell(k.Sum.Minus)
		values["Equation"] = t.equation(equationOf(k))
	}
	return values
}

// end names a line's last cell. Where the two ends do not tell the line from all others, it adds one on the way.
func (t *teller) end(line variant.Rule) string {
	cells := line.Cells
	last := cells[len(cells)-1]
	twin := func(other variant.Rule) bool {
		sameEnds := len(other.Cells) > 2 && other.Cells[0] == cells[0] && other.Cells[len(other.Cells)-1] == last
		return other.ID == line.ID && sameEnds && !slices.Equal(other.Cells, cells)
	}
	if len(cells) > 2 && cells[0] == last {
		return t.say("clue.and-back", vars{"Middle": cells[len(cells)/2]})
	}
	if len(cells) > 2 && slices.ContainsFunc(t.before.Rules, twin) {
		return t.say("clue.via", vars{"Last": last, "Middle": cells[len(cells)/2]})
	}
	return last.String()
}

func cluesOf(rules []variant.Rule) []logic.Clue {
	clues := make([]logic.Clue, len(rules))
	for i, r := range rules {
		clues[i].Rule = r
	}
	return clues
}

func (t *teller) rules(rules []variant.Rule) string { return t.clues(cluesOf(rules)) }

// clues lists clues, those of a kind together, as in "rows 1 and 4 and the cages at r1c1 and r1c3".
func (t *teller) clues(clues []logic.Clue) string {
	var items []string
	for rest := slices.Clone(clues); len(rest) > 0; {
		first := rest[0]
		var marks []string
		rest = slices.DeleteFunc(rest, func(k logic.Clue) bool {
			alike := clueKey(k) == clueKey(first) && (t.mark(k) != "" || slices.Equal(k.Cells, first.Cells))
			alike = alike && (k.ID != variant.XV || k.Value == first.Value)
			if alike && !slices.Contains(marks, t.mark(k)) {
				marks = append(marks, t.mark(k))
			}
			return alike
		})
		items = append(items, t.several(first, marks))
	}
	return t.voice.List(items)
}

// several names clues of one kind. Beside a picture, it only counts them if they are many.
func (t *teller) several(first logic.Clue, marks []string) string {
	const mostListed = 4
	values := vars{"List": t.voice.List(marks), "Count": len(marks), "Value": first.Value}
	values["At"] = first.ID == variant.Killer || first.ID == variant.Quadruple
	switch {
	case len(marks) == 1:
		return t.name(first)
	case logic.IsPlainHouse(first.Rule):
		if last := first.Value + len(marks) - 1; len(marks) > fewDigits && marks[len(marks)-1] == strconv.Itoa(last) &&
			slices.IsSorted(marks) {
			values["List"] = t.say("deduce.range", vars{"Low": first.Value, "High": last})
		}
		return t.say("clue.names."+clueKey(first), values)
	}
	if values["Kind"] = t.say("clue.kinds."+clueKey(first), values); len(marks) > mostListed && !t.voice.IsPlain() {
		return t.say("clue.marked", values)
	}
	return t.say("clue.listed", values)
}

// mark is what tells a clue from others of its kind in a list. It is empty for a kind that has no such list.
func (t *teller) mark(k logic.Clue) string {
	switch variant.RuleID(clueKey(k)) {
	case logic.Row, logic.Column, logic.Box:
		return strconv.Itoa(k.Value)
	case variant.Killer, "cage", variant.Quadruple, logic.Region, variant.Even, variant.Odd:
		return slices.Min(k.Cells).String()
	case variant.LittleKiller:
		return t.say("clue.from", vars{"Value": k.Value, "First": k.Cells[0]})
	case variant.Minimum, variant.Maximum:
		return k.Cells[0].String()
	case variant.Arrow, variant.Thermo, variant.Whisper, variant.Between, variant.Ratio, variant.XV,
		variant.Difference, variant.Renban, variant.RegionSum, variant.Zipper, variant.Palindrome, variant.Clone:
		return k.Cells[0].String() + "–" + t.end(k.Rule)
	}
	return ""
}

// housesOf returns the region, the row and the column that hold all of some cells, as far as any do.
func (t *teller) housesOf(cells variant.Cells) (houses []logic.Clue) {
	add := func(id variant.RuleID, index int, house variant.Cells) {
		if cells.Within(house) {
			rule := variant.Rule{ID: id, Value: index + 1, Cells: slices.Collect(house.All())}
			houses = append(houses, logic.Clue{Rule: rule})
		}
	}
	p, first, region := t.before.Puzzle, cells.First(), logic.Region
	if slices.Equal(p.Regions, p.Boxes()) {
		region = logic.Box
	}
	for i, house := range p.Regions {
		add(region, i, house)
	}
	add(logic.Row, first.Row(), p.Row(first.Row()))
	add(logic.Column, first.Column(), p.Column(first.Column()))
	return houses
}

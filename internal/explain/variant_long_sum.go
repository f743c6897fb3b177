package explain

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells a sum of too many cells to name. It points at the picture, and says in which house each part of
// its limit lies.

func (t *teller) longLimits(s logic.Step, shares []logic.Share) argument {
	const mostNamed = 5
	k, told := s.Clues[0], []string{t.longDemand(s)}
	sides := sidesOf(shares)
	slices.SortStableFunc(sides, func(a, b []logic.Share) int { return cellsOf(b).Len() - cellsOf(a).Len() })
	for _, side := range sides {
		if k.ID == variant.Arrow && side[0].Cells.Within(variant.CellsOf(k.Cells[:k.Value]...)) {
			told = append(told, t.pillLimit(k, side))
		} else {
			told = append(told, sentences(t.skipped(side), t.longBound(s, side)))
		}
	}
	a := argument{unsaid: s.Remove}
	switch isMany := losing(s).Len() > mostNamed && !t.voice.IsPlain(); {
	case !s.Loner().Empty():
		told = append(told, t.lonerLimit(s))
	case s.Spare == 0:
		told, a.unsaid = append(told, sentences(t.gap(s, sides), t.say("deduce.long.tight", nil))), t.settling(s)
	case t.bestWith(s) != "":
		told = append(told, t.bestWith(s))
	case isMany && t.asked.Empty() && strings.Count(t.outcome(s.Remove), ";") > 1:
		values := vars{"Spare": s.Spare, "Facts": t.narrowest(s)}
		told, a.unsaid = append(told, sentences(t.gap(s, sides), t.say("deduce.long.spare-shown", values))), nil
	default:
		told = append(told, sentences(t.gap(s, sides), t.say("deduce.long.spare", vars{"Spare": s.Spare})))
	}
	if len(s.Shares) > 1 {
		told = append(told, t.forcing(s))
	}
	a.text = strings.Join(slices.DeleteFunc(told, func(line string) bool { return line == "" }), t.between())
	return a
}

// gap takes the limit of one side of a sum from that of the other, if it has two that differ.
func (t *teller) gap(s logic.Step, sides [][]logic.Share) string {
	k := s.Clues[0]
	if len(sides) < 2 || k.Sum == nil || totalOf(sides[0]) == totalOf(sides[1]) {
		return ""
	}
	high, low := max(totalOf(sides[0]), totalOf(sides[1])), min(totalOf(sides[0]), totalOf(sides[1]))
	values := vars{"High": high, "Low": low, "Gap": high - low, "Needed": 0}
	if total := t.withoutPlaced(equationOf(k)).Total; s.Spare > 0 {
		values["Needed"] = max(total, -total)
	}
	return t.say("deduce.long.gap", values)
}

// narrowest says what a step leaves of those cells in which it leaves least.
func (t *teller) narrowest(s logic.Step) string {
	after, least := *t, int(t.before.Highest)
	after.pass(s)
	for c := range losing(s).All() {
		least = min(least, after.before.Marks[c].Len())
	}
	return t.outcome(slices.DeleteFunc(slices.Clone(s.Remove), func(gone variant.Candidate) bool {
		return after.before.Marks[gone.Cell].Len() > least
	}))
}

// longDemand says what the open cells of a long sum must make.
func (t *teller) longDemand(s logic.Step) string {
	k := s.Clues[0]
	if k.ID == variant.Arrow {
		return sentences(t.rule(k), t.placedOnArrow(k))
	}
	var opening string
	var e logic.Equation
	if k.Sum != nil {
		opening, e = t.sources(k), equationOf(k)
	} else {
		opening, e = t.rule(k), s.Equations[0]
	}
	open := t.withoutPlaced(e)
	var sides [2]variant.Cells
	counting := map[int]variant.Cells{}
	for _, term := range open.Terms {
		side, times := min(max(-term.Times, 0), 1), max(term.Times, -term.Times)
		sides[side], counting[times] = sides[side].With(term.Cell), counting[times].With(term.Cell)
	}
	if open.Total < 0 || sides[0].Empty() {
		sides[0], sides[1], open.Total = sides[1], sides[0], -open.Total
	}
	values, key := vars{"Cells": t.team(s, sides[0]), "Others": t.team(s, sides[1]), "Total": open.Total}, "more"
	var counts []string
	for _, times := range slices.Sorted(maps.Keys(counting)) {
		switch cells := counting[times]; {
		case times == 1:
		case cells == sides[1] && cells.Len() == 1:
			values["Others"] = strconv.Itoa(times) + " × " + cells.First().String()
		default:
			counted := vars{"Cells": t.everyCell(cells), "N": cells.Len(), "Times": times}
			counted["AreCircles"] = k.Sum != nil && cells.Within(circlesOf(k.Sum.Clues).And(logic.AreaOf(k.Sum.Houses)))
			counts = append(counts, t.say("deduce.long.times", counted))
		}
	}
	values["N"], values["Placed"] = sides[0].Len(), len(open.Terms) < len(e.Terms)
	switch {
	case k.Sum == nil && len(open.Terms) == len(e.Terms):
		return opening
	case sides[1].Empty():
		key = "leaves"
	case open.Total == 0:
		key = "equal"
	case sides[1].Len() <= 2 && sides[0].Len() > 2 && open.Total > 2*int(t.before.Highest):
		key = "less"
	}
	if placed := variant.CellsOf(k.Cells...).Minus(t.before.Open()); !placed.Empty() && placed.Len() <= fewDigits {
		opening, values["Placed"] = sentences(opening, t.given(placed)), false
	}
	return sentences(opening, t.say("deduce.long."+key, values), sentences(counts...))
}

// placedOnArrow says what the digits in an arrow's circle or pill are, and what those on its line make.
func (t *teller) placedOnArrow(k logic.Clue) string {
	told, total := t.given(variant.CellsOf(k.Cells[:k.Value]...).Minus(t.before.Open())), 0
	for _, c := range k.Cells[k.Value:] {
		total += int(t.digits[c])
	}
	if total == 0 {
		return told
	}
	return sentences(told, t.say("deduce.long.on-line", vars{"Total": total}))
}

// team names some cells on one side of a long sum, by their colour where there is a picture.
func (t *teller) team(s logic.Step, cells variant.Cells) string {
	const mostNamed = 3
	k, loner, key := s.Clues[0], s.Loner().Or(t.asked).And(cells), "deduce.long.blue"
	switch {
	case k.ID == variant.Arrow:
		return t.say("deduce.long.line", vars{"Whole": cells == variant.CellsOf(k.Cells[k.Value:]...)})
	case cells.Len() <= mostNamed || t.voice.IsPlain():
		return t.everyCell(cells)
	case k.Sum == nil:
		key = "deduce.long.open"
	case cells.Within(k.Sum.Minus):
		key = "deduce.long.purple"
	}
	named := t.say(key, vars{"Count": cells.Minus(loner).Len(), "Other": !s.Loner().Or(t.asked).Empty()})
	return t.voice.List(append(names(slices.Collect(loner.All())), named))
}

// longBound adds up the limits on one side of a sum.
func (t *teller) longBound(s logic.Step, side []logic.Share) string {
	const mostWritten = 5
	cells := cellsOf(side)
	var parts, places []string
	var counted variant.Cells
	for _, share := range largestFirst(side) {
		digits := strings.Join(names(slices.Collect(share.Digits.All())), "+")
		isRun := int(share.Digits.Last()-share.Digits.First()) == share.Digits.Len()-1
		if len(side) > 1 && share.Digits.Len() > mostWritten && isRun {
			digits = share.Digits.First().String() + "+…+" + share.Digits.Last().String()
		}
		digits = multiplied(digits, share)
		if len(side) > 1 && (share.Times > 1 || share.Digits.Len() > 1) {
			digits += " = " + strconv.Itoa(totalOf([]logic.Share{share}))
		}
		place := t.everyCell(share.Cells)
		for _, house := range t.housesOf(share.Cells) {
			if name := t.name(house); share.Cells.Len() > 2 && !slices.Contains(places, name) {
				place, places = name, append(places, name)
				break
			}
		}
		values := vars{"Digits": digits, "Place": place, "Again": share.Cells.Within(counted)}
		parts, counted = append(parts, t.say("deduce.long.in", values)), counted.Or(share.Cells)
	}
	list := " " + strings.Join(parts, "; ") + "."
	if len(parts) > 2 && !t.voice.IsPlain() {
		list = "\n- " + strings.Join(parts, "\n- ")
	}
	values := vars{"Cells": t.team(s, cells), "Total": totalOf(side), "Parts": list}
	if cells.Len() == 1 {
		return t.bounds(s.Clues[0], side) + "."
	}
	return t.say("deduce.long."+sideKey(side[0]), values)
}

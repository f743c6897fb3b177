package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells the least and the greatest of sums. A short sum names its cells. A long one points at the
// picture, and says in which house each part of its limit lies.

// limits argues from how little a sum has to spare. Where just one cell loses by it, the others' limits are enough.
func (t *teller) limits(s logic.Step) argument {
	k, loner := s.Clues[0], s.Loner()
	shares := slices.DeleteFunc(slices.Clone(s.Shares), func(share logic.Share) bool { return share.Cells == loner })
	isWhole, a := len(shares) == len(s.Shares), argument{unsaid: s.Remove}
	switch {
	case s.IsLongSum() && (k.Sum != nil || k.ID == variant.Arrow || len(sidesOf(s.Shares)) == 1):
		return t.longLimits(s, shares)
	case len(shares) == 0:
		a.text = t.demands(s)
		return a
	case s.LeastLine() != 0:
		a.text = t.leastLines([]logic.Step{s})
		return a
	}
	values, key := vars{"Limits": t.bounds(k, shares), "Spare": s.Spare}, "deduce.sum.limits"
	if only := shares[0]; len(s.Shares) == 1 {
		values["Limits"] = t.say("deduce.side.fitting-"+sideKey(only), vars{"Limit": addition(digitsOf(only))})
	}
	if isWhole && s.Spare == 0 {
		key = "deduce.sum.tight"
	} else if isWhole {
		key = "deduce.sum.spare"
	}
	a.text = sentences(t.demands(s), t.skipped(shares), t.say(key, values))
	return a
}

// leastLines says once how much some arrows make at least.
func (t *teller) leastLines(parts []logic.Step) string {
	var clues []logic.Clue
	var skipped []string
	for _, s := range parts {
		clues, skipped = append(clues, s.Clues[0]), append(skipped, t.skipped(s.Shares))
	}
	line := logic.Share{Digits: parts[0].LeastLine()}
	values := vars{"Clues": t.clues(clues), "N": len(clues), "Count": line.Digits.Len()}
	values["Limit"] = addition(digitsOf(line))
	if line.Digits.Len() == 1 {
		return sentences(t.rule(clues[0]), t.given(variant.CellsOf(clues[0].Cells[1])))
	}
	why := sentences(skipped...)
	values["ByCandidates"] = why == "" && line.Digits != variant.Square(line.Digits.Len()).AllDigits()
	return sentences(t.say("deduce.sum.lines", values), why, t.say("deduce.sum.lines-make", values))
}

func (t *teller) longLimits(s logic.Step, shares []logic.Share) argument {
	const mostNamed = 5
	k, told := s.Clues[0], []string{t.longDemand(s)}
	sides := sidesOf(shares)
	slices.SortStableFunc(sides, func(a, b []logic.Share) int { return cellsOf(b).Len() - cellsOf(a).Len() })
	for _, side := range sides {
		if k.ID == variant.Arrow && side[0].Cells.Within(variant.CellsOf(k.Cells[:k.Value]...)) {
			told = append(told, t.pillLimit(k, side))
		} else {
			told = append(told, t.skipped(side), t.longBound(s, side))
		}
	}
	a := argument{unsaid: s.Remove}
	switch isMany := losing(s).Len() > mostNamed && !t.voice.IsPlain(); {
	case !s.Loner().Empty():
	case s.Spare == 0:
		told, a.unsaid = append(told, t.say("deduce.long.tight", nil)), t.settling(s)
	case isMany && t.asked.Empty() && strings.Count(t.outcome(s.Remove), ";") > 1:
		values := vars{"Spare": s.Spare, "Facts": t.narrowest(s)}
		told, a.unsaid = append(told, t.say("deduce.long.spare-shown", values)), nil
	default:
		told = append(told, t.say("deduce.long.spare", vars{"Spare": s.Spare}))
	}
	a.text = sentences(told...)
	return a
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

func cellsOf(shares []logic.Share) (cells variant.Cells) {
	for _, share := range shares {
		cells = cells.Or(share.Cells)
	}
	return cells
}

// sidesOf sorts shares into those whose least counts, and those whose greatest does.
func sidesOf(shares []logic.Share) (sides [][]logic.Share) {
	for _, most := range []bool{false, true} {
		side := slices.DeleteFunc(slices.Clone(shares), func(share logic.Share) bool { return share.Most != most })
		if len(side) > 0 {
			sides = append(sides, side)
		}
	}
	return sides
}

// longDemand says what the open cells of a long sum must make.
func (t *teller) longDemand(s logic.Step) string {
	k := s.Clues[0]
	if k.ID == variant.Arrow {
		return t.rule(k)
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
	var counts []string
	for times := 1; times <= len(open.Terms); times++ {
		var cells variant.Cells
		for _, term := range open.Terms {
			if side := min(max(-term.Times, 0), 1); max(term.Times, -term.Times) == times {
				cells, sides[side] = cells.With(term.Cell), sides[side].With(term.Cell)
			}
		}
		if times > 1 && !cells.Empty() {
			values := vars{"Cells": t.everyCell(cells), "N": cells.Len(), "Times": times}
			counts = append(counts, t.say("deduce.long.times", values))
		}
	}
	if open.Total < 0 || sides[0].Empty() {
		sides[0], sides[1], open.Total = sides[1], sides[0], -open.Total
	}
	values, key := vars{"Cells": t.team(s, sides[0]), "Others": t.team(s, sides[1]), "Total": open.Total}, "more"
	values["Placed"] = len(open.Terms) < len(e.Terms)
	switch {
	case k.Sum == nil && len(open.Terms) == len(e.Terms):
		return opening
	case sides[1].Empty():
		key = "leaves"
	case open.Total == 0:
		key = "equal"
	}
	return sentences(opening, t.say("deduce.long."+key, values), sentences(counts...))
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
	total := 0
	for _, share := range side {
		digits := strings.Join(names(slices.Collect(share.Digits.All())), "+")
		isRun := int(highestOf(share.Digits)-share.Digits.First()) == share.Digits.Len()-1
		if len(side) > 1 && share.Digits.Len() > mostWritten && isRun {
			digits = run(share.Digits) + " (" + strconv.Itoa(share.Limit) + ")"
		}
		if share.Times > 1 {
			digits = strconv.Itoa(share.Times) + " × " + bracketed(digits, share)
		}
		place := t.everyCell(share.Cells)
		for _, house := range t.housesOf(share.Cells) {
			if name := t.name(house); share.Cells.Len() > 1 && !slices.Contains(places, name) {
				place, places = name, append(places, name)
				break
			}
		}
		parts = append(parts, t.say("deduce.long.in", vars{"Digits": digits, "Place": place}))
		total += max(share.Times, 1) * share.Limit
	}
	values := vars{"Cells": t.team(s, cells), "Total": total, "Parts": t.voice.List(parts)}
	if cells.Len() == 1 {
		return t.say("deduce.sum.limits", vars{"Limits": t.bounds(s.Clues[0], side)})
	}
	return t.say("deduce.long."+sideKey(side[0]), values)
}

func bracketed(digits string, share logic.Share) string {
	if share.Digits.Len() > 1 {
		return "(" + digits + ")"
	}
	return digits
}

// pillLimit bounds the circle of an arrow, or the number in its pill if no digit of that is sought.
func (t *teller) pillLimit(k logic.Clue, side []logic.Share) string {
	total, cells := 0, variant.Cells{}
	for _, share := range side {
		total, cells = total+max(share.Times, 1)*share.Limit, cells.Or(share.Cells)
	}
	if k.Value > 1 && cells.Len() == k.Value {
		limit := t.say("deduce.side."+sideKey(side[0]), vars{"Terms": t.say("deduce.side.pill", nil), "Limit": total})
		return t.say("deduce.sum.limits", vars{"Limits": limit})
	}
	if limits := t.bounds(k, side); limits != "" {
		return t.say("deduce.sum.limits", vars{"Limits": limits})
	}
	return ""
}

func sideKey(share logic.Share) string {
	if share.Most {
		return "most"
	}
	return "least"
}

// bounds tells the least, and then the greatest, of some of a sum's shares.
func (t *teller) bounds(k logic.Clue, shares []logic.Share) string {
	var clauses []string
	plain := func(share logic.Share) bool { return t.goesWithoutSaying(k, share) }
	for _, side := range sidesOf(slices.DeleteFunc(slices.Clone(shares), plain)) {
		clauses = append(clauses, t.side(k, side)...)
	}
	return t.joined(clauses)
}

// side adds up the limits of shares that are on one side of a sum. Cells that count more than once stand apart.
func (t *teller) side(k logic.Clue, shares []logic.Share) (clauses []string) {
	var cells variant.Cells
	var terms []string
	var digits []int
	bound := func(terms string, numbers []int) {
		values := vars{"Terms": terms, "Limit": addition(numbers)}
		clauses = append(clauses, t.say("deduce.side."+sideKey(shares[0]), values))
	}
	for _, share := range shares {
		if share.Times > 1 || !share.Cells.And(cells).Empty() {
			bound(added(share.Cells), digitsOf(share))
			continue
		}
		cells, terms = cells.Or(share.Cells), append(terms, added(share.Cells))
		digits = append(digits, digitsOf(share)...)
	}
	if k.ID == variant.Arrow && cells.Len() > 2 && cells == variant.CellsOf(k.Cells[k.Value:]...) {
		terms = []string{t.say("deduce.side.line", nil)}
	}
	if len(terms) > 0 {
		bound(strings.Join(terms, " + "), digits)
	}
	return clauses
}

// goesWithoutSaying reports whether a share is a digit of a pill, and its limit only that of every digit.
func (t *teller) goesWithoutSaying(k logic.Clue, share logic.Share) bool {
	isInPill := k.ID == variant.Arrow && k.Value > 1 && share.Cells.Within(variant.CellsOf(k.Cells[:k.Value]...))
	if share.Most {
		return isInPill && share.Cells.Len() == 1 && share.Limit == int(t.before.Highest)
	}
	return isInPill && share.Limit == 1
}

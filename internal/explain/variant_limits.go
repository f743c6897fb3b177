package explain

import (
	"maps"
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
			told = append(told, sentences(t.skipped(side), t.longBound(s, side)))
		}
	}
	a := argument{unsaid: s.Remove}
	switch isMany := losing(s).Len() > mostNamed && !t.voice.IsPlain(); {
	case !s.Loner().Empty():
	case s.Spare == 0:
		told, a.unsaid = append(told, t.tight(k, sides)), t.settling(s)
	case isMany && t.asked.Empty() && strings.Count(t.outcome(s.Remove), ";") > 1:
		values := vars{"Spare": s.Spare, "Facts": t.narrowest(s)}
		told, a.unsaid = append(told, t.say("deduce.long.spare-shown", values)), nil
	default:
		told = append(told, t.say("deduce.long.spare", vars{"Spare": s.Spare}))
	}
	a.text = strings.Join(slices.DeleteFunc(told, func(line string) bool { return line == "" }), t.between())
	return a
}

// tight says that the limits of a sum leave nothing to spare, with the gap between them if it has two sides.
func (t *teller) tight(k logic.Clue, sides [][]logic.Share) string {
	if len(sides) < 2 || k.Sum == nil || totalOf(sides[0]) == totalOf(sides[1]) {
		return t.say("deduce.long.tight", nil)
	}
	high, low := max(totalOf(sides[0]), totalOf(sides[1])), min(totalOf(sides[0]), totalOf(sides[1]))
	return t.say("deduce.long.tight-gap", vars{"High": high, "Low": low, "Gap": high - low})
}

func totalOf(side []logic.Share) (total int) {
	for _, share := range side {
		total += max(share.Times, 1) * share.Limit
	}
	return total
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
	}
	values := vars{"Cells": t.team(s, cells), "Total": totalOf(side), "Parts": t.voice.List(parts)}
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
	if total := totalOf(side); k.Value > 1 && cellsOf(side).Len() == k.Value {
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
	if len(clauses) > 1 && k.Sum != nil {
		clauses = append(clauses, t.say("deduce.side.in-all", vars{"Limit": weighted(shares)}))
	}
	return clauses
}

// weighted adds up the limits of some shares, as in "2×9 + 30 = 48".
func weighted(shares []logic.Share) string {
	var terms []string
	for _, share := range shares {
		term := strconv.Itoa(share.Limit)
		if share.Times > 1 {
			term = strconv.Itoa(share.Times) + "×" + term
		}
		terms = append(terms, term)
	}
	return strings.Join(terms, " + ") + " = " + strconv.Itoa(totalOf(shares))
}

// goesWithoutSaying reports whether a share is a digit of a pill, and its limit only that of every digit.
func (t *teller) goesWithoutSaying(k logic.Clue, share logic.Share) bool {
	isInPill := k.ID == variant.Arrow && k.Value > 1 && share.Cells.Within(variant.CellsOf(k.Cells[:k.Value]...))
	if share.Most {
		return isInPill && share.Cells.Len() == 1 && share.Limit == int(t.before.Highest)
	}
	return isInPill && share.Limit == 1
}

package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells the least and the greatest of sums.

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
	case t.bestWith(s) != "":
		a.text = sentences(t.demands(s), t.skipped(shares), t.bestWith(s))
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
	a.text = sentences(t.demands(s), t.skipped(shares), t.loneLimits(shares), t.say(key, values), t.lonerLimit(s))
	a.text = sentences(a.text, t.forcing(s))
	return a
}

// bestWith adds up a sum's only share at its limit, with the lost candidate that comes nearest to fitting.
// It says nothing of any other sum.
func (t *teller) bestWith(s logic.Step) string {
	if len(s.Shares) > 1 || s.Spare == 0 || s.Shares[0].Times > 1 {
		return ""
	}
	share := s.Shares[0]
	gone := slices.DeleteFunc(slices.Clone(s.Remove), func(at variant.Candidate) bool {
		return !t.asked.Empty() && !t.asked.Has(at.Cell) || share.With(t.before.Marks, at) == 0
	})
	if len(gone) == 0 {
		return ""
	}
	nearest := slices.MinFunc(gone, func(a, b variant.Candidate) int {
		if share.Most {
			a, b = b, a
		}
		return share.With(t.before.Marks, a).Sum() - share.With(t.before.Marks, b).Sum()
	})
	share.Digits = share.With(t.before.Marks, nearest)
	return t.say("deduce.side.with-"+sideKey(share), vars{
		"Digit": nearest.Digit, "Cell": nearest.Cell, "Limit": addition(digitsOf(share)), "Any": losing(s).Len() > 1,
	})
}

// forcing works out the first lost candidate that only fails for the digits which it forces on the rest of its share.
func (t *teller) forcing(s logic.Step) string {
	for _, at := range s.Remove {
		holds := func(share logic.Share) bool { return share.Cells.Has(at.Cell) }
		own := slices.DeleteFunc(slices.Clone(s.Shares), func(share logic.Share) bool { return !holds(share) })
		if len(own) != 1 || own[0].Beyond(at) > s.Spare || !t.asked.Empty() && !t.asked.Has(at.Cell) {
			continue
		}
		share := own[0]
		if share.Digits = share.With(t.before.Marks, at); share.Digits != 0 && s.Spare > 0 {
			values := vars{"Terms": added(share.Cells), "Limit": addition(digitsOf(share))}
			limit := t.say("deduce.side."+sideKey(share), values)
			return t.say("deduce.side.forced", vars{"Digit": at.Digit, "Cell": at.Cell, "Limit": limit})
		}
	}
	return ""
}

// lonerLimit finishes the arithmetic for the one cell that loses, where no conclusion will name its limit.
func (t *teller) lonerLimit(s logic.Step) string {
	isLoner := func(share logic.Share) bool { return share.Cells == s.Loner() }
	i, isUnsaid := slices.IndexFunc(s.Shares, isLoner), s.Loner() == t.asked || lostBy(s, s.Loner()) == t.sought
	if i < 0 || slices.ContainsFunc(s.Shares[i+1:], isLoner) || !isUnsaid {
		return ""
	}
	own := s.Shares[i]
	room, key := s.Spare/max(own.Times, 1), "most"
	if own.Most {
		room, key = -room, "least"
	}
	if fact := t.bounded(own.Cells.First(), key, own.Limit+room); fact != "" {
		return t.say("deduce.so", vars{"Facts": fact})
	}
	return ""
}

// bounded says the least or the most that a cell is, unless that would be all the answer to a riddle.
func (t *teller) bounded(cell variant.Cell, key string, limit int) string {
	if t.asked.Has(cell) && (limit <= 1 || limit >= int(t.before.Highest)) {
		return ""
	}
	return t.say("deduce.fact."+key, vars{"Cells": cell, "N": 1, "Digits": limit})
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

func totalOf(side []logic.Share) (total int) {
	for _, share := range side {
		total += max(share.Times, 1) * share.Limit
	}
	return total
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

func largestFirst(shares []logic.Share) []logic.Share {
	larger := func(a, b logic.Share) int { return b.Cells.Len() - a.Cells.Len() }
	return slices.SortedStableFunc(slices.Values(shares), larger)
}

// multiplied writes how often the terms of a share count, if more than once.
func multiplied(terms string, share logic.Share) string {
	switch {
	case share.Times <= 1:
		return terms
	case share.Cells.Len() > 1:
		terms = "(" + terms + ")"
	}
	return strconv.Itoa(share.Times) + "×" + terms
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
	var once variant.Cells
	var terms, extras []string
	var digits []int
	bound := func(terms, limit string) string {
		return t.say("deduce.side."+sideKey(shares[0]), vars{"Terms": terms, "Limit": limit})
	}
	for _, share := range largestFirst(shares) {
		if share.Times <= 1 && share.Cells.And(once).Empty() {
			once, terms = once.Or(share.Cells), append(terms, added(share.Cells))
			digits = append(digits, digitsOf(share)...)
			continue
		}
		own, total := multiplied(added(share.Cells), share), totalOf([]logic.Share{share})
		if share.Cells.Within(once) {
			own = t.say("deduce.side.extra", vars{"Terms": own})
		}
		extras = append(extras, bound(own, strconv.Itoa(total)))
	}
	if k.ID == variant.Arrow && once.Len() > 1 && once == variant.CellsOf(k.Cells[k.Value:]...) {
		terms = []string{t.say("deduce.side.line", nil)}
	}
	if len(terms) > 0 {
		clauses = append(clauses, bound(strings.Join(terms, " + "), addition(digits)))
	}
	if clauses = append(clauses, extras...); len(clauses) > 1 && k.Sum != nil {
		clauses = append(clauses, t.say("deduce.side.in-all", vars{"Limit": totalOf(shares)}))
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

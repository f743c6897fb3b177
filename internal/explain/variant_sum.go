package explain

import (
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// derivation says how houses and clues give a sum.
func (t *teller) derivation(k logic.Clue) string { return sentences(t.sources(k), t.remainder(k)) }

// remainder is the sum that houses and clues leave.
func (t *teller) remainder(k logic.Clue) string {
	e, key := t.withoutPlaced(equationOf(k)), "deduce.sum.gives"
	if isDifference(k) {
		difference := t.difference(k)
		if len(e.Terms) == len(k.Sum.Terms) {
			return difference
		}
		return sentences(difference, t.say(key, vars{"Equation": t.equation(e)}))
	}
	if len(e.Terms) < len(k.Sum.Terms) {
		key = "deduce.sum.gives-with-digits"
	}
	told := sentences(t.unmatched(k), t.say(key, vars{"Equation": t.equation(e)}))
	if times := commonFactor(e); times > 1 {
		for i := range e.Terms {
			e.Terms[i].Times /= times
		}
		e.Total /= times
		return sentences(told, t.say("deduce.so", vars{"Facts": t.equation(e)}))
	}
	return told
}

// commonFactor is how often every cell of a sum counts, if that is the same for all.
func commonFactor(e logic.Equation) int {
	differs := func(term logic.Term) bool { return term.Times != e.Terms[0].Times }
	if len(e.Terms) == 0 || slices.ContainsFunc(e.Terms, differs) {
		return 1
	}
	return e.Terms[0].Times
}

// isPlainSum reports whether a sum only sets houses against clues with a total, and counts each cell once.
func isPlainSum(k logic.Clue) bool {
	return len(k.Sum.Houses) > 0 && len(k.Sum.Against) == 0 &&
		!slices.ContainsFunc(k.Sum.Clues, func(r variant.Rule) bool { return !hasTotal(r) }) &&
		!slices.ContainsFunc(k.Sum.Terms, func(term logic.Term) bool { return term.Times*term.Times != 1 })
}

func hasTotal(r variant.Rule) bool {
	return r.ID == variant.Killer || r.ID == variant.LittleKiller || r.ID == variant.XV
}

// isDifference reports whether all cells of a plain sum are left over, or all stick out.
func isDifference(k logic.Clue) bool {
	inside, outside := k.Sum.Plus.And(logic.AreaOf(k.Sum.Houses)), k.Sum.Plus.Minus(logic.AreaOf(k.Sum.Houses))
	return isPlainSum(k) && k.Sum.Minus.Empty() && inside.Empty() != outside.Empty() && sharedBy(k.Sum.Clues).Empty()
}

// sharedBy returns the cells that are in several of some rules.
func sharedBy(rules []variant.Rule) (shared variant.Cells) {
	for i, r := range rules {
		shared = shared.Or(logic.AreaOf(rules[:i]).And(variant.CellsOf(r.Cells...)))
	}
	return shared
}

// difference says which cells make it up, and what those that are placed hold. It gives no digit away.
func (t *teller) difference(k logic.Clue) string {
	cells, key := k.Sum.Plus, "deduce.sum.sticking-out"
	if cells.Within(logic.AreaOf(k.Sum.Houses)) {
		key = "deduce.sum.left-over"
	}
	values := vars{"N": cells.Len(), "Cells": t.everyCell(cells), "Total": k.Value}
	values["Named"] = cells != t.asked
	exact := t.exact()
	return sentences(t.say(key, values), exact.given(cells.Minus(t.before.Open())))
}

// unmatched says which cells of a plain sum its clues leave out, and which they add.
func (t *teller) unmatched(k logic.Clue) string {
	const mostNamed = 6
	cells := k.Sum.Plus.Or(k.Sum.Minus)
	inside := cells.And(logic.AreaOf(k.Sum.Houses))
	hasBoth := !inside.Empty() && inside != cells
	if !isPlainSum(k) || !sharedBy(k.Sum.Clues).Empty() || cells.Len() > mostNamed || !hasBoth {
		return ""
	}
	return t.say("deduce.sum.unmatched", vars{
		"Inside": t.everyCell(inside), "Outside": t.everyCell(cells.Minus(inside)),
	})
}

func (t *teller) withoutPlaced(e logic.Equation) logic.Equation {
	open := logic.Equation{Total: e.Total}
	for _, term := range e.Terms {
		if d := t.digits[term.Cell]; d != 0 {
			open.Total -= term.Times * int(d)
		} else {
			open.Terms = append(open.Terms, term)
		}
	}
	return open
}

// sources says which sums are set against each other.
func (t *teller) sources(k logic.Clue) string {
	sum, n := k.Sum, int(t.before.Highest)
	total, known := len(sum.Houses)*n*(n+1)/2, 0
	values := vars{
		"Houses": t.rules(sum.Houses), "Against": t.rules(sum.Against), "Clues": t.rules(sum.Clues),
		"Each": n * (n + 1) / 2, "Total": total,
	}
	var notes, swaps []string
	var totals []variant.Rule
	for _, r := range sum.Clues {
		known += r.Value
		if hasTotal(r) {
			totals = append(totals, r)
			continue
		}
		if note := t.say("deduce.counts."+string(r.ID), nil); !slices.Contains(notes, note) {
			differs := func(other variant.Rule) bool { return other.ID != r.ID }
			alike := slices.DeleteFunc(slices.Clone(sum.Clues), differs)
			notes = append(notes, note)
			swaps = append(swaps, t.swap(alike, sum))
		}
	}
	var opening string
	switch values["Known"] = known; {
	case len(sum.Houses) == 0 && t.totalsAgainst(sum) != "":
		return t.totalsAgainst(sum)
	case len(sum.Houses) == 0:
		if !logic.AreaOf(sum.Clues).Within(sum.Plus.Or(sum.Minus)) {
			notes = append(notes, t.say("deduce.sum.cancel", nil))
		}
		return sentences(t.say("deduce.sum.clues", values), sentences(notes...))
	case len(sum.Against) == len(sum.Houses):
		values["Crossing"] = !sharedBy(sum.Houses).Or(sharedBy(sum.Against)).Empty()
		opening = t.say("deduce.sum.same", values)
	case len(sum.Against) > 0:
		opening = t.say("deduce.sum.against", values)
	case len(notes) == 0 && known > 0 && max(total-known, known-total) == max(k.Value, -k.Value):
		return t.say("deduce.sum.totals", values)
	default:
		opening = t.say("deduce.sum.houses", values)
	}
	if len(totals) > 0 {
		swaps = append(swaps, t.say("deduce.sum.with", vars{"Clues": t.rules(totals), "N": len(totals)}))
	}
	return sentences(opening, sentences(swaps...))
}

// totalsAgainst says which totals a sum without houses adds, and which it takes away, if their cells show that.
func (t *teller) totalsAgainst(sum *logic.Sum) string {
	var sides [2][]variant.Rule
	var totals [2][]int
	for _, r := range sum.Clues {
		own := variant.CellsOf(r.Cells...).Minus(sharedBy(sum.Clues))
		side := min(own.And(sum.Minus).Len(), 1)
		if own.Empty() && len(sum.Clues) == 2 {
			side = min(sum.Plus.Len(), 1) // It lies within the other.
		} else if own.Empty() {
			return ""
		}
		if !hasTotal(r) {
			return ""
		}
		sides[side], totals[side] = append(sides[side], r), append(totals[side], r.Value)
	}
	if len(sides[0]) == 0 || len(sides[1]) == 0 {
		return ""
	}
	return t.say("deduce.sum.totals-against", vars{
		"Clues": t.rules(sides[0]), "Total": addition(totals[0]),
		"Others": t.rules(sides[1]), "Other": addition(totals[1]),
	})
}

package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// derivation says how houses and clues give a sum.
func (t *teller) derivation(k logic.Clue) string {
	e, key := logic.Equation{Total: k.Value}, "deduce.sum.gives"
	for _, term := range equationOf(k).Terms {
		if d := t.digits[term.Cell]; d != 0 {
			e.Total, key = e.Total-term.Times*int(d), "deduce.sum.gives-with-digits"
		} else {
			e.Terms = append(e.Terms, term)
		}
	}
	return sentences(t.sources(k), t.say(key, vars{"Equation": t.equation(e)}))
}

// sources says which sums are set against each other.
func (t *teller) sources(k logic.Clue) string {
	sum, n := k.Sum, int(t.before.Highest)
	total, known := len(sum.Houses)*n*(n+1)/2, 0
	values := vars{
		"Houses": t.rules(sum.Houses), "Against": t.rules(sum.Against), "Clues": t.rules(sum.Clues),
		"Each": n * (n + 1) / 2, "Total": total,
	}
	var notes []string
	for _, r := range sum.Clues {
		known += r.Value
		if r.ID == variant.Killer || r.ID == variant.LittleKiller || r.ID == variant.XV {
			continue
		}
		if note := t.say("deduce.counts."+string(r.ID), nil); !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	var opening string
	switch values["Known"] = known; {
	case len(sum.Houses) == 0:
		return sentences(t.say("deduce.sum.clues", values), sentences(notes...))
	case len(sum.Against) == len(sum.Houses):
		opening = t.say("deduce.sum.same", values)
	case len(sum.Against) > 0:
		opening = t.say("deduce.sum.against", values)
	case len(notes) == 0 && known > 0 && max(total-known, known-total) == max(k.Value, -k.Value):
		return t.say("deduce.sum.totals", values)
	default:
		opening = t.say("deduce.sum.houses", values)
	}
	if len(sum.Clues) == 0 {
		return opening
	}
	return sentences(opening, t.say("deduce.sum.with", values), sentences(notes...))
}

func equationOf(k logic.Clue) logic.Equation {
	return logic.Equation{Terms: k.Sum.Terms, Total: k.Value}
}

func (t *teller) equations(all []logic.Equation) string {
	var written []string
	for _, e := range all {
		written = append(written, t.equation(e))
	}
	return t.voice.List(written)
}

// equation writes a sum without a minus sign, as in "r1c1 + 3+4 = r2c2 + 5". The
// digits that are placed stand for their cells.
func (t *teller) equation(e logic.Equation) string {
	var cells, digits [2][]string
	for _, term := range e.Terms {
		side, times := 0, ""
		if term.Times < 0 {
			side = 1
		}
		if n := max(term.Times, -term.Times); n > 1 {
			times = strconv.Itoa(n) + "×"
		}
		if d := t.digits[term.Cell]; d != 0 {
			digits[side] = append(digits[side], times+strconv.Itoa(int(d)))
		} else {
			cells[side] = append(cells[side], times+term.Cell.String())
		}
	}
	var sides [2]string
	for i, number := range []int{-e.Total, e.Total} {
		terms := cells[i]
		if len(digits[i]) > 0 {
			terms = append(terms, strings.Join(digits[i], "+"))
		}
		if number > 0 || len(terms) == 0 {
			terms = append(terms, strconv.Itoa(max(number, 0)))
		}
		sides[i] = strings.Join(terms, " + ")
	}
	return sides[0] + " = " + sides[1]
}

// limits says how little a sum has to spare. Where just one cell loses by it, the others' limits are enough.
func (t *teller) limits(s logic.Step) string {
	shares := slices.DeleteFunc(slices.Clone(s.Shares), func(share logic.Share) bool {
		return losing(s).Len() == 1 && share.Cells == losing(s)
	})
	if len(shares) == 0 {
		return ""
	}
	values := vars{"Limits": t.bounds(s.Clues[0], shares), "Spare": s.Spare}
	if only := shares[0]; len(s.Shares) == 1 {
		values["Limits"] = t.say("deduce.side.fitting-"+sideKey(only), vars{"Limit": addition(digitsOf(only))})
	}
	key := "deduce.sum.spare"
	switch {
	case len(shares) < len(s.Shares):
		key = "deduce.sum.limits"
	case s.Spare == 0:
		key = "deduce.sum.tight"
	}
	return sentences(t.skipped(shares), t.say(key, values))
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
	for _, most := range []bool{false, true} {
		clauses = append(clauses, t.side(k, slices.DeleteFunc(slices.Clone(shares), func(share logic.Share) bool {
			return share.Most != most || t.goesWithoutSaying(k, share)
		}))...)
	}
	return t.joined(clauses)
}

// goesWithoutSaying reports whether a share is a digit of a pill, and its limit only that of every digit.
func (t *teller) goesWithoutSaying(k logic.Clue, share logic.Share) bool {
	isInPill := k.ID == variant.Arrow && k.Value > 1 && share.Cells.Within(variant.CellsOf(k.Cells[:k.Value]...))
	if share.Most {
		return isInPill && share.Cells.Len() == 1 && share.Limit == int(t.before.Highest)
	}
	return isInPill && share.Limit == 1
}

// side tells the limits of shares that are on one side of a sum. Cells that stand alone are added up.
func (t *teller) side(k logic.Clue, shares []logic.Share) (clauses []string) {
	var cells, alone variant.Cells
	var limits, lonely []int
	for _, share := range shares {
		cells, limits = cells.Or(share.Cells), append(limits, share.Limit)
	}
	bound := func(terms string, numbers []int) {
		values := vars{"Terms": terms, "Limit": addition(numbers)}
		clauses = append(clauses, t.say("deduce.side."+sideKey(shares[0]), values))
	}
	switch {
	case k.Sum == nil && cells.Len() > longestEquation && len(shares) > 1:
		bound(t.say("deduce.side.by-houses", vars{"Count": cells.Len()}), limits)
		return clauses
	case k.ID == variant.Arrow && cells.Len() > 2 && len(shares) == 1 && cells == variant.CellsOf(k.Cells[k.Value:]...):
		bound(t.say("deduce.side.line", nil), digitsOf(shares[0]))
		return clauses
	}
	for _, share := range shares {
		if share.Cells.Len() > 1 || share.Times > 1 || share.Cells.Within(alone) {
			bound(added(share.Cells), digitsOf(share))
		} else {
			alone, lonely = alone.Or(share.Cells), append(lonely, share.Limit)
		}
	}
	if !alone.Empty() {
		bound(added(alone), lonely)
	}
	return clauses
}

// longestEquation is the most cells that are written out for one clue.
const longestEquation = 7

func added(cells variant.Cells) string {
	return strings.Join(names(slices.Collect(cells.All())), " + ")
}

func digitsOf(share logic.Share) (digits []int) {
	for d := range share.Digits.All() {
		digits = append(digits, int(d))
	}
	return digits
}

// addition writes some numbers with their sum, as in "1+2+4 = 7".
func addition(numbers []int) string {
	var terms []string
	sum := 0
	for _, n := range numbers {
		terms, sum = append(terms, strconv.Itoa(n)), sum+n
	}
	if len(terms) == 1 {
		return terms[0]
	}
	return strings.Join(terms, "+") + " = " + strconv.Itoa(sum)
}

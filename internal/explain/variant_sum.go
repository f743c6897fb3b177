package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// derivation says how houses and clues give a sum.
func (t *teller) derivation(k logic.Clue) string { return sentences(t.sources(k), t.remainder(k)) }

// remainder is the sum that houses and clues leave.
func (t *teller) remainder(k logic.Clue) string {
	e, key := t.withoutPlaced(equationOf(k)), "deduce.sum.gives"
	if len(e.Terms) < len(k.Sum.Terms) {
		key = "deduce.sum.gives-with-digits"
	}
	return t.say(key, vars{"Equation": t.equation(e)})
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
		if r.ID == variant.Killer || r.ID == variant.LittleKiller || r.ID == variant.XV {
			totals = append(totals, r)
			continue
		}
		if note := t.say("deduce.counts."+string(r.ID), nil); !slices.Contains(notes, note) {
			differs := func(other variant.Rule) bool { return other.ID != r.ID }
			alike := slices.DeleteFunc(slices.Clone(sum.Clues), differs)
			notes = append(notes, note)
			swaps = append(swaps, t.say("deduce.swap."+string(r.ID), vars{"Clues": t.rules(alike)}))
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
	if len(totals) > 0 {
		swaps = append(swaps, t.say("deduce.sum.with", vars{"Clues": t.rules(totals), "N": len(totals)}))
	}
	return sentences(opening, sentences(swaps...))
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
	if len(cells[0]) == 0 && len(digits[0]) == 0 {
		return sides[1] + " = " + sides[0]
	}
	return sides[0] + " = " + sides[1]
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

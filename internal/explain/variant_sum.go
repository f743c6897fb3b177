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
	sum, n := k.Sum, int(t.before.Highest)
	values := vars{
		"Houses": t.rules(sum.Houses), "Against": t.rules(sum.Against), "Clues": t.rules(sum.Clues),
		"Each": n * (n + 1) / 2, "Total": len(sum.Houses) * n * (n + 1) / 2, "Equation": t.equation(equationOf(k)),
	}
	var opening string
	switch {
	case len(sum.Houses) == 0:
		return t.say("deduce.sum.clues", values)
	case len(sum.Against) == len(sum.Houses):
		opening = t.say("deduce.sum.same", values)
	case len(sum.Against) > 0:
		opening = t.say("deduce.sum.against", values)
	default:
		opening = t.say("deduce.sum.houses", values)
	}
	if len(sum.Clues) == 0 {
		return sentences(opening, t.say("deduce.sum.bare", values))
	}
	return sentences(opening, t.say("deduce.sum.with", values))
}

func equationOf(k logic.Clue) logic.Equation {
	e := logic.Equation{Total: k.Value}
	for c := range k.Sum.Plus.Or(k.Sum.Minus).All() {
		term := logic.Term{Cell: c, Times: 1}
		if k.Sum.Twice.Has(c) {
			term.Times = 2
		}
		if k.Sum.Minus.Has(c) {
			term.Times = -term.Times
		}
		e.Terms = append(e.Terms, term)
	}
	return e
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
	var clauses []string
	for _, most := range []bool{false, true} {
		clauses = append(clauses, t.side(s, shares, most)...)
	}
	values := vars{"Limits": t.joined(clauses), "Spare": s.Spare}
	switch {
	case len(clauses) == 0:
		return ""
	case len(shares) < len(s.Shares) || s.IsBookkeeping() && s.Spare > 2:
		return t.say("deduce.sum.limits", values)
	case s.Spare == 0:
		return t.say("deduce.sum.tight", values)
	}
	return t.say("deduce.sum.spare", values)
}

// side tells the least, or the greatest, of some shares. Cells that stand alone are added up first.
func (t *teller) side(s logic.Step, shares []logic.Share, most bool) (clauses []string) {
	key, whole := "deduce.side.least", "deduce.side.least-whole"
	if most {
		key, whole = "deduce.side.most", "deduce.side.most-whole"
	}
	var alone, limits []string
	for _, share := range shares {
		cells := names(slices.Collect(share.Cells.All()))
		switch {
		case share.Most != most:
		case len(cells) == 1:
			alone, limits = append(alone, cells[0]), append(limits, strconv.Itoa(share.Limit))
		case len(cells) > 2 && t.sideOf(s, share.Cells) != "":
			clauses = append(clauses, t.say(whole, vars{"Side": t.sideOf(s, share.Cells), "Limit": share.Limit}))
		default:
			clauses = append(clauses, t.say(key, vars{"Terms": strings.Join(cells, " + "), "Limit": share.Limit}))
		}
	}
	if len(alone) > 0 {
		clauses = append(clauses, t.say(key, vars{
			"Terms": strings.Join(alone, " + "), "Limit": strings.Join(limits, "+"),
		}))
	}
	return clauses
}

// sideOf says "left" or "right" if some cells are all the open ones on that side of a step's equation.
func (t *teller) sideOf(s logic.Step, cells variant.Cells) string {
	var terms []logic.Term
	if k := s.Clues[0]; k.Sum != nil {
		terms = equationOf(k).Terms
	} else {
		terms = s.Equations[0].Terms
	}
	sides := map[int]variant.Cells{}
	for _, term := range terms {
		if t.digits[term.Cell] == 0 {
			sides[term.Times] = sides[term.Times].With(term.Cell)
		}
	}
	switch {
	case !sides[2].Or(sides[-2]).Empty():
	case cells == sides[1]:
		return t.say("deduce.side.left", nil)
	case cells == sides[-1]:
		return t.say("deduce.side.right", nil)
	}
	return ""
}

package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

func equationOf(k logic.Clue) logic.Equation {
	return logic.Equation{Terms: k.Sum.Terms, Total: k.Value}
}

// isEquality reports whether a sum only says that two cells are equal.
func isEquality(e logic.Equation) bool {
	return len(e.Terms) == 2 && e.Total == 0 && e.Terms[0].Times == -e.Terms[1].Times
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

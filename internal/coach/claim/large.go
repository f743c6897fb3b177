package claim

import (
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/internal/coach/path"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// A claim is read before its puzzle is known. "r12c3" is two cells in a grid of up to nine rows, and
// one in a larger grid, so a claim keeps both readings.

// In returns what the claim says about the candidates of a grid. They may lie outside it.
func (c Claim) In(size variant.Size) logic.Goal {
	largeGrid := max(size.Rows, size.Columns, int(size.Highest)) > 9
	if len(c.Large.Candidates) > 0 && (largeGrid || len(c.Candidates) == 0) {
		return c.Large
	}
	goal := logic.Goal{Placed: c.Placed}
	for _, at := range c.Candidates {
		goal.Candidates = append(goal.Candidates, variant.CandidateOf(at))
	}
	return goal
}

// Denial is the opposite of the claim that a candidate is placed, or that it can be ruled out.
func Denial(at variant.Candidate, placed bool) Claim {
	return claimOf(logic.Goal{Candidates: []variant.Candidate{at}, Placed: !placed})
}

// RulingOut is the claim that a cell holds none of some digits.
func RulingOut(cell variant.Cell, digits variant.Digits) Claim {
	var goal logic.Goal
	for d := range digits.All() {
		goal.Candidates = append(goal.Candidates, variant.Candidate{Cell: cell, Digit: d})
	}
	return claimOf(goal)
}

func claimOf(goal logic.Goal) Claim {
	if slices.ContainsFunc(goal.Candidates, isLarge) {
		return Claim{Large: goal}
	}
	return Claim{Goal: small(goal)}
}

func isLarge(at variant.Candidate) bool {
	return max(at.Cell.Row()+1, at.Cell.Column()+1, int(at.Digit)) > 9
}

// small converts a goal that lies within nine rows, columns and digits.
func small(goal logic.Goal) path.Goal {
	converted := path.Goal{Placed: goal.Placed}
	for _, at := range goal.Candidates {
		classic := grid.Candidate{Cell: at.Cell.Classic(), Digit: grid.Digit(at.Digit)}
		converted.Candidates = append(converted.Candidates, classic)
	}
	return converted
}

func smallCells(cells []variant.Cell) (converted []grid.Cell) {
	for _, c := range cells {
		converted = append(converted, c.Classic())
	}
	return converted
}

var (
	lettersAfterSign = lazy(`(?:=|<>|≠) *(?:[1-9A-G]*[A-G][1-9A-G]*\b|[b-g]\b|a(?:$|[^\pL\d ]))`)
	loneCapital      = lazy(`\b[A-G]\b`)
	// An "A" that opens a sentence is an article, unless a verb or a place follows.
	openingArticle = lazy(`(?:^|[.!?:]) *A +(\pL+|\d)`)
	afterDigit     = lazy(`^(?:in|is|can|cannot|must|goes|does|doesn|isn|ist|kann|muss|passt|gehört)$`)
)

// withNumerals writes the digits A to G as numbers. In lower case they count only after a sign.
func withNumerals(text string) string {
	text = openingArticle().ReplaceAllStringFunc(text, func(match string) string {
		if afterDigit().MatchString(openingArticle().FindStringSubmatch(match)[1]) {
			return match
		}
		return strings.Replace(match, "A", "a", 1)
	})
	return loneCapital().ReplaceAllStringFunc(lettersAfterSign().ReplaceAllStringFunc(text, numerals), numerals)
}

// numerals writes a run of digits as a list: "<>1AB" is "<>1,10,11".
func numerals(text string) (list string) {
	comma := ""
	for _, char := range text {
		if d, isDigit := variant.ParseDigit(char); isDigit && d != 0 {
			list, comma = list+comma+strconv.Itoa(int(d)), ","
		} else {
			list += string(char)
		}
	}
	return list
}

// largeTokens splits a claim about a large grid, in which 10 to 16 are one number each.
func largeTokens(text string) tokens {
	ts := split(strings.ToLower(withNumerals(text)))
	for i, t := range ts {
		if n, _ := strconv.Atoi(t.text); len(t.text) == 2 && n >= 10 && n <= variant.MaxSize {
			ts[i].large = variant.Digit(n)
		}
	}
	return ts.withCells()
}

package claim

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Longest is the most bytes that a claim may have.
const Longest = 600

// What Parse can fail with.
var (
	ErrTooLong = errors.New("the claim is too long")
	ErrNoCell  = errors.New("the claim names no cell, such as r4c5")
	ErrNoDigit = errors.New("the claim names no digit from 1 to 9")
	ErrUnclear = errors.New("the claim is unclear: write one thing, such as r4c5<>7 or r4c5=7")
)

var (
	cellsForm    = regexp.MustCompile(`(?:^|[^a-zäöü])([rz] ?([1-9]+),? ?[cs] ?([1-9]+))\b`)
	rowFirst     = regexp.MustCompile(`\b(?:row|zeile|reihe) *([1-9]),? *(?:and |und |in )?(?:column|col|spalte) *([1-9])\b`)
	columnFirst  = regexp.MustCompile(`\b(?:column|col|spalte) *([1-9]),? *(?:and |und |in )?(?:row|zeile|reihe) *([1-9])\b`)
	letteredCell = regexp.MustCompile(`\b([a-j])([1-9])\b`)
	housesForm   = regexp.MustCompile(`\b(rows?|zeilen?|reihen?|r|columns?|cols?|spalten?|c|box(?:es)?|block|blöcken?|b) ?([1-9]+(?:(?:,|/|&| and | und |, and ) ?[1-9]\b)*)`)
	typeNumber   = regexp.MustCompile(`\btype? ?\d`)
	// A cell is replaced by a letter from a script that no claim uses, so that its digits are not read again.
	marked   = regexp.MustCompile(`[\x{4e00}-\x{4e50}]`)
	equation = regexp.MustCompile(`((?:[\x{4e00}-\x{4e50}],?)+) *(<>|=) *([1-9](?:[,/]?[1-9])*)`)

	signs     = strings.NewReplacer("!=", "<>", "=/=", "<>", "/=", "<>", "≠", "<>", "==", "=", "=>", " so ", "->", " so ", "→", " so ", "’", "'", "`", "", "*", "")
	therefore = regexp.MustCompile(`\b(?:so|therefore|thus|hence|also|daher|deshalb|(?:remov|eliminat|streich|entfern|eliminier)\w*)\b`)
)

const firstMark = 0x4e00

// Parse reads a claim such as "r4c5<>7", "why can't r9c5 be 1?", "r4c5 ist eine 7" or
// "X-Wing on 7 in r25c37, so r8c3<>7".
func Parse(text string) (Claim, error) {
	if len(text) > Longest {
		return Claim{}, ErrTooLong
	}
	id, text := TechniqueIn(text)
	text = markCells(signs.Replace(text))
	if id == "" {
		goal, err := goalIn(text, 0)
		return Claim{Goal: goal}, err
	}
	return parsePattern(id, typeNumber.ReplaceAllString(text, " "))
}

// CellsIn returns the cells that a text names, in order.
func CellsIn(text string) []grid.Cell { return cellsAmong(markCells(strings.ToLower(text))) }

func markCells(text string) string {
	text = marked.ReplaceAllString(text, " ")
	text = columnFirst.ReplaceAllString(rowFirst.ReplaceAllString(text, "r${1}c${2}"), "r${2}c${1}")
	if !cellsForm.MatchString(text) && !housesForm.MatchString(text) || letteredCell.MatchString(text) && strings.ContainsAny(text, "=<") && !cellsForm.MatchString(text) {
		text = letteredCell.ReplaceAllStringFunc(text, func(cell string) string {
			return "r" + string('1'+min(cell[0]-'a', 8)) + "c" + cell[1:] // some sites call the last row J
		})
	}
	for at := cellsForm.FindStringSubmatchIndex(text); at != nil; at = cellsForm.FindStringSubmatchIndex(text) {
		var marks []rune
		for row := range digitsIn(text[at[4]:at[5]]).All() {
			for column := range digitsIn(text[at[6]:at[7]]).All() {
				marks = append(marks, firstMark+rune(grid.CellAt(int(row-1), int(column-1))))
			}
		}
		text = text[:at[2]] + string(marks) + text[at[3]:]
	}
	return text
}

func cellsAmong(text string) (cells []grid.Cell) {
	for _, mark := range marked.FindAllString(text, -1) {
		if c := grid.Cell([]rune(mark)[0] - firstMark); !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func digitsIn(text string) (digits grid.Digits) {
	for _, char := range text {
		if char >= '1' && char <= '9' {
			digits |= grid.Digit(char - '0').Set()
		}
	}
	return digits
}

func parsePattern(id technique.ID, text string) (c Claim, err error) {
	conclusion := strings.Join(equation.FindAllString(text, -1), " ")
	if t, _ := technique.Lookup(id); t.Level == technique.Singles && digitsIn(housesForm.ReplaceAllString(text, " ")) != 0 {
		conclusion, text = text, ""
	} else if conclusion != "" {
		text = equation.ReplaceAllString(text, " ")
	} else if at := lastIndex(therefore, text); at >= 0 && marked.MatchString(text[at:]) && (marked.MatchString(text[:at]) || removal().MatchString(text[at:])) {
		conclusion, text = text[at:], text[:at]
	}
	c.Pattern = Pattern{Technique: id, Cells: cellsAmong(text), Digits: digitsIn(housesForm.ReplaceAllString(text, " "))}
	for _, m := range housesForm.FindAllStringSubmatch(text, -1) {
		kind := map[byte]grid.HouseKind{'r': grid.Row, 'z': grid.Row, 'c': grid.Column, 's': grid.Column, 'b': grid.Box}[m[1][0]]
		for number := range digitsIn(m[2]).All() {
			c.Pattern.Houses = append(c.Pattern.Houses, kind.House(int(number-1)))
		}
	}
	switch {
	case conclusion == "" && len(c.Pattern.Cells)+len(c.Pattern.Houses) == 0:
		err = ErrNoCell
	case conclusion != "":
		c.Goal, err = goalIn(conclusion, c.Pattern.Digits)
	}
	return c, err
}

func lastIndex(form *regexp.Regexp, text string) int {
	all := form.FindAllStringIndex(text, -1)
	if all == nil {
		return -1
	}
	return all[len(all)-1][0]
}

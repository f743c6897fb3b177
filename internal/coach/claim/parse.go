package claim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Longest is the most bytes that a claim's words may have, and LongestChain the most with a chain among them.
const (
	Longest      = 600
	LongestChain = 16_000
)

// What Parse can fail with.
var (
	ErrTooLong = errors.New("the claim is too long")
	ErrNoCell  = errors.New("the claim names no cell, such as r4c5")
	ErrNoDigit = errors.New("the claim names no digit")
	ErrUnclear = errors.New("the claim is unclear: write one thing, such as r4c5<>7 or r4c5=7")
	// ErrComparison and ErrSupposes are also an ErrUnclear.
	ErrComparison = fmt.Errorf("%w; write one comparison alone, such as r2c4<8 or r1c1=r1c2+2", ErrUnclear)
	ErrSupposes   = fmt.Errorf("%w; write \"if … then\" as a chain, such as r4c5=7 -> r4c6<>7", ErrUnclear)

	ErrUnknownTechnique = errors.New("the claim names a technique that is not known")
)

var (
	// An equation has no spaces among its cells or its digits: "r4c5,r6c5 <> 1,7".
	equation = sequence(aCell, many(sequence(noSpace, either(aCell, comma))), words("= | <>"),
		aNumber, many(sequence(noSpace, words(", | /"), noSpace, aNumber)))
	typeNumber = sequence(words("type | typ"), aNumber)
	therefore  = words(`so | therefore | thus | hence | remov* | eliminat* |
		also | daher | deshalb | streich* | entfern* | eliminier*`)
)

// comparison finds a piece of a relation. If that were passed over, the rest would be read as another claim.
var comparison = lazy(`(?i)\d\s*[!/]?(?:[<>]=?|=<|[≤≥≮≯])\s*[rz]?\d|` +
	`\b(?:greater|bigger|larger|higher|more|smaller|lower|less|gr(?:ö|oe)(?:ß|ss)er|höher|mehr|kleiner|` +
	`niedriger|weniger) (?:than|als|or equal|(?:oder )?gleich) (?:\pL+ ){0,3}[rz]?\d|` +
	`(?:\b(?:at least|at most|above|below|over|under|mindestens|h(?:ö|oe)chstens|wenigstens|unter|` +
	`up to|bis zu|bis|(?:max|mind?)(?:imal|imum|\.)?)|über) ` +
	`(?:an? |the |eine |die )?\d|` +
	`\d (?:or|oder) (?:more|less|higher|lower|greater|smaller|mehr|weniger|höher|größer|kleiner)|` +
	`\d (?:is |ist |must be )?(?:not |nicht )?(?:odd|even|(?:un)?gerade)(?:,| but| and| aber| und)|\s\d\+(?:\s|$)|` +
	`(?:odd|even|gerade) (?:or|oder)\b|\b(?:or|oder) (?:odd|(?:un)?gerade|even\W*$)`)

// Parse reads a claim such as "r4c5<>7", "why can't r9c5 be 1?", "r4c5 ist eine 7" or
// "X-Wing on 7 in r25c37, so r8c3<>7", or a chain such as "(5=7)r1c2 - (7)r1c5 = (7)r4c5".
func Parse(text string) (c Claim, err error) {
	if len(text) > LongestChain {
		return Claim{}, ErrTooLong
	}
	if len(text) <= Longest {
		if r, ok := relationIn(text); ok {
			return Claim{Relation: r}, nil
		}
	}
	argued, words, err := referee.Read(text)
	switch {
	case err != nil:
		return Claim{}, err
	case !argued.Empty():
		return withConclusion(argued, strings.Join(strings.Fields(words), " "))
	case len(text) > Longest:
		return Claim{}, ErrTooLong
	}
	id, qualified, rest := nameIn(text)
	if qualified {
		return Claim{}, ErrUnknownTechnique
	}
	ts := split(rest).withCells()
	switch {
	case id == "" && implies(text):
		return Claim{}, ErrSupposes
	case id != "" && ts.has(sequence(equation, orWord, equation)):
		return Claim{}, ErrUnclear
	case id == "":
		c, err = aboutCandidates(ts, text)
		mayCompare := err == nil || len(ts.cells()) > 1 && !errors.Is(err, ErrSupposes)
		if mayCompare && comparison().MatchString(text) {
			return Claim{}, ErrComparison
		}
		return c, err
	}
	pattern, conclusion := cutConclusion(id, ts.rewritten(rewrite{find: typeNumber}).withHouses())
	c.Pattern = Pattern{
		Technique: id, Cells: smallCells(pattern.cells()), Houses: pattern.houses(),
		Digits: grid.Digits(pattern.digits()), FishSize: FishSizeIn(text),
	}
	if len(conclusion) > 0 {
		goal, err := goalIn(conclusion, pattern.digits())
		c.Goal = small(goal)
		return c, err
	} else if len(c.Pattern.Cells) == 0 && len(c.Pattern.Houses) == 0 {
		err = ErrNoCell
	}
	return c, err
}

// aboutCandidates reads a claim that names no pattern, for a small grid and for a large one.
func aboutCandidates(ts tokens, text string) (c Claim, err error) {
	said, err := statementIn(ts, 0)
	c.Goal, c.AnyOf = small(said.Goal), said.anyOf
	large, unread := statementIn(largeTokens(text), 0)
	if unread != nil || !slices.ContainsFunc(large.Candidates, isLarge) {
		return c, err
	}
	c.Large, c.AnyOf = large.Goal, c.AnyOf || large.anyOf
	return c, nil
}

// CellsIn returns the cells that a text names, in order.
func CellsIn(text string) []grid.Cell {
	return smallCells(split(strings.ToLower(text)).withCells().cells())
}

// cutConclusion separates the tokens that describe a pattern from those that say what follows from it.
func cutConclusion(id technique.ID, ts tokens) (pattern, conclusion tokens) {
	if t, _ := technique.Lookup(id); t.Level == technique.Singles && ts.digits() != 0 {
		return nil, ts
	}
	if equations, rest := ts.extract(equation); len(equations) > 0 {
		return rest, slices.Concat(equations...)
	}
	if at := ts.lastIndex(therefore); at >= 0 {
		before, after := ts[:at], ts[at:]
		if after.has(aCell) && (before.has(aCell) || after.has(removal)) {
			return before, after
		}
	}
	return ts, nil
}

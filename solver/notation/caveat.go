package notation

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file decides what follows from a puzzle's caveats.

// inDoubt leaves a puzzle Unread, until Understand has shown that it can do without what was passed
// over. A form that has rules of its own is trusted to have them all.
func inDoubt(p variant.Position, passed []variant.Caveat) variant.Position {
	if !p.IsPlain() || !p.HasUsualBoxes() {
		return p
	}
	p.Puzzle = new(*p.Puzzle)
	p.Caveats, p.Unread, p.Readings = withCaveats(p.Caveats, passed...), true, [][]variant.Rule{{}}
	return p
}

func isInDoubt(p *variant.Puzzle) bool { return len(p.Caveats) > 0 && len(p.Readings) > 0 }

// rulesNamed returns the rules that need nothing but their name.
func rulesNamed(word string, size variant.Size) []variant.Rule {
	switch {
	case hasAny(word, "diagonal", "xsudoku", "sudokux"):
		return []variant.Rule{clue.Diagonal(size, true), clue.Diagonal(size, false)}
	case hasAny(word, "windoku", "hypersudoku") && size.Rows == 9:
		return clue.Windows()
	case hasAny(word, "knight", "springer"):
		return []variant.Rule{{ID: variant.AntiKnight}}
	case hasAny(word, "antiking", "antikönig"):
		return []variant.Rule{{ID: variant.AntiKing}}
	case hasAny(word, "disjoint"):
		return []variant.Rule{{ID: variant.Disjoint}}
	case hasAny(word, "nonconsecutive"):
		return []variant.Rule{{ID: variant.NonConsecutive}}
	}
	return nil
}

var bothDiagonals = lazy(`(?i)^(?:is|has)?diagonal(?:e[nrs]?|s)?(?:sudoku)?$`)

// isBareName tells a rule's name from a sentence about it, and from a longer name such as "antidiagonal".
func isBareName(text string) bool {
	return !strings.ContainsFunc(text, isNoLetter) && (!hasAny(text, "diagonal") || bothDiagonals().MatchString(text))
}

// settleCaveats tries the digits alone, then with the rules that were named, then with upright boxes.
// Without a single solution, what was passed over leaves the puzzle Unread, and what was assumed stays named.
func settleCaveats(ctx context.Context, p variant.Position) (variant.Position, error) {
	passedOver := p.Unread
	p.Puzzle = withRules(p.Puzzle, p.Rules)
	count := solutionsOf(ctx, p.Start())
	if count == 1 || count > 1 && p.HasMarks() && solutionsOf(ctx, p) == 1 {
		p.Caveats = without(p.Caveats, variant.UnusedData, variant.AssumedBoxes) // They change nothing.
		return p, ctx.Err()
	}
	if named := withNamedRules(p); len(named.Rules) > 0 && solutionsOf(ctx, named.Start()) == 1 {
		return named, ctx.Err()
	}
	if count == 0 && slices.ContainsFunc(p.Caveats, isOfKind(variant.AssumedBoxes)) {
		if upright := withUprightBoxes(p); solutionsOf(ctx, upright.Start()) == 1 {
			return upright, ctx.Err()
		}
		boxless := *p.Puzzle
		if boxless.Regions = nil; solutionsOf(ctx, boxless.Start()) == 0 {
			p.Caveats = without(p.Caveats, variant.AssumedBoxes) // No boxes would help.
		}
	}
	p.Unread = passedOver
	return p, ctx.Err()
}

// solutionsOf counts up to two, which is also the count of a search that did not end.
func solutionsOf(ctx context.Context, p variant.Position) int {
	count, _, err := logic.Count(ctx, p, 2, laterBudget)
	if err != nil {
		return 2
	}
	return count
}

func isOfKind(kinds ...variant.CaveatKind) func(variant.Caveat) bool {
	return func(c variant.Caveat) bool { return slices.Contains(kinds, c.Kind) }
}

func without(caveats []variant.Caveat, kinds ...variant.CaveatKind) []variant.Caveat {
	return slices.DeleteFunc(slices.Clone(caveats), isOfKind(kinds...))
}

func withNamedRules(p variant.Position) variant.Position {
	caveats := without(p.Caveats, variant.AssumedBoxes)
	p.Puzzle = withRules(p.Puzzle, nil)
	p.Caveats = nil
	for _, c := range caveats {
		rules := rulesNamed(c.Text, p.Size)
		if c.Kind != variant.UnusedWord || rules == nil || !isBareName(c.Text) {
			p.Caveats = append(p.Caveats, c)
		} else if !slices.ContainsFunc(p.Rules, func(r variant.Rule) bool { return r.ID == rules[0].ID }) {
			p.Rules = append(p.Rules, rules...)
		}
	}
	p.Drawings = clue.Draw(p.Size, p.Rules)
	return p
}

func withUprightBoxes(p variant.Position) variant.Position {
	p.Puzzle = new(*p.Puzzle)
	turnBoxes(p.Puzzle)
	p.Caveats = append(without(p.Caveats, variant.AssumedBoxes), boxCaveat(variant.TurnedBoxes, p.Puzzle))
	return p
}

func boxWidth(p *variant.Puzzle) int { return p.Regions[0].And(p.Row(0)).Len() }

func boxCaveat(kind variant.CaveatKind, p *variant.Puzzle) variant.Caveat {
	return variant.Caveat{Kind: kind, Text: fmt.Sprintf("%dx%d", p.Rows/boxWidth(p), boxWidth(p))}
}

// turnBoxes makes the boxes as high as they were wide.
func turnBoxes(p *variant.Puzzle) {
	height := boxWidth(p)
	width := p.Rows / height
	p.Regions = make([]variant.Cells, p.Rows)
	for c := range p.Cells().All() {
		box := c.Row()/height*height + c.Column()/width
		p.Regions[box] = p.Regions[box].With(c)
	}
}

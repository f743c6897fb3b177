package game

import (
	"context"
	"slices"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

const (
	// mostGivensLeftOut is how many of a puzzle's givens may be missing or changed in a copy of it.
	mostGivensLeftOut = 2
	// mostSolutions bounds a position that counts as part of a solution. Each of its solutions is
	// a shuffle of a given one with a chance of 1 in 5 billion, so it hardly fits by accident.
	mostSolutions = 5000
)

// secret is a puzzle that people are competing on.
type secret struct{ Puzzle, Solution grid.Grid }

// GivesAway reports whether help with a position would be help with one of the live puzzles. It
// sees through relabelled digits, turns, reflections and shuffled lines, bands and stacks. solution
// is that of the position's puzzle, or blank if none is known.
func GivesAway(ctx context.Context, p variant.Position, solution variant.Grid, live []*variant.Puzzle) (bool, error) {
	known := []variant.Grid{solution, p.Answer}
	isLoose := false                 // It is set for a 9x9 whose digits have no single solution.
	if p.Size == variant.Square(9) { // Whatever its rules, its digits may leave a classic's logic enough to go on.
		pinned, err := pinnedDown(ctx, p.Classic())
		if err != nil {
			return false, err
		}
		known = slices.Compact(append(known, variant.GridOf(pinned)))
		isLoose = !pinned.Blanks().Empty()
	}
	known = slices.DeleteFunc(known, func(g variant.Grid) bool { return g == variant.Grid{} })
	for _, puzzle := range live {
		solves := func(g variant.Grid) bool { return sameSolution(p.Size, g, puzzle.Answer) }
		if puzzle.Size != p.Size {
			continue
		}
		answer, err := SolutionOf(ctx, puzzle)
		switch {
		case err != nil:
			return false, err
		case IsPartOf(p, answer), isLoose && isDisguisedPart(ctx, withLoneMarks(p.Classic()), puzzle.Givens, answer):
			return true, nil
		case puzzle.IsClassic():
			if (secret{puzzle.Givens.Classic(), answer.Classic()}).shownBy(ctx, p.Classic(), known) {
				return true, nil
			}
		case sharesClues(p, puzzle), isTurned(p, puzzle), slices.ContainsFunc(known, solves):
			return true, nil
		case isShuffled(ctx, p, solution, puzzle), hasGivensOf(ctx, p, puzzle):
			return true, nil
		}
	}
	return false, ctx.Err()
}

// SolutionOf returns that of a contest's puzzle. Any but a classic holds it as its answer, if it has one.
func SolutionOf(ctx context.Context, p *variant.Puzzle) (variant.Grid, error) {
	if !p.IsClassic() {
		return p.Answer, nil
	}
	solved, err := solver.Solve(ctx, p.Start().Classic(), solver.Options{Level: technique.Singles})
	return variant.GridOf(solved.Solution), err
}

// shownBy takes the digits that are known to follow from the position.
func (s secret) shownBy(ctx context.Context, p grid.Position, known []variant.Grid) bool {
	digits := withLoneMarks(p)
	if s.copiedIn(ctx, digits) || p.Givens != digits && s.copiedIn(ctx, p.Givens) {
		return true
	}
	return slices.ContainsFunc(known, func(g variant.Grid) bool {
		return embeds(ctx, classicBox, g, variant.GridOf(s.Solution), 0, anyShuffle)
	})
}

func anyShuffle(*shuffle, int) bool { return true }

// pinnedDown returns the digits that follow from a position, or none if it leaves too much open to
// tell which solution it is after.
func pinnedDown(ctx context.Context, p grid.Position) (grid.Grid, error) {
	result, err := solver.Solve(ctx, p, solver.Options{Level: technique.Singles})
	if err != nil || result.Solutions != solver.Many {
		return result.Solution, err
	}
	if n, err := solver.Count(ctx, p, mostSolutions); err != nil || n == mostSolutions {
		return grid.Grid{}, err
	}
	return result.Board.Grid(), nil
}

// withLoneMarks reads a cell's only pencil mark as its digit.
func withLoneMarks(p grid.Position) grid.Grid {
	digits := p.Digits()
	for c := range digits.Blanks().All() {
		if p.Marks[c].Len() == 1 {
			digits[c] = p.Marks[c].First()
		}
	}
	return digits
}

// copiedIn reports whether g holds the secret's givens. With some of them missing that can be
// chance, so then the rest of g must mostly agree with the solution.
func (s secret) copiedIn(ctx context.Context, g grid.Grid) bool {
	return embeds(ctx, classicBox, variant.GridOf(s.Puzzle), variant.GridOf(g), mostGivensLeftOut, func(sh *shuffle, leftOut int) bool {
		right, wrong := 0, 0
		for c := range s.Puzzle.Blanks().All() {
			switch found, want := sh.compare(variant.CellOf(c), variant.Digit(s.Solution[c])); {
			case found == 0 || want == 0:
			case found == want:
				right++
			default:
				wrong++
			}
		}
		return leftOut == 0 || wrong <= 3+right/3
	})
}

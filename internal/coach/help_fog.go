package coach

import (
	"context"
	"slices"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Sight is what a hint may use while fog covers some clues.
type Sight struct {
	// Known is the puzzle with only the rules that show. It is nil if no rule can be trusted.
	Known *variant.Puzzle
	// Spare are the cells whose digit may be given without a reason.
	Spare variant.Cells
}

// fogOptions give up early, as the clues in view often lead nowhere by the rules that are known.
var fogOptions = Options{Level: technique.All, Budget: 3_000_000}

// HelpUnderFog is Help that reasons from the uncovered clues alone.
func (c *Coach) HelpUnderFog(ctx context.Context, say locale.Voice, sight Sight) (Help, error) {
	checked, err := c.CheckAgainst(ctx, c.Answer)
	if err != nil {
		return Help{}, err
	}
	if !checked.Mistakes().Empty() {
		return Help{Stages: checked.Stages(say)}, nil
	}
	if sight.Known != nil {
		p := c.Position
		p.Puzzle = sight.Known
		help, err := c.At(p).helpInSight(ctx, say)
		if err != nil || len(help.Stages) > 0 {
			return help, err
		}
	}
	var spare variant.Grid
	for cell := range sight.Spare.All() {
		spare[cell] = c.Answer[cell]
	}
	return c.helpWithoutReason(say, spare)
}

// helpInSight has no stages if logic finds no digit, or goes against the answer.
func (c *Coach) helpInSight(ctx context.Context, say locale.Voice) (Help, error) {
	way, err := c.Way(ctx, fogOptions)
	if err != nil || !way.ReachesDigit() || slices.ContainsFunc(way.Steps, c.goesAgainstAnswer) {
		return Help{}, err
	}
	hint, err := c.Hint(ctx, way.Steps)
	hint.solutions = 1 // The covered clues rule out the others.
	help := hint.whole(say)
	for i := range help.Stages {
		// With no rule in view it is a classic, whose steps draw no fog.
		help.Stages[i].Scene.Drawings = c.Drawings
	}
	return help, err
}

func (c *Coach) goesAgainstAnswer(s Step) bool {
	isTrue := func(candidate variant.Candidate) bool { return c.Answer[candidate.Cell] == candidate.Digit }
	return s.Places() && !isTrue(s.Place) || slices.ContainsFunc(s.Remove, isTrue)
}

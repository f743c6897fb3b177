// Package claim reads what a player says about a position, in English or German, and judges it.
package claim

import (
	"context"
	"slices"

	"example.com/sudokubot/internal/coach/path"
	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant/logic"
)

// Claim says that some candidates are true or false, that some cells form a pattern, or both.
type Claim struct {
	path.Goal
	// AnyOf is set if the claim is made of at least one candidate, and not of each.
	AnyOf bool `json:",omitempty"`
	// Large is set if the words can be read as about a row, a column or a digit above 9.
	Large   logic.Goal `json:",omitzero"`
	Pattern Pattern
	// Relation is set instead if the player has written a sum, a comparison or a limit for a cell.
	Relation Relation `json:",omitzero"`
	// Argument is set instead if the player has written out a chain.
	Argument referee.Argument `json:",omitzero"`
}

// Pattern is a technique, and what a player has named of an instance. The zero value is none.
type Pattern struct {
	Technique technique.ID
	// Cells are in the player's order, which is that of a chain.
	Cells  []grid.Cell
	Houses []grid.House
	Digits grid.Digits
	// FishSize is as FishSizeIn returns it.
	FishSize int `json:",omitempty"`
}

// Outcome is what a claim turns out to be.
type Outcome string

// The outcomes.
const (
	Holds    Outcome = "holds"
	Fails    Outcome = "fails"
	Depends  Outcome = "depends"  // it is true in only some of several solutions
	Hopeless Outcome = "hopeless" // the position has no solution
	Unjudged Outcome = "unjudged" // a chain holds but for links that cannot be checked
)

// Verdict is a judged claim.
type Verdict struct {
	Claim
	Outcome Outcome
	// Board is the position, with any candidate back in it that is asked about and that the player has
	// struck. Restored is set if there was one.
	Board    grid.Board
	Restored bool
	// Steps are the shortest reason for a claim that holds. There are none if the digits on the board
	// show it, or if logic found no reason. Easier is a longer one by easier techniques, if there is one.
	Steps, Easier []technique.Step
	// Wrong is the first candidate about which the claim is not true.
	Wrong grid.Candidate
	// Instance is the pattern that was named, unless it has a Flaw. It may remove nothing.
	Instance technique.Step
	Flaw     Flaw
}

// Judge decides a claim by search, and explains it by logic within a budget of work.
func Judge(ctx context.Context, p grid.Position, c Claim, units int64) (Verdict, error) {
	v, before := Verdict{Claim: c, Outcome: Holds}, p.Board()
	for _, asked := range c.Candidates {
		if p.Marks[asked.Cell] != 0 && c.Pattern.Technique == "" {
			p.Marks[asked.Cell] |= asked.Digit.Set()
		}
	}
	v.Board = p.Board()
	v.Restored = v.Board != before
	if solutions, err := solver.Count(ctx, p, 1); solutions == 0 {
		v.Outcome = Hopeless
		return v, err
	}
	ladder, err := path.Ladder(ctx, p, technique.All)
	if err != nil {
		return v, err
	}
	budget := technique.NewBudget(ctx, units)
	if c.Pattern.Technique != "" {
		v.judgePattern(ladder, budget)
		return v, ctx.Err()
	}
	if err := v.decide(ctx); err != nil || v.Outcome != Holds || c.Reached(&v.Board) {
		return v, err
	}
	seeker := path.Seeker{Goal: c.Goal, Ladder: ladder, Budget: budget}
	easiest := seeker.Easiest(v.Board)
	v.Steps = seeker.Shortest(v.Board, easiest)
	if len(easiest) > len(v.Steps) && rungOf(easiest) < rungOf(v.Steps) {
		v.Easier = easiest
	}
	return v, ctx.Err()
}

func rungOf(steps []technique.Step) int {
	hardest := steps[solver.KeyStep(steps)].Technique
	return slices.IndexFunc(technique.Ladder(technique.All), func(t technique.Technique) bool {
		return t.ID == hardest
	})
}

func (v *Verdict) decide(ctx context.Context) error {
	for _, c := range v.Candidates {
		agrees, err := solvable(ctx, v.Board, c, v.Placed)
		if err != nil {
			return err
		}
		if !agrees {
			v.Outcome, v.Wrong = Fails, c
			return nil
		}
		differs, err := solvable(ctx, v.Board, c, !v.Placed)
		if err != nil {
			return err
		}
		if differs && v.Outcome == Holds {
			v.Outcome, v.Wrong = Depends, c
		}
	}
	return nil
}

// solvable reports whether a board that has a solution has one with a candidate, or one without it.
func solvable(ctx context.Context, b grid.Board, c grid.Candidate, with bool) (bool, error) {
	if !b.Open().Has(c.Cell) {
		return (b.Digit(c.Cell) == c.Digit) == with, nil
	}
	p := b.Position()
	if with {
		p.Marks[c.Cell] &= c.Digit.Set()
	} else {
		p.Marks[c.Cell] &^= c.Digit.Set()
	}
	if p.Marks[c.Cell] == 0 {
		return false, nil
	}
	solutions, err := solver.Count(ctx, p, 1)
	return solutions > 0, err
}

// Settle returns the verdict on the digit of an open cell, with the easiest way to it as its Steps.
func Settle(ctx context.Context, p grid.Position, cell grid.Cell, units int64) (Verdict, error) {
	v := Verdict{Outcome: Hopeless, Board: p.Board()}
	for d := range v.Board.Candidates(cell).All() {
		possible, err := solvable(ctx, v.Board, grid.Candidate{Cell: cell, Digit: d}, true)
		if err != nil {
			return v, err
		}
		if possible {
			v.Candidates = append(v.Candidates, grid.Candidate{Cell: cell, Digit: d})
			v.Outcome = Depends
		}
	}
	if len(v.Candidates) != 1 {
		return v, nil
	}
	ladder, err := path.Ladder(ctx, p, technique.All)
	if err != nil {
		return v, err
	}
	v.Outcome, v.Placed = Holds, true
	v.Steps = path.Seeker{Goal: v.Goal, Ladder: ladder, Budget: technique.NewBudget(ctx, units)}.Easiest(v.Board)
	return v, ctx.Err()
}

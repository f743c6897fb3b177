package game

import (
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// stillCovered returns the cells under fog, once some cells have had their right digits.
func stillCovered(p *variant.Puzzle, right variant.Cells) variant.Cells {
	covered := p.Covered()
	if len(p.Triggers) == 0 {
		for c := range right.All() {
			covered = covered.Minus(around(p.Size, c))
		}
	}
	for lifting := true; lifting; { // A given that comes to light can set off the next trigger.
		before := covered
		for _, t := range p.Triggers {
			if t.Cells.Within(right.Or(p.Givens.Filled().Minus(covered))) {
				covered = covered.Minus(t.Lifts)
			}
		}
		lifting = covered != before
	}
	return covered
}

// around returns the 3x3 cells that have one in their middle.
func around(size variant.Size, c variant.Cell) (cells variant.Cells) {
	for row := max(0, c.Row()-1); row < min(size.Rows, c.Row()+2); row++ {
		for column := max(0, c.Column()-1); column < min(size.Columns, c.Column()+2); column++ {
			cells = cells.With(variant.CellAt(row, column))
		}
	}
	return cells
}

// Uncovered returns a puzzle as a player sees it, who has had the right digits in some cells. It has
// no clue that is still under fog: a given there is a cell to fill like any other.
func Uncovered(p *variant.Puzzle, right variant.Cells) *variant.Puzzle {
	if !p.Fog {
		return p
	}
	seen, covered := *p, stillCovered(p, right)
	seen.Rules, seen.Readings, seen.Guess, seen.Triggers = nil, nil, nil, nil
	seen.Undrawn.SCL = ""
	for c := range covered.And(p.Givens.Filled()).All() {
		seen.Givens[c], seen.Answer[c] = 0, p.Givens[c]
	}
	fog := p.SceneCells(covered)
	seen.Drawings = scene.Uncovered(p.Drawings, p.SceneSize(), fog)
	if len(fog) > 0 {
		seen.Drawings = append(seen.Drawings, scene.Drawing{Fog: fog})
	}
	return &seen
}

// Seen returns the puzzle as far as it is uncovered.
func (b Board) Seen() *variant.Puzzle { return Uncovered(b.Puzzle, b.everRight()) }

// Covered returns the cells that are still under fog.
func (b Board) Covered() variant.Cells { return stillCovered(b.Puzzle, b.everRight()) }

// everRight includes digits that were taken back: what a player has seen stays uncovered.
func (b Board) everRight() (right variant.Cells) {
	if !b.Puzzle.Fog {
		return right
	}
	for _, t := range b.Log {
		for _, m := range t {
			if m.Action == Enter && isRight(b.Puzzle, m) {
				right = right.With(m.Cell)
			}
		}
	}
	return right
}

func isRight(p *variant.Puzzle, m Move) bool {
	if want := max(p.Answer[m.Cell], p.Givens[m.Cell]); want != 0 {
		return m.Digit() == want
	}
	return m.Digit() == Zero || p.Unchecked.Has(m.Cell)
}

// WrongGuesses returns the moves of a turn that the fog shows to be wrong, as it does not lift.
func (b Board) WrongGuesses(t Turn) (wrong Turn) {
	if !b.Puzzle.Fog {
		return nil
	}
	right := b.everRight()
	for _, m := range t {
		if m.Action != Enter {
			continue
		}
		with := right.With(m.Cell)
		if isRight(b.Puzzle, m) {
			right = with
		} else if stillCovered(b.Puzzle, with) != stillCovered(b.Puzzle, right) {
			wrong = append(wrong, m)
		}
	}
	return wrong
}

// AsDealt returns what a player can know of a puzzle before their first move: no answer, and nothing under fog.
func AsDealt(p *variant.Puzzle) *variant.Puzzle {
	dealt := *Uncovered(p, variant.Cells{})
	dealt.Answer, dealt.Undrawn.SCL = variant.Grid{}, ""
	return &dealt
}

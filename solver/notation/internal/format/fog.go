package format

import (
	"fmt"
	"regexp"
	"strconv"
	"sync"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// A triggerEffect is SudokuPad's form of a variant.Trigger. Its cells are written "r1c1r2c2-r3c3".
type triggerEffect struct {
	Trigger struct {
		Type text `json:"type"`
		Cell text `json:"cell"`
	} `json:"trigger"`
	Effect struct {
		Type  text `json:"type"`
		Cells text `json:"cells"`
	} `json:"effect"`
}

const onDigit, liftsFog = "cellvalue", "foglight"

// cover puts fog on all cells but the lit ones.
func (s *Source) cover(lit variant.Cells, effects []triggerEffect) {
	s.Fog = true
	if dark := s.Cells().Minus(lit); !dark.Empty() {
		s.Drawings = append(s.Drawings, scene.Drawing{Fog: s.SceneCells(dark)})
	}
	for _, e := range effects {
		if e.Trigger.Type == onDigit && e.Effect.Type == liftsFog {
			trigger := variant.Trigger{Cells: s.namedCells(e.Trigger.Cell), Lifts: s.namedCells(e.Effect.Cells)}
			s.Triggers = append(s.Triggers, trigger)
		}
	}
}

var cellRange = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)r(\d\d?)c(\d\d?)(?:-r(\d\d?)c(\d\d?))?`)
})

// namedCells takes a range for the rectangle between its two corners.
func (s *Source) namedCells(names text) (cells variant.Cells) {
	spot := func(row, column string) clue.Spot {
		r, _ := strconv.Atoi(row)
		c, _ := strconv.Atoi(column)
		return clue.Spot{Row: r - 1, Column: c - 1}
	}
	for _, match := range cellRange().FindAllStringSubmatch(string(names), -1) {
		from, to := spot(match[1], match[2]), spot(match[1], match[2])
		if match[3] != "" {
			to = spot(match[3], match[4])
		}
		for row := max(0, min(from.Row, to.Row)); row <= min(s.Rows-1, max(from.Row, to.Row)); row++ {
			left, right := max(0, min(from.Column, to.Column)), min(s.Columns-1, max(from.Column, to.Column))
			for column := left; column <= right; column++ {
				cells = cells.With(variant.CellAt(row, column))
			}
		}
	}
	return cells
}

func effectsOf(triggers []variant.Trigger) []triggerEffect {
	names := func(cells variant.Cells) (all text) {
		for c := range cells.All() {
			all += text(fmt.Sprintf("r%dc%d", c.Row()+1, c.Column()+1))
		}
		return all
	}
	effects := make([]triggerEffect, len(triggers))
	for i, t := range triggers {
		effects[i].Trigger.Type, effects[i].Trigger.Cell = onDigit, names(t.Cells)
		effects[i].Effect.Type, effects[i].Effect.Cells = liftsFog, names(t.Lifts)
	}
	return effects
}

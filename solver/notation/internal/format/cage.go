package format

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver/internal/clue"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// noOutline is the colour of a cage that only shows its label. Zero would mean black.
const noOutline scene.Colour = 0xffffff00

// cageOf takes the colours of the outline and of the label as CSS.
func (s *Source) cageOf(cells variant.Cells, value, outline, font text) *scene.Cage {
	cage := &scene.Cage{Cells: s.SceneCells(cells), Label: strings.TrimSpace(string(value))}
	if colour := outline.colour(clue.Black); colour == 0 {
		cage.Colour = noOutline
	} else if colour != clue.Black {
		cage.Colour = colour
	}
	if colour := font.colour(clue.Black); colour == 0 {
		cage.Label = ""
	} else if colour != clue.Black {
		cage.LabelColour = colour
	}
	return cage
}

// addCage takes a cage that is drawn. It is a killer's if its label is a sum, or if it has none.
func (s *Source) addCage(cells variant.Cells, cage *scene.Cage) {
	sum, isSum := text(cage.Label).whole()
	d := scene.Drawing{Over: true, Cage: cage}
	if cage.Repeats || !isSum && cage.Label != "" || sum < 0 || cells.Len() > max(s.Rows, s.Columns) {
		s.addLoose(d)
		return
	}
	s.Drawings = append(s.Drawings, d)
	s.add(variant.Rule{ID: variant.Killer, Cells: slices.Collect(cells.All()), Value: sum})
}

// addCornerLabel takes a cage without an outline. To a player it is just a text in its first cell.
func (s *Source) addCornerLabel(first variant.Cell, cage *scene.Cage) {
	at := clue.SpotOf(first).Centre()
	at.X, at.Y = at.X-0.3, at.Y-0.33
	cage.Colour = noOutline
	s.Loose = append(s.Loose, label(at, cage.Label, 0.22))
	s.Drawings = append(s.Drawings, scene.Drawing{Over: true, Cage: cage})
}

// borderOf draws a thick line round some cells that cannot be one of the puzzle's Regions.
func borderOf(cells variant.Cells) (sides []scene.Drawing) {
	for c := range cells.All() {
		for _, out := range clue.Sides {
			next := clue.SpotOf(c).Plus(out)
			if next.In(variant.Square(variant.MaxSize)) && cells.Has(next.Cell()) {
				continue
			}
			middle := clue.Middle([]scene.Point{clue.SpotOf(c).Centre(), next.Centre()})
			x, y := float64(out.Row)/2, float64(out.Column)/2
			ends := []scene.Point{{X: middle.X - x, Y: middle.Y - y}, {X: middle.X + x, Y: middle.Y + y}}
			side := scene.Line{Points: ends, Colour: clue.Black, Width: 3.0 / pixels}
			sides = append(sides, scene.Drawing{Over: true, InSight: true, Line: &side})
		}
	}
	return sides
}

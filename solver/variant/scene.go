package variant

import (
	"slices"

	"example.com/sudokubot/solver/scene"
)

// entryBlue is for a player's 0, which is drawn as text: a scene has no such digit.
const entryBlue scene.Colour = 0x0b57d0ff

// Scene returns what the position shows. It holds nothing of the puzzle's answer.
func (p Position) Scene() scene.Scene {
	s := scene.Scene{Size: p.SceneSize(), Drawings: p.Drawings}
	for c := range p.Zeros.All() {
		centre := scene.Point{X: float64(c.Column()) + 0.5, Y: float64(c.Row()) + 0.5}
		zero := &scene.Text{Centre: centre, Label: scene.Label{Text: "0", Size: 0.6, Colour: entryBlue}}
		s.Drawings = append(slices.Clip(s.Drawings), scene.Drawing{Over: true, Text: zero})
	}
	for _, region := range p.Regions {
		s.Regions = append(s.Regions, p.SceneCells(region))
	}
	n := s.Size.Cells()
	s.Givens, s.Entries = make([]scene.Digit, n), make([]scene.Digit, n)
	s.Candidates, s.Notes = make([]scene.Digits, n), make([]scene.Digits, n)
	for c := range p.Cells().All() {
		i := p.SceneCell(c)
		s.Givens[i], s.Entries[i] = scene.Digit(p.Givens[c]), scene.Digit(p.Entries[c])
		s.Candidates[i], s.Notes[i] = scene.Digits(p.Marks[c]), scene.Digits(p.Notes[c])
	}
	return s
}

// SceneSize returns the size as a scene has it.
func (s Size) SceneSize() scene.Size {
	return scene.Size{Rows: s.Rows, Columns: s.Columns, Highest: scene.Digit(s.Highest)}
}

// SceneCell numbers a cell as a scene of this size does.
func (s Size) SceneCell(c Cell) scene.Cell { return scene.Cell(c.Row()*s.Columns + c.Column()) }

// SceneCells numbers cells as a scene of this size does.
func (s Size) SceneCells(cells Cells) (numbers []scene.Cell) {
	for c := range cells.All() {
		numbers = append(numbers, s.SceneCell(c))
	}
	return numbers
}

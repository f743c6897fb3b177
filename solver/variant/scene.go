package variant

import "example.com/sudokubot/solver/scene"

// Scene returns what the position shows. It holds nothing of the puzzle's answer.
func (p Position) Scene() scene.Scene {
	s := scene.Scene{Size: scene.Size{Rows: p.Rows, Columns: p.Columns, Highest: scene.Digit(p.Highest)}, Drawings: p.Drawings}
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

// SceneCell numbers a cell as a scene of this size does.
func (s Size) SceneCell(c Cell) scene.Cell { return scene.Cell(c.Row()*s.Columns + c.Column()) }

// SceneCells numbers cells as a scene of this size does.
func (s Size) SceneCells(cells Cells) (numbers []scene.Cell) {
	for c := range cells.All() {
		numbers = append(numbers, s.SceneCell(c))
	}
	return numbers
}

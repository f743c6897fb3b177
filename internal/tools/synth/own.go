package synth

import (
	"bytes"
	"image/png"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Annotated returns a picture of the bot's own with a made-up step on it: tints, discs and arrows.
func Annotated(seed uint64) render.Picture {
	d := newDice(seed)
	p := d.game()
	board := p.Board()
	var marks []grid.Candidate
	for c := range board.Open().All() {
		p.Marks[c] = board.Candidates(c)
		for digit := range p.Marks[c].All() {
			marks = append(marks, grid.Candidate{Cell: c, Digit: digit})
		}
	}
	picture := render.Picture{Position: p, Focus: d.cell().Set(), Wrong: d.cell().Set().And(p.Entries.Filled())}
	if len(marks) > 0 {
		picture.Step = d.step(marks)
	}
	return picture
}

func (d dice) step(marks []grid.Candidate) *technique.Step {
	step := &technique.Step{Houses: []grid.House{grid.House(d.IntN(27))}, Chains: []technique.Chain{{}}}
	for role := range technique.Fourth + 1 {
		mark := pick(d, marks...)
		step.Parts = append(step.Parts, technique.Part{Role: role, Cells: mark.Cell.Set(), Digits: grid.Digits(d.Uint32()) & grid.AllDigits})
		step.Remove = append(step.Remove, pick(d, marks...))
	}
	node := func(on bool) technique.Node {
		mark := pick(d, marks...)
		return technique.Node{Cells: mark.Cell.Set(), Digit: mark.Digit, On: on}
	}
	from := node(false)
	for range d.IntN(9) {
		to := node(!from.On)
		for try := 0; try < 20 && !to.Cells.Meets(from.Cells.Peers()); try++ {
			to = node(!from.On)
		}
		step.Chains[0].Links = append(step.Chains[0].Links, technique.Link{From: from, To: to})
		from = to
	}
	if d.chance(0.5) {
		step.Place = pick(d, marks...)
	}
	return step
}

// Own draws one of the bot's own boards, perhaps as a smaller copy. It returns nil if no grid is found on it.
func Own(seed uint64) *Sample {
	d, picture := newDice(^seed), Annotated(seed)
	if d.chance(0.3) {
		picture.Step = nil
		for range 12 {
			picture.Doubtful = picture.Doubtful.With(d.cell())
		}
	}
	drawn, err := png.Decode(bytes.NewReader(render.PNG(picture)))
	if err != nil {
		panic(err)
	}
	if d.chance(0.3) {
		drawn = d.compress(imagetest.Resize(drawn, 400+d.IntN(400), 0, imagetest.Linear), 60)
	}
	found, _ := lattice.Find(drawn, lattice.Quick)
	if len(found) == 0 {
		return nil
	}
	s := &Sample{Image: drawn, Mesh: found[0].Mesh, Position: picture.Position, Spots: map[grid.Candidate]point{}}
	for c, marks := range s.Position.Marks {
		for digit := range marks.All() {
			s.Spots[grid.Candidate{Cell: grid.Cell(c), Digit: digit}] = keypadPlace(int(digit) - 1).Times(0.31).Plus(point{X: 0.5, Y: 0.5})
		}
	}
	return s
}

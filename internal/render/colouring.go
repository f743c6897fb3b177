package render

import (
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
)

// showColourLinks draws the pairs that spread the colours, and the cells whose colours clash. It
// leaves out a chain's discs, which would hide the colours and call one of them true.
func showColourLinks(s *scene.Scene, step *technique.Step) {
	d := step.Digits.First()
	join := func(from, to grid.Cell, strong bool) {
		s.Links = append(s.Links, scene.Link{From: candidate(from, d), To: candidate(to, d), Strong: strong})
	}
	joined := map[grid.Cells]bool{}
	for _, link := range distinctLinks(step.Chains) {
		if ends := link.From.Cells.Or(link.To.Cells); !joined[ends] {
			joined[ends] = true
			join(link.From.Cells.First(), link.To.Cells.First(), true)
		}
	}
	conclusions := step.Halves
	if len(conclusions) == 0 {
		conclusions = []technique.Step{*step}
	}
	for _, conclusion := range conclusions {
		colours := conclusion.Colouring()
		touched := []technique.Part{colours.Theirs}
		if conclusion.Form == technique.Wrap {
			touched = append(touched, colours.TheirOpposite)
			if conclusion.Technique == technique.SimpleColouring {
				touched = []technique.Part{colours.Mine}
			}
		}
		for _, other := range touched {
			if mine, theirs, ok := colours.Mine.Touches(other); ok {
				join(mine, theirs, false)
			}
		}
	}
}

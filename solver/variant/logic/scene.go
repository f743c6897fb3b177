package logic

import (
	"slices"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// mostArrows is as many as the eye can follow.
const mostArrows = 32

// picture is a scene that a step is being drawn on.
type picture struct {
	scene.Scene
	size variant.Size
}

// Scene returns the picture of the step, on the position before it. Of a Classic step it shows only what that does.
func (s Step) Scene(before variant.Position) scene.Scene {
	p := picture{before.Scene(), before.Size}
	for i, k := range slices.Concat(s.Clues, s.Cover) {
		p.showClue(k, i > 0)
	}
	if s.Digits != 0 && !s.Places() {
		p.highlight(scene.Base, s.Cells)
		p.style(scene.Base, s.Cells, s.Digits)
	}
	p.showChain(s.Chain, s.Technique == technique.AIC)
	for _, gone := range s.Remove {
		p.style(scene.Removed, gone.Cell.Set(), gone.Digit.Set())
	}
	if s.Places() {
		p.highlight(scene.Focus, s.Place.Cell.Set())
		p.style(scene.Placed, s.Place.Cell.Set(), s.Place.Digit.Set())
	}
	return p.Scene
}

func (p *picture) showClue(k Clue, second bool) {
	cells := variant.CellsOf(k.Cells...)
	switch {
	case k.Sum != nil:
		for _, h := range k.Sum.Houses {
			p.highlight(scene.House, variant.CellsOf(h.Cells...))
		}
		p.highlight(scene.Base, k.Sum.Plus)
		p.highlight(scene.Accent, k.Sum.Minus)
	case slices.Contains([]variant.RuleID{Row, Column, Box, Region, variant.Diagonal, variant.ExtraRegion, variant.Disjoint}, k.ID):
		// A house goes under all else, so that it hides no clue.
		p.Highlights = slices.Insert(p.Highlights, 0, scene.Highlight{Role: scene.House, Cells: p.size.SceneCells(cells)})
	case second:
		p.highlight(scene.Second, cells)
	default:
		p.highlight(scene.First, cells)
	}
}

// showChain draws arrows along an alternating chain. In a forcing chain a link may have many
// causes, so it shows only where that starts and ends, and what follows on the way.
func (p *picture) showChain(chain []Link, arrows bool) {
	for i, link := range chain {
		switch {
		case link.Broken && link.By != nil:
			p.highlight(scene.Accent, variant.CellsOf(link.By.Cells...))
		case link.Broken:
			p.highlight(scene.Accent, link.Cell.Set())
		case link.Off:
			p.style(scene.Off, link.Cell.Set(), link.Digits)
		case link.Digits.Len() == 1:
			p.style(scene.On, link.Cell.Set(), link.Digits)
		default:
			p.style(scene.Base, link.Cell.Set(), link.Digits)
		}
		if arrows && i > 0 {
			p.arrow(chain[i-1].Cell, chain[i-1].Digits.First(), link.Cell, link.Digits.First(), !link.Off)
		}
	}
	if len(chain) > 0 && !arrows {
		p.highlight(scene.Focus, chain[0].Cell.Set())
	}
}

func (p *picture) arrow(from variant.Cell, fromDigit variant.Digit, to variant.Cell, toDigit variant.Digit, strong bool) {
	if from != to && fromDigit != 0 && len(p.Links) < mostArrows {
		p.Links = append(p.Links, scene.Link{From: p.candidate(from, fromDigit), To: p.candidate(to, toDigit), Strong: strong})
	}
}

func (p *picture) highlight(role scene.Role, cells variant.Cells) {
	if !cells.Empty() {
		p.Highlights = append(p.Highlights, scene.Highlight{Role: role, Cells: p.size.SceneCells(cells)})
	}
}

func (p *picture) style(role scene.Role, cells variant.Cells, digits variant.Digits) {
	for c := range cells.All() {
		for d := range digits.All() {
			p.Styles = append(p.Styles, scene.Style{Candidate: p.candidate(c, d), Role: role})
		}
	}
}

func (p *picture) candidate(c variant.Cell, d variant.Digit) scene.Candidate {
	return scene.Candidate{Cell: p.size.SceneCell(c), Digit: scene.Digit(d)}
}

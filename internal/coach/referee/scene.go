package referee

import (
	"math"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Scene draws the player's chains with what they remove, or up to the link that fails.
func (r *Ruling) Scene() scene.Scene {
	p := picture{r.Position.Scene(), &board{Position: r.Position}}
	for i, links := range r.Chains {
		fails := r.Flaw.Kind != "" && i == r.Chain && r.Link < len(links)
		if fails {
			links = links[:r.Link+1]
			last := links[r.Link]
			p.highlight(scene.Focus, last.From.Cells.Or(last.To.Cells))
		}
		for _, link := range links {
			p.link(link)
		}
	}
	p.branches(r)
	p.highlight(scene.Wrong, r.Flaw.Cells.Or(r.Flaw.Other))
	if r.Flaw.Kind == ExtraPlaces || r.Flaw.Kind == ExtraDigits {
		p.style(scene.Accent, p.board.candidates(Node{Cells: r.Flaw.Cells, Digits: r.Flaw.Digits})...)
	}
	if r.Unproved.Digit != 0 {
		p.highlight(scene.Wrong, r.Unproved.Cell.Set())
	}
	if r.Place.Digit != 0 {
		p.style(scene.Placed, r.Place)
	} else {
		p.style(scene.Removed, r.Remove...)
	}
	return p.Scene
}

type picture struct {
	scene.Scene
	board *board
}

// branches shows what is true and false on the way. Arrows would be too many, as a fact has several causes.
func (p *picture) branches(r *Ruling) {
	for _, branch := range r.Branches {
		p.highlight(scene.Focus, branch[0].Cell.Set().And(r.Position.Cells()))
		for _, fact := range branch {
			if r.Flaw.Kind != "" && fact == r.Failed[1] {
				p.highlight(scene.Wrong, fact.Cell.Set().And(r.Position.Cells()))
				return
			}
			role := scene.Off
			if fact.On {
				role = scene.On
			}
			p.style(role, p.board.candidates(fact.node())...)
		}
	}
}

func (p *picture) link(l Link) {
	from, to := p.board.candidates(l.From), p.board.candidates(l.To)
	on, off := from, to
	if l.Strong {
		on, off = to, from
	}
	p.style(scene.Off, off...)
	p.style(scene.On, on...)
	if l.From.Cells == l.To.Cells {
		if l.Strong && l.From.Cells.Len() > 1 {
			p.highlight(scene.First, l.From.Cells)
		}
		return
	}
	arrow, shortest := scene.Link{Strong: l.Strong}, math.Inf(1)
	for _, one := range from {
		for _, two := range to {
			rows, columns := one.Cell.Row()-two.Cell.Row(), one.Cell.Column()-two.Cell.Column()
			length := math.Hypot(float64(rows), float64(columns))
			if one.Digit != two.Digit {
				length *= variant.MaxSize // Of a set's digits, the shared one is the link.
			}
			if length > 0 && length < shortest {
				shortest, arrow.From, arrow.To = length, p.candidate(one), p.candidate(two)
			}
		}
	}
	if arrow.From != arrow.To {
		p.Links = append(p.Links, arrow)
	}
}

func (p *picture) highlight(role scene.Role, cells variant.Cells) {
	if !cells.Empty() {
		p.Highlights = append(p.Highlights, scene.Highlight{Role: role, Cells: p.board.SceneCells(cells)})
	}
}

func (p *picture) style(role scene.Role, candidates ...variant.Candidate) {
	for _, c := range candidates {
		p.Styles = append(p.Styles, scene.Style{Candidate: p.candidate(c), Role: role})
	}
}

func (p *picture) candidate(c variant.Candidate) scene.Candidate {
	return scene.Candidate{Cell: p.board.SceneCell(c.Cell), Digit: scene.Digit(c.Digit)}
}

package render

import (
	"math"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
)

// mostArrows is as many as the eye can follow. Past it only the chains' nodes are shown.
const mostArrows = 32

var partRoles = map[technique.Role]scene.Role{
	technique.Base: scene.Base, technique.Accent: scene.Accent,
	technique.First: scene.First, technique.Second: scene.Second,
	technique.Third: scene.Third, technique.Fourth: scene.Fourth,
}

func showStep(s *scene.Scene, step *technique.Step) {
	showCells(s, step)
	for _, part := range step.Parts {
		style(s, partRoles[part.Role], part.Cells, part.Digits)
	}
	if step.Family() == technique.ColouringFamily {
		showColourLinks(s, step)
	} else if step.Family() != technique.MedusaFamily {
		showChains(s, step)
	}
	for _, removed := range step.Remove {
		style(s, scene.Removed, removed.Cell.Set(), removed.Digit.Set())
	}
	if step.Places() {
		highlight(s, scene.Focus, step.Place.Cell.Set())
		style(s, scene.Placed, step.Place.Cell.Set(), step.Place.Digit.Set())
	}
}

// showCells tints a step's houses and parts. Where a cell may be in parts of several colours, only
// its candidates get them.
func showCells(s *scene.Scene, step *technique.Step) {
	switch step.Family() {
	case technique.MedusaFamily:
		highlight(s, scene.Accent, step.Web().Emptied.Cells)
		return
	case technique.SectorFamily:
		highlight(s, scene.Focus, step.Sectors().Cells)
		return
	case technique.ComplexFishFamily:
		showBaseAndCover(s, step)
	default:
		for _, h := range step.Houses {
			highlight(s, scene.House, h.Cells())
		}
	}
	for _, part := range step.Parts {
		highlight(s, partRoles[part.Role], part.Cells)
	}
}

// showBaseAndCover tells the two apart, as a row may be either.
func showBaseAndCover(s *scene.Scene, step *technique.Step) {
	fish := step.Fish()
	if len(step.Halves) > 0 {
		fish = step.Halves[0].Fish()
	}
	for _, h := range step.Houses {
		highlight(s, scene.Second, h.Cells())
	}
	for _, h := range fish.Base {
		highlight(s, scene.Base, h.Cells())
	}
}

func showChains(s *scene.Scene, step *technique.Step) {
	links := distinctLinks(step.Chains)
	for _, link := range links {
		for _, node := range []technique.Node{link.From, link.To} {
			role := scene.Off
			if node.On {
				role = scene.On
			}
			style(s, role, node.Cells, node.Digit.Set())
		}
	}
	showLinks(s, links)
}

func highlight(s *scene.Scene, role scene.Role, cells grid.Cells) {
	h := scene.Highlight{Role: role}
	for c := range cells.All() {
		h.Cells = append(h.Cells, scene.Cell(c))
	}
	if len(h.Cells) > 0 {
		s.Highlights = append(s.Highlights, h)
	}
}

func style(s *scene.Scene, role scene.Role, cells grid.Cells, digits grid.Digits) {
	for c := range cells.All() {
		for d := range digits.All() {
			s.Styles = append(s.Styles, scene.Style{Candidate: candidate(c, d), Role: role})
		}
	}
}

func candidate(c grid.Cell, d grid.Digit) scene.Candidate {
	return scene.Candidate{Cell: scene.Cell(c), Digit: scene.Digit(d)}
}

func distinctLinks(chains []technique.Chain) (links []technique.Link) {
	seen := map[[2]technique.Node]bool{}
	for _, chain := range chains {
		for _, link := range chain.Links {
			if ends := [2]technique.Node{link.From, link.To}; !seen[ends] && !link.From.Cells.Empty() {
				seen[ends], links = true, append(links, link)
			}
		}
	}
	return links
}

// showLinks leaves out links inside a cell, which need no arrow.
func showLinks(s *scene.Scene, links []technique.Link) {
	links = slices.DeleteFunc(links, func(l technique.Link) bool { return l.From.Cells == l.To.Cells })
	if len(links) > mostArrows {
		return
	}
	l := layoutOf(s)
	for _, link := range links {
		if from, to, apart := nearestEnds(&l, link); apart {
			s.Links = append(s.Links, scene.Link{From: from, To: to, Strong: link.To.On})
		}
	}
}

// nearestEnds picks, of two groups of cells, the pair that gives the shortest arrow.
func nearestEnds(l *layout, link technique.Link) (from, to scene.Candidate, apart bool) {
	shortest := math.Inf(1)
	for a := range link.From.Cells.All() {
		for b := range link.To.Cells.Without(a).All() {
			p, q := candidate(a, link.From.Digit), candidate(b, link.To.Digit)
			if distance := l.markCentre(q).minus(l.markCentre(p)).length(); distance < shortest {
				shortest, from, to, apart = distance, p, q, true
			}
		}
	}
	return from, to, apart
}

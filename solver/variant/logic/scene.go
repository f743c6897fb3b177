package logic

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// picture is a scene that a step is being drawn on.
type picture struct {
	scene.Scene
	size variant.Size
	open variant.Cells
	// shown are the candidates that the argument speaks of.
	shown variant.Marks
	// whole are the cells of which it needs all candidates.
	whole variant.Cells
	// numbered are the cells that have the number of a consequence.
	numbered variant.Cells
	// blocked are crossed out, also where they are candidates no more.
	blocked variant.Marks
}

// Scene returns the picture of the step, on the position before it. It shades the step's clues, and
// has only the candidates of the argument. Of a Classic step it shows only what that does.
func (s Step) Scene(before variant.Position) scene.Scene {
	p := picture{Scene: before.Scene(), size: before.Size, open: before.Open()}
	idea := s.Idea()
	for _, part := range s.Unfolded() {
		p.showPart(part, part.Technique == idea.Technique || idea.IsBookkeeping())
		if part.Technique == idea.Technique {
			p.showSights(part, before)
		}
	}
	p.showCandidates(before.Marks, s)
	if s.Places() {
		p.highlight(scene.Focus, s.Place.Cell.Set())
		p.style(scene.Placed, s.Place.Cell.Set(), s.Place.Digit.Set())
	}
	for c := range before.Cells().All() {
		p.Candidates[p.size.SceneCell(c)] &= scene.Digits(p.shown[c])
		p.crossOut(c, p.blocked[c])
	}
	return p.Scene
}

// crossOut adds digits to a cell, unless the step crosses them out there anyway.
func (p *picture) crossOut(c variant.Cell, digits variant.Digits) {
	p.Candidates[p.size.SceneCell(c)] |= scene.Digits(digits)
	for d := range digits.All() {
		if cross := (scene.Style{Candidate: p.candidate(c, d), Role: scene.Removed}); !slices.Contains(p.Styles, cross) {
			p.Styles = append(p.Styles, cross)
		}
	}
}

// Untold returns the picture of a step that places a digit, without what gives the digit away.
func (s Step) Untold(before variant.Position) scene.Scene {
	picture, cell := s.Scene(before), before.SceneCell(s.Place.Cell)
	picture.Styles = slices.DeleteFunc(picture.Styles, func(style scene.Style) bool { return style.Cell == cell })
	picture.Candidates[cell] = 0
	if marks := before.Marks[s.Place.Cell]; marks.Len() <= mostShown {
		picture.Candidates[cell] = scene.Digits(marks)
	}
	if parts := s.Unfolded(); parts[len(parts)-1].Technique == technique.HiddenSingle {
		picture.Candidates[cell] = 0
		picture.Highlights = picture.Highlights[:len(picture.Highlights)-1]
	}
	return picture
}

// mostShown is as many candidates as a cell shows. More would bury its clues.
const mostShown = 5

// showCandidates shows what the bookkeeping before an idea leaves, and strikes out what the idea removes.
// In a cell that has many candidates it shows only those that go or, if these are many too, those that stay.
func (p *picture) showCandidates(marks variant.Marks, s Step) {
	const mostStruck = 3
	var prepared, lost variant.Marks
	for _, part := range s.Unfolded() {
		into := &lost
		if part.IsBookkeeping() && !s.Idea().IsBookkeeping() && !s.Idea().Places() {
			into = &prepared
		}
		for _, gone := range part.Remove {
			into[gone.Cell] |= gone.Digit.Set()
		}
	}
	losing, _ := spanOf(s.Idea().Remove)
	for c := range p.size.Cells().All() {
		had := marks[c] &^ prepared[c]
		if p.shown[c] &= had; p.whole.Has(c) && had.Len() <= mostShown || prepared[c] != 0 && had.Len() <= fewDigits {
			p.shown[c] = had
		}
		switch kept := had &^ lost[c]; {
		case lost[c].Len() <= mostStruck || kept.Len() > mostShown || lost[c]&^s.Idea().Digits == 0:
			p.style(scene.Removed, c.Set(), lost[c])
		case s.Idea().IsLongSum() && losing.Len() > 1:
			p.shown[c] = kept // Its cells are coloured already.
		default:
			p.style(scene.Base, c.Set(), kept)
			p.shown[c] = kept
		}
	}
}

func (p *picture) showPart(s Step, isIdea bool) {
	for i, k := range slices.Concat(s.Clues, s.Cover, s.Apart) {
		switch {
		case !isIdea:
			p.showClue(k, scene.Fourth)
		case i == 0 || i < len(s.Grounds):
			p.showClue(k, scene.First)
		default:
			p.showClue(k, scene.Second)
		}
	}
	switch lost, digits := spanOf(s.Remove); {
	case s.Places():
		p.highlight(scene.Base, s.Because)
	case s.IsBookkeeping() && s.Because.Empty() && digits.Len() == 1:
	case len(s.Grounds) > 0:
		p.highlight(scene.Base, s.Cells)
		p.style(scene.Base, s.Cells, s.Digits)
	case s.Digits.Len() == 1 && !s.isSurvey() && len(s.Cases) == 0:
		p.highlight(scene.Base, s.Cells.Or(s.Because))
		p.style(scene.Base, s.Cells, s.Digits)
	case s.Digits != 0 && !s.IsBookkeeping():
		p.show(s.Cells.Or(s.Because))
		p.style(scene.Base, s.Cells, s.Digits)
	case s.Classic == nil && len(s.Chain) == 0:
		p.show(s.Cells.Or(s.Because).Or(lost))
	}
	if s.Technique == EqualCells {
		p.highlight(scene.Accent, s.Cells.Or(s.Because))
	}
	for i, chain := range s.Cases {
		p.showChain(chain, []scene.Role{scene.First, scene.Second, scene.Accent}[i])
	}
	if s.IsLongSum() {
		p.highlight(scene.Focus, s.Loner())
	}
	if s.IsEndless() {
		p.highlight(scene.Focus, s.Chain[0].Cell.Set())
		return
	}
	p.showChain(s.Chain, scene.On)
	p.number(s.Chain)
}

// show asks for all candidates of some cells.
func (p *picture) show(cells variant.Cells) { p.whole = p.whole.Or(cells) }

func (p *picture) showClue(k Clue, role scene.Role) {
	houses := []variant.RuleID{variant.Diagonal, variant.ExtraRegion, variant.Disjoint}
	switch cells := variant.CellsOf(k.Cells...); {
	case k.Sum != nil:
		for _, source := range k.Sum.Clues {
			p.underlay(scene.Third, variant.CellsOf(source.Cells...))
		}
		houses, against := AreaOf(k.Sum.Houses), AreaOf(k.Sum.Against)
		p.underlay(scene.Fourth, against.Minus(houses))
		p.underlay(scene.House, houses)
		p.highlight(scene.Base, k.Sum.Plus.And(p.open))
		p.highlight(scene.Accent, k.Sum.Minus.And(p.open))
	case k.ID == variant.Indexing:
		p.underlay(scene.House, cells)
		p.highlight(role, k.Cells[0].Set())
	case IsPlainHouse(k.Rule) || slices.Contains(houses, k.ID):
		p.underlay(scene.House, cells)
	default:
		p.highlight(role, cells)
	}
}

// AreaOf returns the cells of some houses or clues.
func AreaOf(houses []variant.Rule) (area variant.Cells) {
	for _, house := range houses {
		area = area.Or(variant.CellsOf(house.Cells...))
	}
	return area
}

// underlay puts a highlight under all others, so that it hides no clue.
func (p *picture) underlay(role scene.Role, cells variant.Cells) {
	if cells.Empty() {
		return
	}
	p.Highlights = slices.Insert(p.Highlights, 0, scene.Highlight{Role: role, Cells: p.size.SceneCells(cells)})
}

// showChain marks what each link leaves of its cell. A link may have many causes, so it draws no arrows.
func (p *picture) showChain(chain []Link, truth scene.Role) {
	for _, link := range chain {
		if link.By != nil {
			p.showClue(*link.By, scene.First)
		}
		p.showGrounds(link)
		for _, sight := range link.Sights {
			p.style(scene.Off, sight.Cells, sight.Digit.Set())
		}
		switch {
		case link.Broken && link.By != nil && link.By.Sum != nil: // Its two sides have their colours.
		case link.Broken && link.By != nil && link.Places.Empty():
			p.highlight(scene.Accent, cmp.Or(link.Crowd, variant.CellsOf(link.By.Cells...)))
		case link.Broken:
			p.highlight(scene.Accent, link.Places.With(link.Cell))
		case link.Off:
			p.style(scene.Off, link.Cell.Set(), link.Digits)
		case link.Digits.Len() <= mostShown:
			p.style(truth, link.Cell.Set(), link.Digits)
		}
	}
	if len(chain) > 0 {
		p.highlight(scene.Focus, chain[0].Cell.Set())
	}
}

// showGrounds adds the candidates that a link rests on: the places of one digit, or all of some cells.
func (p *picture) showGrounds(link Link) {
	switch {
	case link.By == nil:
		p.show(link.Cell.Set())
	case !link.Crowd.Empty():
		p.show(link.Crowd)
	case link.Needed != 0 || link.LastPlace || link.Broken && link.Digits != 0:
		for _, c := range link.By.Cells {
			p.shown[c] |= cmp.Or(link.Needed, link.Digits)
		}
	default:
		p.show(variant.CellsOf(link.By.Cells...))
	}
}

func (p *picture) highlight(role scene.Role, cells variant.Cells) {
	if !cells.Empty() {
		p.Highlights = append(p.Highlights, scene.Highlight{Role: role, Cells: p.size.SceneCells(cells)})
	}
}

func (p *picture) style(role scene.Role, cells variant.Cells, digits variant.Digits) {
	for c := range cells.All() {
		p.shown[c] |= digits
		for d := range digits.All() {
			p.Styles = append(p.Styles, scene.Style{Candidate: p.candidate(c, d), Role: role})
		}
	}
}

func (p *picture) candidate(c variant.Cell, d variant.Digit) scene.Candidate {
	return scene.Candidate{Cell: p.size.SceneCell(c), Digit: scene.Digit(d)}
}

package logic

import (
	"slices"

	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/internal/rules"
)

// proof cuts a refutation down to what its contradiction rests on, by going back through its log.
type proof struct {
	*board
	// then is the candidates as they were at the place reached in the log.
	then rules.Candidates
	// wanted holds the removals that later links rest on, those on the board included.
	wanted rules.Candidates
}

// argument is the part of a refutation that matters.
type argument struct {
	assumed variant.Candidate
	changes []rules.Change
	inner   []*argument // beside changes
	// broken is the contradiction.
	broken Link
}

func (b *board) stepOfRefutation(id technique.ID, r *refutation) *found {
	b.trial.Logging = false
	p := proof{board: b, then: b.left}
	a := p.cut(r)
	f := &found{Step: Step{Technique: id, Chain: a.links(b.left), Remove: []variant.Candidate{r.assumed}}}
	f.retell = func(s *Step) {
		s.Chain = a.links(b.left)
		b.nameSightsOf(s, a)
	}
	for c := range b.open.All() {
		if absent := p.wanted[c] &^ b.left[c]; absent != 0 {
			f.needs = append(f.needs, need{c.Set(), absent})
		}
	}
	return f
}

func (b *board) nameSightsOf(s *Step, a *argument) {
	for i, change := range a.changes {
		switch {
		case a.inner[i] != nil:
			b.nameSightsOf(s, a.inner[i])
		case change.Part == nil:
			b.nameSight(s, change.From, change.Cell)
		default:
			cells := variant.CellsOf(change.Part.Cells...)
			b.nameSights(s, cells, cells.With(change.Cell))
		}
	}
	if a.broken.By != nil {
		cells := variant.CellsOf(a.broken.By.Cells...)
		b.nameSights(s, cells, cells)
	}
}

// cut starts and ends with then as it was before the assumption.
func (p *proof) cut(r *refutation) *argument {
	for _, change := range r.log {
		p.then[change.Cell] = change.Left
	}
	a := &argument{assumed: r.assumed}
	if last := r.log[len(r.log)-1]; r.goal.Digit != 0 {
		p.wanted[r.goal.Cell] = r.goal.Digit.Set()
	} else if last.Left == 0 {
		a.broken, p.wanted[last.Cell] = Link{Cell: last.Cell, Broken: true}, p.All
		if last.Part == nil {
			a.broken.Digits = last.Removed
		}
	} else {
		a.broken = Link{Cell: r.failed.Part.Cells[0], Digits: r.failed.Needed, By: new(clueOf(r.failed.Part.Clue)),
			Broken: true}
		p.want(r.failed, 0, 0)
	}
	for i, change := range slices.Backward(r.log) {
		p.then[change.Cell] |= change.Removed
		change.Removed &= p.wanted[change.Cell]
		if change.Removed == 0 || i == 0 {
			continue
		}
		var inner *argument
		if r.inner[i] == nil {
			p.want(change.Cause, change.Cell, change.Removed)
		} else {
			inner = p.cutInner(r.inner[i])
		}
		a.changes, a.inner = append(a.changes, change), append(a.inner, inner)
	}
	slices.Reverse(a.changes)
	slices.Reverse(a.inner)
	return a
}

func (p *proof) cutInner(r *refutation) *argument {
	inner := proof{board: p.board, then: p.then}
	a := inner.cut(r)
	for _, c := range p.Cells {
		p.wanted[c] |= inner.wanted[c] &^ p.then[c]
	}
	return a
}

// want notes the removals that a cause needs in order to take digits from a cell, or to fail.
func (p *proof) want(cause rules.Cause, target variant.Cell, removed variant.Digits) {
	if cause.Part == nil {
		p.wanted[cause.From] |= p.All &^ p.then[cause.From]
		return
	}
	if cause.Part.IsHouse() {
		for _, c := range cause.Part.Cells {
			p.wanted[c] |= cause.Needed &^ p.then[c]
		}
		return
	}
	if cause.Part.IsCrowd() {
		for _, c := range cause.Part.Cells {
			if p.then[c]&^cause.Needed == 0 {
				p.wanted[c] |= p.All &^ cause.Needed
			}
		}
		return
	}
	// Each cell gets back what the chain took from it, unless the part then no longer does its job.
	loose, apply := p.then, p.trial.Apply
	if removed == 0 {
		apply = p.trial.ApplyWithin // It must fail by itself, and not by emptying some other cell.
	}
	for _, c := range cause.Part.Cells {
		if kept := loose[c]; p.left[c]&^p.wanted[c]&^kept != 0 {
			loose[c] |= p.left[c] &^ p.wanted[c]
			p.trial.Candidates = loose
			if apply(cause.Part) == (removed == 0) || (removed != 0 && p.trial.Candidates[target]&removed != 0) {
				loose[c] = kept
			}
		}
	}
	for _, c := range cause.Part.Cells {
		p.wanted[c] |= p.All &^ loose[c]
	}
}

// links tells an argument from some candidates on. It passes over the removal of a digit from its peers.
func (a *argument) links(left rules.Candidates) []Link {
	links := []Link{{Cell: a.assumed.Cell, Digits: a.assumed.Digit.Set()}}
	left[a.assumed.Cell] = a.assumed.Digit.Set()
	for i, change := range a.changes {
		c := change.Cell
		link := Link{Cell: c, Digits: change.Removed, Off: true}
		if a.inner[i] != nil {
			link.Inner = a.inner[i].links(left)
		} else if change.Part != nil {
			link.By = new(clueOf(change.Part.Clue))
		}
		left[c] &^= change.Removed
		if i+1 < len(a.changes) && a.inner[i] == nil && a.inner[i+1] == nil && sameJob(change, a.changes[i+1]) {
			a.changes[i+1].Removed |= change.Removed
			continue
		}
		switch placed := left[c].Len() == 1; {
		case link.By != nil && change.Part.IsHouse():
			links = append(links, Link{Cell: c, Digits: change.Needed, By: link.By, LastPlace: true})
			left[c] &= change.Needed
		case link.Inner != nil && placed:
			links = append(links, link, Link{Cell: c, Digits: left[c]})
		case placed || (link.By != nil && left[c] != 0 && left[c].Len() < change.Removed.Len()):
			links = append(links, Link{Cell: c, Digits: left[c], By: link.By})
		case link.By != nil || link.Inner != nil:
			links = append(links, link)
		}
	}
	return append(links, a.broken)
}

// sameJob reports whether two changes can be told as one.
func sameJob(a, b rules.Change) bool {
	return a.Cell == b.Cell && a.Part != nil && a.Part == b.Part && !a.Part.IsHouse()
}

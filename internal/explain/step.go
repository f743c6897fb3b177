package explain

import (
	"unicode/utf8"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// longestStep is about the most characters that a step's words take.
const longestStep = 1000

// Step says why a step holds on the board before it, and ends with what it places or removes.
func (w Words) Step(b *grid.Board, s technique.Step) string {
	if len(s.Halves) > 0 {
		return w.twins(b, s)
	}
	outcome := w.outcome(s)
	return w.reason(b, s, longestStep-utf8.RuneCountInString(outcome)-1) + " " + outcome
}

func (w Words) twins(b *grid.Board, s technique.Step) string {
	if s.Technique == technique.MultiColouring {
		return w.colouring(s.Halves...) + " " + w.outcome(s)
	}
	return w.say("step.twins", vars{"First": w.Step(b, s.Halves[0]), "Second": w.Step(b, s.Halves[1])})
}

// reason says why a step holds. What can be of any length keeps to room characters.
func (w Words) reason(b *grid.Board, s technique.Step, room int) string {
	switch s.Family() {
	case technique.SingleFamily:
		return w.single(s)
	case technique.IntersectionFamily:
		return w.lockedCandidates(b, s)
	case technique.NakedSubsetFamily:
		return w.subset("step.naked-subset", s)
	case technique.HiddenSubsetFamily:
		return w.subset("step.hidden-subset", s)
	case technique.FishFamily:
		return w.fish(s)
	case technique.WingFamily:
		return w.wing(b, s)
	case technique.ColouringFamily:
		return w.colouring(s)
	case technique.RectangleFamily:
		return w.rectangle(b, s)
	case technique.GraveFamily:
		return w.say("step.bug", vars{"Cell": s.Grave().Extra, "Digit": s.Digits})
	case technique.SueDeCoqFamily:
		return w.sueDeCoq(s)
	case technique.RemotePairFamily:
		return w.remotePair(s)
	case technique.BlossomFamily:
		return w.deathBlossom(b, s, room)
	case technique.ChainFamily:
		return w.alternation(b, s, room)
	case technique.BentSetFamily:
		return w.wxyzWing(b, s)
	case technique.MedusaFamily:
		return w.medusa(s, room)
	case technique.ComplexFishFamily:
		return w.complexFish(s)
	case technique.TridagonFamily:
		return w.tridagon(s)
	case technique.SectorFamily:
		return w.sectors(s)
	case technique.ExocetFamily:
		return w.exocet(b, s)
	case technique.TemplateFamily:
		return w.template(s)
	case technique.ForcingFamily:
		return w.forcing(s)
	}
	return w.voice.TechniqueAbout(s.Technique)
}

// outcome says what a step places or removes.
func (w Words) outcome(s technique.Step) string {
	if s.Places() {
		return w.say("step.place", vars{"Cell": s.Place.Cell, "Digit": s.Place.Digit})
	}
	removed := make([]variant.Candidate, len(s.Remove))
	for i, c := range s.Remove {
		removed[i] = variant.CandidateOf(c)
	}
	return w.say("step.remove", vars{"Groups": w.removals(removed)})
}

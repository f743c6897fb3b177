package coach

import (
	"slices"

	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// generalStep keeps no position of its own, as most steps are never shown.
type generalStep struct {
	*logic.Step
	result *logic.Result
	// earlier are the steps from the result's start to this one.
	earlier []logic.Step
}

func (s *generalStep) step() Step {
	step := Step{
		Technique: s.Technique, Level: s.Level, Rank: s.Rung, Place: s.Place, Remove: s.Remove,
		routine: s.Level <= technique.Basic, reasoned: len(s.Parts) > 0, proof: s,
		isLead: s.IsLead, toward: s.Toward,
	}
	for _, part := range s.preparation() {
		step.bookkeeping += len(part.Remove)
	}
	return step
}

// preparation returns the bookkeeping that the step starts with.
func (s *generalStep) preparation() []logic.Step {
	idea := slices.IndexFunc(s.Parts, func(part logic.Step) bool { return !part.IsBookkeeping() })
	return s.Parts[:max(idea, 0)]
}

func (s *generalStep) Before() variant.Position { return s.result.After(s.result.Start, s.earlier...) }
func (s *generalStep) After() variant.Position  { return s.result.After(s.Before(), *s.Step) }

func (s *generalStep) Scene() scene.Scene {
	before, classic := s.Before(), s.Idea().Classic
	own := s.Step.Scene(before)
	if classic == nil {
		return own
	}
	picture := render.Picture{Position: before.Classic(), Step: classic}.Scene()
	picture.Drawings = before.Drawings
	keepToPattern(&picture)
	picture.Highlights = slices.Concat(own.Highlights, picture.Highlights)
	picture.Styles = slices.Concat(own.Styles, picture.Styles)
	return picture
}

// keepToPattern leaves only the candidates that a classic step argues from, as the rest would bury the clues.
// A step with one digit needs all places of that, and any other all candidates of its cells.
func keepToPattern(picture *scene.Scene) {
	var digits variant.Digits
	shown := make([]scene.Digits, len(picture.Candidates))
	for _, style := range picture.Styles {
		digits |= variant.Digit(style.Digit).Set()
		shown[style.Cell] = picture.Candidates[style.Cell]
	}
	for c, own := range picture.Candidates {
		if digits.Len() == 1 {
			shown[c] = own & scene.Digits(digits)
		}
	}
	picture.Candidates = shown
}

func (s *generalStep) Reason(say locale.Voice) string {
	return explain.In(say).VariantStep(s.Before(), *s.Step)
}

func (s *generalStep) Notation(say locale.Voice) string {
	if classic := s.Idea().Classic; classic != nil {
		return explain.In(say).Notation(*classic)
	}
	return ""
}

func (s *generalStep) Involves(cell variant.Cell) bool {
	if classic := s.Idea().Classic; classic != nil {
		return involves(classic, cell.Classic())
	}
	changes := slices.ContainsFunc(s.Remove, func(c variant.Candidate) bool { return c.Cell == cell })
	return changes || slices.ContainsFunc(s.Unfolded(), func(part logic.Step) bool { return part.Cells.Has(cell) })
}

func (s *generalStep) where(say locale.Voice) (string, variant.Cells) {
	return explain.In(say).VariantWhereToLook(s.Before(), *s.Step)
}

func (s *generalStep) riddle(say locale.Voice) (string, scene.Scene) {
	words := explain.In(say).VariantRiddle(s.Before(), *s.Step)
	if len(s.Parts) > 0 || s.Technique == technique.HiddenSingle {
		return words, s.Untold(s.Before())
	}
	shown := s.Before()
	if bare, _ := logic.WithCandidates(shown.Unmarked()); bare.Marks == shown.Marks {
		shown = shown.Unmarked() // The digits alone show it, as people find it.
	}
	return words, Marked(shown, scene.Focus, s.Cells)
}

func (s *generalStep) placed(say locale.Voice) string {
	return explain.In(say).VariantPlaced(s.Before(), *s.Step)
}

func (s *generalStep) house(say locale.Voice) string {
	if len(s.Clues) == 0 {
		return ""
	}
	return explain.In(say).VariantClue(s.Clues[0])
}

func (s *generalStep) smallPrint(say locale.Voice) string {
	if classic := s.Idea().Classic; classic != nil {
		return explain.In(say).SmallPrint(*classic)
	}
	return ""
}

func (s *generalStep) legend(say locale.Voice) string {
	if classic := s.Idea().Classic; classic != nil {
		return explain.In(say).Legend(*classic)
	}
	return ""
}

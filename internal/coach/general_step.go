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
	return Step{
		Technique: s.Technique, Level: s.Level, Rank: s.Rung, Place: s.Place, Remove: s.Remove,
		routine: s.Level <= technique.Basic, proof: s,
	}
}

func (s *generalStep) Before() variant.Position { return s.result.After(s.result.Start, s.earlier...) }
func (s *generalStep) After() variant.Position  { return s.result.After(s.Before(), *s.Step) }

func (s *generalStep) Scene() scene.Scene {
	before := s.Before()
	if s.Classic == nil {
		return s.Step.Scene(before)
	}
	picture := render.Picture{Position: before.Classic(), Step: s.Classic}.Scene()
	picture.Drawings = before.Drawings
	return picture
}

func (s *generalStep) Reason(say locale.Voice) string {
	return explain.In(say).VariantStep(s.Before(), *s.Step)
}

func (s *generalStep) Notation(say locale.Voice) string {
	if s.Classic == nil {
		return ""
	}
	return explain.In(say).Notation(*s.Classic)
}

func (s *generalStep) Involves(cell variant.Cell) bool {
	if s.Classic != nil {
		return involves(s.Classic, cell.Classic())
	}
	return s.Cells.Has(cell) || slices.ContainsFunc(s.Remove, func(c variant.Candidate) bool { return c.Cell == cell })
}

func (s *generalStep) where(say locale.Voice) (string, variant.Cells) {
	return explain.In(say).VariantWhereToLook(s.Before(), *s.Step)
}

func (s *generalStep) riddle(say locale.Voice) (string, scene.Scene) {
	role, cells := scene.Focus, s.Cells
	if s.Technique == technique.HiddenSingle {
		role, cells = scene.House, variant.CellsOf(s.Clues[0].Cells...)
	}
	shown := s.Before()
	if bare, _ := logic.WithCandidates(shown.Unmarked()); bare.Marks == shown.Marks {
		shown = shown.Unmarked() // The digits alone show it, as people find it.
	}
	return explain.In(say).VariantWhySingle(*s.Step), Marked(shown, role, cells)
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
	if s.Classic == nil {
		return ""
	}
	return explain.In(say).SmallPrint(*s.Classic)
}

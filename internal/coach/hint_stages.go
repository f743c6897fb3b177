package coach

import (
	"slices"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// TechniqueAt returns that of the step which a stage is about.
func (h *Hint) TechniqueAt(stage int) technique.ID { return h.steps[h.plan[stage].step].Technique }

// Naming returns the stage that names the technique of a stage's step, unless that stage has done so.
func (h *Hint) Naming(stage int) int {
	if h.plan[stage].kind == whereStage {
		return stage + 1
	}
	return stage
}

// Reasoning returns the stage that gives the reason for a stage's step. It may be the same one.
func (h *Hint) Reasoning(stage int) int {
	if h.plan[stage].kind == digitStage && !h.steps[h.plan[stage].step].IsSingle() {
		return stage - 1
	}
	for h.plan[stage].kind < whyStage {
		stage++
	}
	return stage
}

// GivesDigit reports whether a stage is the one that gives it away.
func (h *Hint) GivesDigit(stage int) bool {
	return stage < len(h.plan) && h.plan[stage].kind == digitStage
}

// IsAtDigit reports whether a stage is about the step that places the hint's digit.
func (h *Hint) IsAtDigit(stage int) bool {
	return h.steps[h.plan[stage].step].Places()
}

// Pointed returns the cell that "there" means at a stage: the only open one that it points at, or
// that the nudge to its step did.
func (h *Hint) Pointed(say locale.Voice, number int, stage Stage) (cell variant.Cell, ok bool) {
	for _, marked := range stage.Scene.Highlights {
		digit := []scene.Cell{h.coach.SceneCell(h.Digit().Cell)}
		if h.Digit().Digit != 0 && marked.Role == scene.Focus && slices.Equal(marked.Cells, digit) {
			return h.Digit().Cell, true
		}
	}
	var pointed variant.Cells
	if step := h.plan[number].step; slices.Contains(h.plan[:number+1], planned{whereStage, step}) {
		_, pointed = h.steps[step].where(say)
	}
	if pointed = pointed.And(h.coach.Open()); pointed.Len() != 1 {
		return 0, false
	}
	return pointed.First(), true
}

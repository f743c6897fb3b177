package coach

import (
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

// Pointed returns the cell of the hint's digit, if a stage points at that cell alone.
func (h *Hint) Pointed(stage Stage) (cell variant.Cell, ok bool) {
	cell = h.Digit().Cell
	for _, marked := range stage.Scene.Highlights {
		alone := len(marked.Cells) == 1 && marked.Cells[0] == h.coach.SceneCell(cell)
		ok = ok || alone && marked.Role == scene.Focus
	}
	return cell, ok && h.Digit().Digit != 0
}

package coach

import (
	"context"
	"errors"
	"slices"

	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Hint tells some steps in stages, each of which gives away a little more: where to look, which
// technique, why, and at last the digit.
type Hint struct {
	// Removed is what earlier hints have removed. It stays in view, crossed out.
	Removed []variant.Candidate
	// Candidates asks for all of them in the first pictures too.
	Candidates bool

	coach *Coach
	steps []Step
	plan  []planned
	// lead is the step that the first nudge points at.
	lead int
	// solutions is their count, up to manySolutions.
	solutions int
}

type stageKind int

const (
	whereStage stageKind = iota
	whichStage
	whyStage
	digitStage
)

type planned struct {
	kind stageKind
	step int
}

// manySolutions is the count from which a hint gives no number.
const manySolutions = 10

// Hint is for steps that follow one another from the coach's position. There must be some, and only
// the last may place a digit.
func (c *Coach) Hint(ctx context.Context, steps []Step) (*Hint, error) {
	h := &Hint{coach: c, steps: steps}
	lead := breakIn(steps)
	h.lead = lead
	h.plan = []planned{{whereStage, lead}, {whichStage, lead}}
	for i, s := range steps {
		if i > 0 && s.IsSingle() {
			break // The digit comes with its reason.
		}
		if i > lead && !s.routine && !s.goesOnFrom(steps[i-1]) {
			h.plan = append(h.plan, planned{whereStage, i}, planned{whichStage, i})
		}
		h.plan = append(h.plan, planned{whyStage, i})
	}
	if last := len(steps) - 1; steps[last].Places() {
		h.plan = append(h.plan, planned{digitStage, last})
	}
	var err error
	h.solutions, err = remember(c, "count", func() (int, error) { return c.Count(ctx, manySolutions) })
	if errors.Is(err, logic.ErrBudgetSpent) {
		err = nil
	}
	return h, err
}

// breakIn returns the step that the first nudge points at: an idea that only a little routine comes
// before, or else the first.
func breakIn(steps []Step) int {
	const mostBefore = 2
	isLead := func(s Step) bool { return s.isLead }
	isIdea := func(s Step) bool { return !s.routine }
	if i := slices.IndexFunc(steps, isLead); i >= 0 && i <= mostBefore && !slices.ContainsFunc(steps[:i], isIdea) {
		return i
	}
	for i, s := range steps[:min(len(steps), mostBefore+1)] {
		if !s.routine {
			return i
		}
	}
	return max(0, slices.IndexFunc(steps[:min(len(steps), 2)], func(s Step) bool {
		return s.Level > technique.Singles
	}))
}

// Len is the number of stages.
func (h *Hint) Len() int { return len(h.plan) }

// Digit is what the last stage gives away. It is zero if the steps only remove.
func (h *Hint) Digit() variant.Candidate { return h.steps[len(h.steps)-1].Place }

// HidesCandidates reports whether a stage shows more of them if Candidates is set.
func (h *Hint) HidesCandidates(stage int) bool {
	return h.opens(stage) && h.coach.Marks != h.steps[0].Before().Marks
}

// opens reports whether a stage is one of the first two nudges, which show the player's own board.
func (h *Hint) opens(stage int) bool { return stage <= int(whichStage) }

// Stage returns a stage, counted from 0.
func (h *Hint) Stage(say locale.Voice, number int) (stage Stage) {
	at := h.plan[number]
	step, removed := h.steps[at.step], h.removedBefore(at.step)
	switch {
	case at.kind <= whichStage:
		stage = h.nudge(say, number, removed)
	case at.kind == digitStage:
		stage, removed = h.digit(say), nil
	case step.IsSingle() || step.reasoned && step.Places():
		stage.Words, stage.Scene = step.riddle(say)
		stage.Technique = step.Technique
		if step.reasoned {
			stage.Remove = struckIn(stage.Scene, step.Before().Marks)
		}
	default:
		stage = step.Stage(say)
	}
	if len(stage.Remove) > 0 {
		stage.Had = new(step.Before().Marks)
	}
	if step.endsHint() && at.kind == whyStage && at.step == len(h.steps)-1 {
		stage.Words = lines(stage.Words, step.pause(say))
	}
	stage.Note = explain.In(say).RemovedSoFar(removed)
	if at.step < h.lead {
		stage.Note = lines(stage.Note, say.Say("hint.groundwork", nil))
	}
	if number == 0 {
		stage.Note = lines(h.Warning(say), stage.Note)
	}
	stage.Next = h.labelTo(number + 1)
	return stage
}

// Warning says that hints will not lead to the end, if there are several solutions.
func (h *Hint) Warning(say locale.Voice) string {
	switch {
	case h.solutions >= manySolutions:
		return say.Say("solve.many-solutions", nil) + " " + say.WhatIsMissing(h.coach.Puzzle)
	case h.solutions > 1:
		return say.Say("solve.solutions", locale.Vars{"Count": h.solutions}) + " " + say.WhatIsMissing(h.coach.Puzzle)
	}
	return ""
}

func (h *Hint) labelTo(stage int) locale.Phrase {
	if stage == len(h.plan) {
		return ""
	}
	switch kind := h.plan[stage].kind; {
	case kind == whereStage:
		return locale.NextHintButton
	case kind == whichStage:
		return locale.WhichButton
	case kind == digitStage:
		return locale.DigitButton
	case h.plan[stage-1].kind == whichStage:
		return locale.WhyButton
	}
	return locale.NextStepButton
}

func (h *Hint) nudge(say locale.Voice, number int, removed []variant.Candidate) Stage {
	at := h.plan[number]
	step, shown := h.steps[at.step], h.coach.Position
	if !h.opens(number) {
		shown = step.Before()
	} else if h.Candidates {
		shown = h.steps[0].Before()
	}
	words, cells := step.where(say)
	if at.kind == whichStage {
		title, about := step.idea(say)
		words = lines(words, explain.In(say).Headed(title, about, "", 0))
	}
	s := Marked(shown, scene.Focus, cells)
	for _, gone := range removed {
		struck := scene.Candidate{Cell: shown.SceneCell(gone.Cell), Digit: scene.Digit(gone.Digit)}
		s.Candidates[struck.Cell] |= scene.Digits(gone.Digit.Set())
		s.Styles = append(s.Styles, scene.Style{Candidate: struck, Role: scene.Removed})
	}
	return Stage{Words: words, Scene: s}
}

func (h *Hint) digit(say locale.Voice) Stage {
	last, after := h.steps[len(h.steps)-1], h.After()
	words := last.placed(say)
	if after.Open().Empty() {
		words = lines(words, say.Text(locale.Finished))
	}
	return Stage{Words: words, Scene: Marked(after, scene.Focus, last.Place.Cell.Set())}
}

// After returns the position from which the next hint starts. It has candidates only if the player
// had some, or if they tell more than its digits do. Otherwise it keeps the player's notes.
func (h *Hint) After() variant.Position {
	from, after := h.coach, h.steps[len(h.steps)-1].After()
	bare := after.Unmarked()
	if from.HasMarks() || from.engine.withCandidates(bare).Marks != after.Marks {
		return after
	}
	for c, notes := range from.Notes {
		bare.Notes[c] = notes & after.Marks[c]
	}
	return bare
}

// StillRemoved is the Removed of the next hint.
func (h *Hint) StillRemoved() []variant.Candidate {
	return h.stillPossible(h.After(), h.removedBefore(len(h.steps)))
}

// removedBefore adds to Removed what the ideas before a step have removed.
func (h *Hint) removedBefore(step int) []variant.Candidate {
	removed := slices.Clone(h.Removed)
	for _, s := range h.steps[:step] {
		if !s.routine {
			removed = append(removed, s.Remove[s.bookkeeping:]...)
		}
	}
	return h.stillPossible(h.coach.Position, removed)
}

// stillPossible leaves out the candidates that the digits of a position rule out anyway.
func (h *Hint) stillPossible(p variant.Position, removed []variant.Candidate) []variant.Candidate {
	if len(removed) == 0 {
		return nil
	}
	possible := h.coach.engine.withCandidates(p.Unmarked()).Marks
	return slices.DeleteFunc(removed, func(c variant.Candidate) bool { return !possible[c.Cell].Has(c.Digit) })
}

package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/show"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

const verbHint route.Verb = "hint"

// The views of a hint, each giving away a little more.
const (
	hintWhere = iota
	hintWhich
	hintWhy
	hintDigit
)

func (c *commands) hintLookup() lookup {
	return lookup{verb: verbHint, about: locale.AboutHint, label: locale.HintButton, menu: "Hint for sudoku", answer: c.withSteps(think.ToNextDigit, c.hint)}
}

func (c *commands) hint(ctx context.Context, req *route.Call, q puzzle.Query, result *solver.Result) (chat.Reply, error) {
	h := hintStage{say: req.Say, from: q.Position, board: q.Board(), steps: result.Steps}
	reply, label, next := h.show(q.View)
	if label == "" {
		return reply, nil
	}
	t, err := c.Puzzles.OwnTarget(ctx, req, verbHint, next.Position)
	reply.Rows = t.At(next.View).PrimaryRow(req.Say.Text(label))
	return reply, err
}

// hintStage shows the first of the steps that lead from a position to its next digit.
type hintStage struct {
	say   locale.Voice
	from  grid.Position
	board grid.Board
	steps []technique.Step
}

// show returns a view, and the label and destination of its button unless it is the very end.
func (h *hintStage) show(view int) (chat.Reply, locale.Phrase, puzzle.Query) {
	step, further := h.steps[0], puzzle.Query{Position: h.from, View: view + 1}
	focus := h.focus()
	nudge := render.Picture{Position: h.from, Focus: focus.Cells}
	switch {
	case view == hintWhere:
		return show.Illustrated(h.say, h.say.WhereToLook(focus), nudge), locale.WhichButton, further
	case view == hintWhich:
		return show.Illustrated(h.say, h.say.WhereToLook(focus)+"\n"+h.say.WhichTechnique(step.Technique), nudge), locale.WhyButton, further
	case view == hintWhy && isSingle(step):
		return show.Illustrated(h.say, explain.In(h.say).WhySingle(step), render.OfSingleUntold(&h.board, step)), locale.DigitButton, further
	case view == hintWhy && h.endsInDigit():
		return show.Step(h.say, &h.board, step), locale.DigitButton, further
	case !h.endsInDigit():
		reply := show.Step(h.say, &h.board, step)
		step.Apply(&h.board)
		return reply, locale.NextHintButton, puzzle.Query{Position: h.board.Position()}
	}
	return h.showDigit()
}

// endsInDigit reports whether the digit follows from the first step with no further idea.
func (h *hintStage) endsInDigit() bool {
	return h.steps[0].Places() || (len(h.steps) == 2 && isSingle(h.steps[1]))
}

func (h *hintStage) showDigit() (chat.Reply, locale.Phrase, puzzle.Query) {
	last := h.steps[len(h.steps)-1]
	if len(h.steps) > 1 {
		h.steps[0].Apply(&h.board)
	}
	words := explain.In(h.say).Placed(last)
	last.Apply(&h.board)
	next := h.board.Position()
	if !h.from.HasMarks() {
		next = render.Uncluttered(&h.board)
	}
	picture := render.Picture{Position: next, Focus: last.Place.Cell.Set()}
	if h.board.Open().Empty() {
		return show.Illustrated(h.say, words+"\n"+h.say.Text(locale.Finished), picture), "", puzzle.Query{}
	}
	return show.Illustrated(h.say, words, picture), locale.NextHintButton, puzzle.Query{Position: next}
}

// focus says where the first step is, no closer than a house or a digit.
func (h *hintStage) focus() locale.Focus {
	step := h.steps[0]
	houses := step.Houses
	if len(houses) == 0 || len(houses) > 2 {
		if step.Digits.Len() == 1 && !step.Places() {
			return locale.Focus{Digit: step.Digits.First(), Cells: h.board.Places(step.Digits.First())}
		}
		houses = []grid.House{startOf(step).Box()}
	}
	focus := locale.Focus{Houses: houses}
	for _, house := range houses {
		focus.Cells = focus.Cells.Or(house.Cells())
	}
	return focus
}

// startOf returns a cell from which to begin looking for a step.
func startOf(step technique.Step) grid.Cell {
	switch {
	case isSingle(step):
		return step.Place.Cell
	case len(step.Parts) > 0 && !step.Parts[0].Cells.Empty():
		return step.Parts[0].Cells.First()
	case len(step.Chains) > 0 && len(step.Chains[0].Links) > 0:
		return step.Chains[0].Links[0].From.Cells.First()
	case step.Places():
		return step.Place.Cell
	}
	return step.Remove[0].Cell
}

func isSingle(step technique.Step) bool { return levelOf(step) == technique.Singles }

func levelOf(step technique.Step) technique.Level {
	t, _ := technique.Lookup(step.Technique)
	return t.Level
}

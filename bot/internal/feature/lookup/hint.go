package lookup

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/bot/internal/work"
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

// withCandidates is added to a view whose board shows all candidates.
const withCandidates = 4

func (c *commands) hintLookup() lookup {
	return lookup{
		verb: verbHint, about: locale.AboutHint, label: locale.HintButton, menu: "Hint for sudoku", answer: c.hint,
		options: hintOptions(), query: c.hintQuery, suggest: reply.SuggestTechniques,
	}
}

func (c *commands) hint(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
	a, err := c.questionOf(ctx, req, q)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case a.All || a.Technique != "":
		return c.hintAmongOffers(ctx, req, q, a)
	case a.Cell != nil:
		return c.hintToward(ctx, req, q, a)
	}
	return c.withSteps(think.ToNextDigit, func(ctx context.Context, req *route.Call, q puzzle.Query, result *solver.Result) (chat.Reply, error) {
		return c.stagedHint(ctx, req, q, a, result.Steps)
	})(ctx, req, q)
}

func (c *commands) stagedHint(ctx context.Context, req *route.Call, q puzzle.Query, a question, steps []technique.Step) (chat.Reply, error) {
	q.View %= 2 * withCandidates
	h := hintStage{say: req.Say, from: q.Position, board: q.Board(), steps: steps, candidates: q.View >= withCandidates}
	h.removed = removedSoFar(q.Position, q.Position, a.Removed)
	message, label, next := h.show(q.View % withCandidates)
	if len(h.removed) > 0 {
		message = reply.WithNote(message, chat.Clip(explain.In(req.Say).RemovedSoFar(h.removed), longestRemovals))
	}
	count, err := 1, error(nil)
	if q.View%withCandidates == hintWhere {
		count, err = work.Run(ctx, c.Lanes, work.Lookup, func(ctx context.Context) (int, error) { return solver.Count(ctx, q.Position, locale.ManySolutions) })
	}
	if err != nil {
		return chat.Reply{}, err
	} else if count > 1 {
		message = reply.WithNote(message, req.Say.SeveralSolutions(count))
	}
	message.Rows, err = c.hintButtons(ctx, req, q, a, label, next)
	return message, err
}

// longestRemovals is the most characters for the removals so far.
const longestRemovals = 300

// hintStage shows the first of the steps that lead from a position to its next digit.
type hintStage struct {
	say   locale.Voice
	from  grid.Position
	board grid.Board
	steps []technique.Step
	// removed is what earlier hints have removed, and candidates asks for all of these in the picture.
	removed    []grid.Candidate
	candidates bool
}

// show returns a view, and the label and destination of its button unless it is the very end.
func (h *hintStage) show(view int) (chat.Reply, locale.Phrase, puzzle.Query) {
	step, further := h.steps[0], puzzle.Query{Position: h.from, View: view + 1}
	focus := explain.FocusOf(&h.board, step)
	nudge := render.Picture{Position: h.from, Focus: focus.Cells}
	if h.candidates {
		nudge.Position = h.board.Position()
	}
	for _, c := range h.removed {
		nudge.Struck[c.Cell] |= c.Digit.Set()
	}
	switch {
	case view == hintWhere:
		return reply.Illustrated(h.say, h.say.WhereToLook(focus), nudge), locale.WhichButton, further
	case view == hintWhich:
		return reply.Illustrated(h.say, h.say.WhereToLook(focus)+"\n"+h.say.WhichTechnique(step.Technique), nudge), locale.WhyButton, further
	case view == hintWhy && isSingle(step):
		return reply.Illustrated(h.say, explain.In(h.say).WhySingleIn(h.from, step), render.OfSingleUntold(&h.board, step)), locale.DigitButton, further
	case view == hintWhy && h.endsInDigit():
		return reply.Step(h.say, &h.board, step), locale.DigitButton, further
	case !h.endsInDigit():
		message := reply.Step(h.say, &h.board, step)
		step.Apply(&h.board)
		return message, locale.NextHintButton, puzzle.Query{Position: h.board.Position()}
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
	words := explain.In(h.say).OnRemovals(explain.In(h.say).Placed(last), h.from, &h.board, last)
	last.Apply(&h.board)
	next := h.board.Position()
	if !h.from.HasMarks() {
		next = render.Uncluttered(&h.board)
	}
	for c := range h.board.Open().All() {
		if !next.HasMarks() {
			next.Notes[c] = h.from.Notes[c] & h.board.Candidates(c)
		}
	}
	picture := render.Picture{Position: next, Focus: last.Place.Cell.Set()}
	if h.board.Open().Empty() {
		return reply.Illustrated(h.say, words+"\n"+h.say.Text(locale.Finished), picture), "", puzzle.Query{}
	}
	return reply.Illustrated(h.say, words, picture), locale.NextHintButton, puzzle.Query{Position: next}
}

func isSingle(step technique.Step) bool { return levelOf(step) == technique.Singles }

package lookup

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/phrase"
)

// claimsWithoutDigit tells "why is r1c3 odd?" from a question about what was shown.
func claimsWithoutDigit(said phrase.FollowUp, text string) bool {
	if len(said.Cells) == 0 || len(said.Digits) > 0 {
		return false
	}
	claimed, err := claim.Parse(phrase.Beside(text))
	return claimed.Relation.Sign != "" || errors.Is(err, claim.ErrComparison) && said.AsksWhy()
}

// judge answers a claim in the position that it is about. A claim about a digit may be about the very
// one that was shown. A chain or a pattern needs the candidates of its own step.
func (t turn) judge(ctx context.Context, l lookup, q puzzle.Query) (chat.Reply, error) {
	wish, err := t.questionOf(ctx, &asked{Call: t.req, Query: q})
	if err != nil {
		return chat.Reply{}, err
	}
	if c := wish.Claim; c != nil && (!c.Argument.Empty() || c.Pattern.Technique != "") {
		if step, found := t.stepFor(ctx, c); found {
			q.Position = step.Before()
			return t.runOn(ctx, t.shown, l, q)
		}
	}
	return t.run(ctx, t.shown, l, q)
}

// stepFor finds the step that has a claim's chain, in this answer or the one before. Failing that, it
// is the step on the page of a walkthrough that was shown.
func (t turn) stepFor(ctx context.Context, claimed *claim.Claim) (_ coach.Step, found bool) {
	shown := t.toldAt(ctx, t.shown)
	if step, found := t.printing(claimed, shown.steps); found {
		return step, true
	}
	if t.shown.Verb != verbExplain && !claimed.Argument.Empty() {
		return t.printing(claimed, t.toldAt(ctx, t.back).steps)
	}
	if len(shown.page) == 0 {
		return coach.Step{}, false
	}
	return shown.page[0], true
}

func (t turn) printing(claimed *claim.Claim, steps []coach.Step) (_ coach.Step, found bool) {
	for _, step := range steps {
		printed, err := claim.Parse(step.Notation(t.req.Say))
		if err == nil && claimed.Argument.HasLinksOf(printed.Argument) {
			return step, true
		}
	}
	return coach.Step{}, false
}

// toldAt works out again the answer that a target shows, and tells nothing. It is empty if that fails.
func (t turn) toldAt(ctx context.Context, at puzzle.Target) (noted told) {
	l, known := t.find(func(l lookup) bool { return l.verb == at.Verb })
	if !known || !steps(at.Verb) {
		return noted
	}
	look := func(ctx context.Context, a *asked) (chat.Reply, error) {
		_, err := l.answer(ctx, a)
		noted = a.told
		return chat.Reply{}, err
	}
	_, _ = t.run(ctx, at, lookup{verb: verbBoard, answer: look}, at.Query()) // The claim's own answer reports a fault.
	return noted
}

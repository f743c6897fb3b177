package lookup

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// openHint is a hint, and the stage of it that a conversation is at.
type openHint struct {
	*coach.Hint
	at puzzle.Target
	// pointed is the cell of its digit, if the player knows which that is.
	pointed *variant.Cell
}

// hintAt works out again the hint that a target shows, and tells nothing. Its Hint is nil if the target shows none.
func (t turn) hintAt(ctx context.Context, at puzzle.Target) (h openHint, err error) {
	if h.at = at; at.Verb != verbHint {
		return h, nil
	}
	look := func(ctx context.Context, a *asked) (chat.Reply, error) {
		a.cell = nil
		_, err := t.hint(ctx, a)
		h.Hint, h.pointed, h.at.View = a.hint, a.cell, a.View
		return chat.Reply{}, err
	}
	_, err = t.run(ctx, at, lookup{verb: verbBoard, answer: look}, at.Query())
	return h, err
}

// currentHint is the hint that is shown, or else the first one for the position.
func (t turn) currentHint(ctx context.Context) (openHint, error) {
	if t.shown.Verb == verbHint {
		return t.hintAt(ctx, t.shown)
	}
	return t.hintAt(ctx, puzzle.Target{Verb: verbHint, Reference: t.shown.Reference})
}

// moveInHint goes to the stage that an action asks for.
func (t turn) moveInHint(ctx context.Context, action phrase.Action) (chat.Reply, error) {
	h, err := t.currentHint(ctx)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case h.Hint == nil, t.shown.Verb != verbHint && (action == phrase.Nudge || action == phrase.Skip):
		return t.nextHint(ctx)
	case action == phrase.Name:
		return t.showWithIdea(ctx, h, h.Naming(h.at.View))
	case action == phrase.Tell && !h.GivesDigit(h.at.View):
		return t.show(ctx, h.at.At(h.Len()-1))
	case action == phrase.Nudge && h.GivesDigit(h.at.View+1):
		message, err := t.showWithIdea(ctx, h, h.at.View)
		return reply.WithNote(message, t.req.Say.Text(locale.OnlyDigitLeft)), err
	case action == phrase.Skip && !h.After().Open().Empty():
		t.cell = nil
		return t.runOn(ctx, h.at, t.hintLookup(), puzzle.Query{Position: h.After()})
	case action == phrase.Tell:
		return t.show(ctx, h.at)
	}
	return t.next(ctx)
}

// showWithIdea shows a stage. If the player has just seen it, the idea of its technique goes above it.
func (t turn) showWithIdea(ctx context.Context, h openHint, stage int) (chat.Reply, error) {
	message, err := t.show(ctx, h.at.At(stage))
	if h.at.At(stage) == t.shown && h.Reasoning(stage) <= stage {
		message = reply.WithNote(message, ideaOf(t.req.Say, h.TechniqueAt(stage)))
	}
	return message, err
}

func ideaOf(say locale.Voice, id technique.ID) string {
	if _, hasLesson := technique.Lookup(id); hasLesson {
		return say.IdeaOf(id) + " " + say.WhyItWorks(id)
	}
	return say.IdeaOf(id)
}

// reason answers "why?" about whatever was shown.
func (t turn) reason(ctx context.Context, said phrase.FollowUp) (chat.Reply, error) {
	switch t.shown.Verb {
	case verbExplain, verbWhy:
		return t.reasonOfPage(ctx)
	case verbCheck:
		return t.reasonOfMistake(ctx, onlyCell(said.Named))
	case verbBoard:
		return t.offerButtons(ctx, t.req.Say.Text(locale.Unsure))
	}
	h, err := t.currentHint(ctx)
	if err != nil || h.Hint == nil {
		return t.next(ctx)
	}
	return t.showWithIdea(ctx, h, h.Reasoning(h.at.View))
}

// reasonOfPage adds the idea to a step that has its reason already, and leads on from a page without one.
func (t turn) reasonOfPage(ctx context.Context) (chat.Reply, error) {
	if t.shown.View == 0 && t.onward.Verb != "" {
		return t.next(ctx)
	}
	l, _ := t.find(func(l lookup) bool { return l.verb == t.shown.Verb })
	withIdea := func(ctx context.Context, a *asked) (chat.Reply, error) {
		message, err := l.answer(ctx, a)
		if a.technique != "" {
			message = reply.WithNote(message, ideaOf(a.Say, a.technique))
		}
		return message, err
	}
	return t.run(ctx, t.shown, lookup{verb: l.verb, answer: withIdea}, t.shown.Query())
}

// reasonOfMistake first shows where it is, and then why that digit cannot be there. Without a
// mistake, it tells why the digit that was last spoken of is right.
func (t turn) reasonOfMistake(ctx context.Context, named *variant.Cell) (chat.Reply, error) {
	answer := func(ctx context.Context, a *asked) (_ chat.Reply, err error) {
		checked, err := a.coach.Check(ctx)
		if err != nil {
			return chat.Reply{}, err
		}
		cell, sign, before := a.cell, "=", checked.Mended
		if named != nil {
			cell = named
		}
		namesWrongCell := cell != nil && checked.Wrong.Has(*cell)
		if showsWhere := a.View > 0 && !checked.Wrong.Empty(); showsWhere && !namesWrongCell {
			cell = new(checked.Wrong.First())
		}
		a.View = 1
		if cell == nil || a.Position.Entries[*cell] == 0 || a.Position.Unread {
			return t.check(ctx, a)
		}
		if checked.Wrong.Has(*cell) {
			sign = "<>"
		} else if !checked.Mistakes().Empty() {
			return t.check(ctx, a)
		}
		claimed, unread := claim.Parse(fmt.Sprint(*cell, sign, a.Position.Entries[*cell]))
		if unread != nil {
			return t.check(ctx, a)
		}
		before.Entries[*cell] = 0
		a.coach, a.cell = a.coach.At(before), cell
		a.Query, err = t.asking(ctx, puzzle.Query{Position: before}, question{Claim: &claimed, Easier: true})
		if err != nil {
			return chat.Reply{}, err
		}
		return t.why(ctx, a)
	}
	return t.run(ctx, t.shown, lookup{verb: verbCheck, answer: answer}, t.shown.Query())
}

// guess judges a digit for the cell that was spoken of, or for the one that a hint leads to.
func (t turn) guess(ctx context.Context, said phrase.FollowUp) (chat.Reply, error) {
	h, err := t.hintAt(ctx, t.shown)
	if err != nil {
		return chat.Reply{}, err
	}
	digit, cell := said.Digits[0], t.there(h)
	isHints := h.leadsTo(digit) && (cell == nil || *cell == h.Digit().Cell)
	switch {
	case said.AsksWhy() && (cell == nil || isHints && !said.Denies()):
		return t.reason(ctx, said)
	case isHints && !said.Denies():
		message, err := t.show(ctx, h.at.At(h.Len()-1))
		return reply.WithNote(message, t.req.Say.Text(locale.RightGuess)), err
	case cell == nil && h.Hint != nil && !said.Denies():
		return t.offerButtons(ctx, t.req.Say.OtherDigit(digit))
	case cell == nil:
		return t.offerButtons(ctx, t.req.Say.WhichCell(digit))
	case t.shown.Verb == verbCheck && said.AsksWhy():
		return t.reasonOfMistake(ctx, cell)
	}
	sign := "="
	if said.Denies() {
		sign = "<>"
	}
	claimed, err := claim.Parse(cell.String() + sign + strconv.Itoa(digit))
	if err != nil {
		return t.offerButtons(ctx, t.req.Say.Text(locale.Unsure))
	}
	t.cell = cell
	return t.ask(ctx, t.shown, t.whyLookup(), question{Claim: &claimed})
}

func (h openHint) leadsTo(digit int) bool { return h.Hint != nil && int(h.Digit().Digit) == digit }

// there returns the cell that the player knows a conversation to be about, if there is one.
func (t turn) there(h openHint) *variant.Cell { return cmp.Or(t.cell, h.pointed) }

// aboutTechnique returns the action for words that name a technique: they go on with the hint if it is by that one.
func (t turn) aboutTechnique(ctx context.Context, said phrase.FollowUp, named technique.ID) phrase.Action {
	switch said.Action {
	case phrase.Put, phrase.Strike, phrase.Erase, phrase.Skip, phrase.Others:
		return said.Action
	}
	h, err := t.hintAt(ctx, t.shown)
	switch isShown := err == nil && h.Hint != nil && h.TechniqueAt(h.at.View) == named; {
	case len(said.Cells) > 0 || !isShown:
		return phrase.AsWished
	case h.Naming(h.at.View) > h.at.View && said.Action != phrase.Reason:
		return phrase.Name
	}
	return phrase.Reason
}

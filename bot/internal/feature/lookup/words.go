package lookup

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/phrase"
)

// hear returns the lookup that the words beside a puzzle ask for. No words at all ask for the solution.
func (c *commands) hear(
	ctx context.Context, req *route.Call, text string, request phrase.Request,
) (l lookup, q puzzle.Query, heard bool, err error) {
	if request.Wish == phrase.Bare {
		request.Wish = phrase.Solve
	}
	if l, q, exact, err := c.lookupFor(ctx, req, text, request); exact || err != nil {
		return l, q, exact, err
	}
	if request.Wish == phrase.Rules {
		return c.rulesLookup(), q, true, nil
	}
	l, heard = c.find(func(l lookup) bool { return l.name == string(request.Wish) })
	return l, q, heard, nil
}

// lookupFor returns the lookup and the query for words that ask more exactly than their Wish tells.
func (c *commands) lookupFor(
	ctx context.Context, req *route.Call, text string, request phrase.Request,
) (l lookup, q puzzle.Query, exact bool, err error) {
	words := phrase.Beside(text)
	claimed, unread := claim.Parse(words)
	if errors.Is(unread, claim.ErrTooLong) || request.Wish == phrase.Solve {
		return l, q, false, nil
	}
	named, _ := claim.TechniqueIn(words[:min(len(words), claim.Longest)])
	cell := oneCellIn(words)
	meantAsClaim := !request.Seeks() && (request.AsksWhy() || request.Wish == phrase.Unclear)
	l, wish := c.hintLookup(), question{}
	switch {
	case unread == nil && (request.MayClaim() || !claimed.Argument.Empty()):
		l, wish.Claim = c.whyLookup(), &claimed
	case errors.Is(unread, claim.ErrUnclear) && meantAsClaim,
		errors.Is(unread, claim.ErrSupposes) && request.MayClaim(),
		errors.Is(unread, claim.ErrComparison) && request.MayClaim(),
		errors.Is(unread, claim.ErrUnknownTechnique), errors.Is(unread, referee.ErrUnreadable):
		return l, q, false, route.Refusal(explain.In(req.Say).Unread(unread))
	case named != "" && request.Wish != phrase.Rate:
		wish.Technique, wish.All = named, request.AsksForEvery()
		wish.FishSize = claim.FishSizeIn(words)
	case request.AsksIfUnique():
		l = c.rateLookup()
	case request.Wish == phrase.Check || request.Wish == phrase.Rate:
		return l, q, false, nil
	case request.AsksForAllSteps():
		wish.All = true
	case cell != nil && unread != nil:
		wish.Cell = cell
	case request.AsksForCandidates():
		q.Candidates = true
	default:
		return l, q, false, nil
	}
	q, err = c.asking(ctx, q, wish)
	return l, q, true, err
}

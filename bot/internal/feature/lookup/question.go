package lookup

import (
	"context"
	"encoding/json"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// question is what is asked beside a position. It is stored as JSON, and holds none of the player's own words.
type question struct {
	Claim *claim.Claim `json:",omitempty"`
	// Easier asks for the reason by easier techniques, in place of the shortest.
	Easier bool `json:",omitempty"`

	Technique technique.ID  `json:",omitempty"`
	Cell      *variant.Cell `json:",omitempty"`
	All       bool          `json:",omitempty"`
	// Removed is what the hints before this one have removed, and Before leads back to the last of them.
	Removed []variant.Candidate `json:",omitempty"`
	Before  *puzzle.Target      `json:",omitempty"`
}

func (a *question) isPlain() bool {
	return a.Claim == nil && a.Technique == "" && a.Cell == nil && !a.All && a.Before == nil
}

// asking returns a query with a question. Only one that asks something needs the store.
func (c *commands) asking(ctx context.Context, q puzzle.Query, a question) (puzzle.Query, error) {
	q.Question = ""
	if a.isPlain() {
		return q, nil
	}
	data, err := json.Marshal(a)
	if err == nil {
		q.Question, err = c.Puzzles.Store.Keep(ctx, data, c.Puzzles.Now())
	}
	return q, err
}

func (c *commands) questionOf(ctx context.Context, q *asked) (a question, err error) {
	if q.Question == "" {
		return a, nil
	}
	data, err := c.Puzzles.Store.Kept(ctx, q.Question, c.Puzzles.Now())
	switch {
	case errors.Is(err, store.ErrNotFound):
		return a, q.Refuse(locale.Expired)
	case err == nil && json.Unmarshal(data, &a) != nil:
		return a, q.Refuse(locale.Outdated)
	}
	return a, err
}

// heard returns the lookup and the query for a message that asks more exactly than a phrase.Request can tell.
func (c *commands) heard(ctx context.Context, req *route.Call, text string, asked phrase.Request) (l lookup, q puzzle.Query, exact bool, err error) {
	words := phrase.Beside(text)
	if len(words) > claim.Longest {
		return l, q, false, nil
	}
	named, _ := claim.TechniqueIn(words)
	claimed, unread := claim.Parse(words)
	cells := claim.CellsIn(words)
	seeks := asked.Says("hint*", "nudge*", "tip", "tips", "tipp*", "hinweis*", "where", "wo", "stuck", "next", "weiter*", "nachst*")
	asksWhy := asked.Says("why", "warum", "wieso", "weshalb", "how come")
	l, a := c.hintLookup(), question{}
	switch {
	case asked.Wish == phrase.Solve:
		return l, q, false, nil
	case unread == nil && (asksWhy || !seeks && !asked.Says("mistake*", "fehler*", "spoil*")):
		l, a.Claim = c.whyLookup(), &claimed
	case errors.Is(unread, claim.ErrUnclear) && !seeks && (asksWhy || asked.Wish == phrase.Unclear):
		return l, q, false, route.Refusal(explain.In(req.Say).Unread(unread))
	case named != "" && asked.Wish != phrase.Rate:
		a.Technique, a.All = named, asked.Says("all", "every", "alle")
	case asked.Says("minimal", "unique", "eindeutig", "one solution", "without guess*", "ohne raten", "ohne zu raten") && !seeks && !asked.Says("mistake*", "fehler*"):
		l = c.rateLookup()
	case asked.Wish == phrase.Check || asked.Wish == phrase.Rate:
		return l, q, false, nil
	case asked.Wish != phrase.Explain && asked.Says("all", "every", "list", "alle") && asked.Says("step*", "move*", "options", "schritt*", "zuge", "moglich*"):
		a.All = true
	case len(cells) == 1 && unread != nil:
		a.Cell = new(variant.CellOf(cells[0]))
	case asked.Says("candidates", "pencil marks", "kandidaten") && asked.Says("show*", "fill*", "with", "zeig*", "mit", "trag*"):
		q.Candidates = true
	default:
		return l, q, false, nil
	}
	q, err = c.asking(ctx, q, a)
	return l, q, true, err
}

// answerHeard turns to the asker's game for a question that came without a puzzle.
func (c *commands) answerHeard(ctx context.Context, req *route.Call, l lookup, found puzzle.Found, q puzzle.Query) (chat.Reply, error) {
	if found.Empty() && len(req.Message.Attachments) == 0 {
		if reply, inGame, err := c.askInGame(ctx, req, l, q); inGame || err != nil {
			return reply, err
		}
	}
	return c.answerFound(ctx, req, l, found, q)
}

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
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// question is what is asked beside a position. It is stored as JSON, which buttons on old messages
// refer to: never rename a field. It holds none of the player's own words.
type question struct {
	Claim *claim.Claim `json:",omitempty"`

	Technique technique.ID `json:",omitempty"`
	Cell      *grid.Cell   `json:",omitempty"`
	All       bool         `json:",omitempty"`
	// Removed is what the hints before this one have removed, and Before leads back to the last of them.
	Removed []grid.Candidate `json:",omitempty"`
	Before  *puzzle.Target   `json:",omitempty"`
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

func (c *commands) questionOf(ctx context.Context, req *route.Call, q puzzle.Query) (a question, err error) {
	if q.Question == "" {
		return a, nil
	}
	data, err := c.Puzzles.Store.Kept(ctx, q.Question, c.Puzzles.Now())
	switch {
	case errors.Is(err, store.ErrNotFound):
		return a, req.Refuse(locale.Expired)
	case err == nil && json.Unmarshal(data, &a) != nil:
		return a, req.Refuse(locale.Outdated)
	}
	return a, err
}

// askInGame answers about the asker's game in this channel, if they have one. A /solve whose puzzle
// was forgotten must not spoil it. The game's own hint may be private, which an answer to a message cannot be.
func (c *commands) askInGame(ctx context.Context, req *route.Call, l lookup, q puzzle.Query) (reply chat.Reply, found bool, err error) {
	if l.verb == verbHint && q == (puzzle.Query{}) && req.Kind != chat.Posted {
		if reply, found, err := c.HintInGame(ctx, req); found || err != nil {
			return reply, found, err
		}
		return reply, false, c.refuseInRound(ctx, req)
	}
	g, err := c.Puzzles.Store.GameIn(ctx, req.Server, req.Channel, req.User.ID)
	if errors.Is(err, store.ErrNotFound) {
		return reply, false, c.refuseInRound(ctx, req)
	} else if err != nil {
		return reply, false, err
	}
	if l.verb == verbSolve {
		reply, err = c.offerSolution(ctx, req, g.Puzzle.Start())
		return reply, true, err
	}
	p := g.Position()
	if !p.IsClassic() {
		p = variant.Position{Puzzle: p.Puzzle, Entries: p.Entries} // Its marks may be only notes.
	}
	reply, err = c.answerVariant(ctx, req, l, p, q)
	return reply, true, err
}

// offerSolution tells the ways on in an open game. Of its bare board it keeps only the button that solves, in private.
func (c *commands) offerSolution(ctx context.Context, req *route.Call, start variant.Position) (chat.Reply, error) {
	board, err := c.answerVariant(ctx, req, c.boardLookup(), start, puzzle.Query{})
	if err != nil {
		return chat.Reply{}, err
	}
	var buttons []chat.Button
	for _, row := range board.Rows {
		for _, b := range row.Buttons {
			if b.Label == req.Say.Text(locale.SolveButton) || b.Label == req.Say.Text(locale.RevealButton) {
				buttons = append(buttons, b)
			}
		}
	}
	return chat.Reply{Text: req.Say.Text(locale.GameIsOpen), Rows: chat.ButtonRows(buttons...)}, nil
}

// refuseInRound points to a round's own hint, where a night is being played.
func (c *commands) refuseInRound(ctx context.Context, req *route.Call) error {
	now := c.Puzzles.Now()
	n, err := c.Puzzles.Store.NightIn(ctx, req.Server, req.Channel, now)
	if err == nil && n.State == store.NightOn && n.Stage == req.Channel && n.Current().Takes(now) {
		return req.Refuse(locale.FairPlay)
	}
	return nil // The asker is then told to send a puzzle.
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
		a.Cell = &cells[0]
	case asked.Says("candidates", "pencil marks", "kandidaten") && asked.Says("show*", "fill*", "with", "zeig*", "mit", "trag*"):
		q.View = withCandidates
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

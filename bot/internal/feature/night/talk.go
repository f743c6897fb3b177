package night

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

const (
	// afterglow is how long after a round a typed move is still told that it came too late.
	afterglow = time.Minute
	// scrolledOff is the number of typed turns after which the board is posted anew.
	scrolledOff = 15
)

// listen reads messages where a round is played: moves on a shared board, and answers that should have been
// private.
func (c *commands) listen(ctx context.Context, req *route.Call) (chat.Reply, bool, error) {
	text := req.Message.Text
	// Most talk holds no digit, and costs no query. In a thread, a host's key may be a word.
	if req.Server == "" || (req.Parent == "" && !strings.ContainsAny(text, "0123456789")) {
		return chat.Reply{}, false, nil
	}
	n, err := c.Store.NightIn(ctx, req.Server, req.Channel, req.At)
	if err != nil {
		// Without the database, a move in a thread is most likely meant for us.
		if errors.Is(err, store.ErrNotFound) || req.Parent == "" || !game.StartsWithMove(text, variant.ClassicPuzzle(grid.Grid{})) {
			err = nil
		}
		return chat.Reply{}, false, err
	}
	r, begun := roundAt(&n, req.At)
	if begun && !r.Mode.Shared {
		taken, err := c.spoils(ctx, req, &n, r)
		return chat.Reply{}, taken, err
	}
	meant := begun && (game.StartsWithMove(text, r.Puzzle) || (req.Channel == placeOf(&n) && game.MeantAsMove(text, r.Puzzle)))
	if !meant || !r.Takes(req.At.Add(-afterglow)) {
		return chat.Reply{}, false, nil
	}
	// A move gets no reply of its own, which would use up the channel's rate limit: the round's job
	// tells of them together. Only one who may not play is told at once.
	_, err = c.Games.AnswerRound(ctx, req.Actor(), req.Say, n.NightID, r.Number, text)
	return chat.Reply{}, true, err
}

// typedTurns groups the typed moves that came after an act by their message.
func typedTurns(acts []game.Act, after int) (turns [][]game.Act) {
	for _, a := range acts {
		if !a.Typed || a.Sequence <= after {
			continue
		}
		if last := len(turns) - 1; last >= 0 && turns[last][0].Request == a.Request {
			turns[last] = append(turns[last], a)
		} else {
			turns = append(turns, []game.Act{a})
		}
	}
	return turns
}

// tellRefused posts why typed moves did not count, as many as one message holds.
func (s *nightJob) tellRefused(ctx context.Context, v *nightView, r *game.Round) error {
	text, told := "", r.Told
	for _, turn := range typedTurns(v.acts, r.Told) {
		last := turn[len(turn)-1].Sequence
		turn = slices.DeleteFunc(turn, func(a game.Act) bool { return a.Outcome == game.Right })
		if len(turn) == 0 {
			continue
		}
		line := chat.UserID(turn[0].Player).Mention() + " " + game.MovesInWords(s.say, turn) + "\n"
		if chat.Length(text+line) > chat.MaxText {
			break
		}
		text, told = text+line, last
	}
	if text == "" {
		return nil
	}
	if err := s.show(ctx, roundKey(*r, "refused", strconv.Itoa(r.Told)), chat.Reply{Text: strings.TrimSpace(text)}); err != nil {
		return err
	}
	return s.change(ctx, func(tx *store.Store, n *store.Night) error {
		n.Rounds[r.Number-1].Told = told
		return tx.Wake(ctx, store.RoundJob(n.NightID, r.Number), s.c.Now().Add(play.Gather)) // for those that did not fit
	})
}

// followTalk replaces a board with a short note once typed moves have pushed it off the screen,
// so that a new one is posted.
func (s *nightJob) followTalk(ctx context.Context, v *nightView, r *game.Round) error {
	if r.State != game.Live || len(typedTurns(v.acts, r.Anchor)) < scrolledOff {
		return nil
	}
	if err := s.show(ctx, puzzleKey(*r), chat.Reply{Text: s.say.Text(locale.BoardMoved)}); err != nil {
		return err
	}
	r.Anchor = v.acts[len(v.acts)-1].Sequence
	return s.change(ctx, func(_ *store.Store, n *store.Night) error {
		n.Rounds[r.Number-1].Anchor = r.Anchor
		return nil
	})
}

package night

import (
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/show"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// nightStatus shows anyone what is public, and their own place. It is also the way to the puzzle
// when its message has scrolled off, or is gone.
func (c *commands) nightStatus(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, err := c.nightHere(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	v, err := viewNight(ctx, c.Store, req.Say, n, allRounds)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, r := v.announcement(), *n.Current()
	if r.Takes(c.Now()) {
		reply = v.puzzle(r)
	} else if n.State == store.NightOn && r.Number > 1 {
		reply.Text += "\n" + req.Say.NextRound(chat.Countdown(r.DueAt))
	}
	if r.Takes(c.Now()) && n.Rounds[0].Mode.LiveStandings() {
		reply.Text += "\n" + req.Say.RoundEnds(chat.Countdown(r.EndsAt))
	}
	// A sealed round's standings would tell who is right while the others still think.
	scored := slices.DeleteFunc(n.Played(), func(r game.Round) bool { return n.Rounds[0].Mode.Sealed && r.Takes(c.Now()) })
	if len(scored) > 0 && n.State != store.NightCancelled {
		reply.Text += "\n" + bold(req.Say.Text(locale.StandingsTitle)) + "\n" + v.around(v.judge.Night(scored, v.acts), game.Player(req.User.ID))
	}
	if n.Trouble != "" && c.isHost(ctx, req) {
		reply = show.WithNote(reply, req.Say.NightTrouble(string(n.Trouble), n.Channel.Mention()))
	}
	return reply, nil
}

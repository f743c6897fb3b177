package night

import (
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// nightStatus shows anyone what is public, and their own place. It is also the way to the puzzle
// when its message has scrolled off, or is gone.
func (c *commands) nightStatus(ctx context.Context, req *route.Call) (message chat.Reply, err error) {
	n, err := c.nightHere(ctx, req)
	if err != nil {
		return message, err
	}
	v, err := c.viewNight(ctx, c.Store, req.Say, n, allRounds)
	if err != nil {
		return message, err
	}
	var lines []string
	message, r := v.announcement(), *n.Current()
	if r.Takes(c.Now()) {
		message, err = v.puzzle(ctx, r)
	} else if n.State == store.NightOn && r.Number > 1 {
		lines = append(lines, req.Say.NextRound(chat.Countdown(r.DueAt)))
	}
	if err != nil {
		return message, err
	}
	if r.Takes(c.Now()) && r.Mode.LiveStandings() {
		lines = append(lines, req.Say.RoundEnds(chat.Countdown(r.EndsAt)))
		lines = append(lines, v.paidHints(r, game.Player(req.User.ID))...)
	}
	if scored := v.scored(); len(scored) > 0 && n.State != store.NightCancelled {
		standings := v.judge.Night(scored, v.acts)
		lines = append(lines, bold(req.Say.Text(locale.StandingsTitle)), v.teamStandings(standings), v.around(standings, game.Player(req.User.ID)))
	}
	if footer := joinLines(lines...); footer != "" {
		message = reply.WithFooter(message, footer)
	}
	if c.Settings.IsHost(ctx, req.Request) {
		message = reply.WithNote(message, v.forHosts())
	}
	return c.withNextNight(ctx, req, &n, message)
}

// withNextNight puts the channel's next night in the place of one that is over, whose standings stay below it.
func (c *commands) withNextNight(ctx context.Context, req *route.Call, n *store.Night, message chat.Reply) (chat.Reply, error) {
	booked, err := c.Store.BookedNights(ctx, req.Server, req.Channel)
	if err != nil || n.State == store.NightOn || len(booked) == 0 {
		return message, err
	}
	v, err := c.viewNight(ctx, c.Store, req.Say, booked[0], noRound)
	if err != nil {
		return message, err
	}
	next := v.announcement()
	if both := next.Text + "\n" + message.Text; chat.Length(both) <= chat.MaxText {
		next.Text = both
	}
	return next, nil
}

// scored leaves out a sealed round, whose standings would tell who is right while the others still think.
func (v *nightView) scored() []game.Round {
	return slices.DeleteFunc(v.Played(), func(r game.Round) bool { return r.Secret(v.c.Now()) })
}

// forHosts repeats what the host was told by direct message.
func (v *nightView) forHosts() string {
	var lines []string
	if v.Trouble != "" {
		lines = append(lines, v.say.NightTrouble(string(v.Trouble), v.Channel.Mention()))
	}
	for _, r := range v.Played() {
		for _, s := range v.judge.Round(r, v.acts) {
			if s.Knew == game.Helped {
				lines = append(lines, v.say.PlayerWasHelped(chat.UserID(s.Player).Mention(), r.Number, placeOf(&v.Night).Mention()))
			}
		}
	}
	return joinLines(lines...)
}

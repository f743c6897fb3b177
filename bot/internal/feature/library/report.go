package library

import (
	"context"
	"errors"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
)

// test is how one tester did. It has no game if there was no board, or if the game has expired.
type test struct {
	store.EntryInsider
	game   store.Game
	stall  game.Stall
	solved bool
}

func (c *commands) testOf(ctx context.Context, v *view, in store.EntryInsider) (t test, err error) {
	t.EntryInsider = in
	t.game, err = c.Store.Game(ctx, v.Server, in.Game)
	if errors.Is(err, store.ErrNotFound) {
		solves, err := c.Store.Solves(ctx, v.EntryID)
		t.solved = slices.ContainsFunc(solves, func(s store.Solve) bool { return s.User == in.User })
		return t, err
	} else if err != nil {
		return t, err
	}
	times, err := c.Store.TurnTimes(ctx, t.game)
	t.stall, t.solved = t.game.LongestStall(t.game.Started, times), t.game.Over()
	return t, err
}

func (t test) line(v *view, number int) string {
	say := v.req.Say
	parts := []string{say.TestOutcome(number, t.User.Mention(), t.solved, t.game.Took(), t.game.Hints())}
	if t.stall.Length > 0 {
		parts = append(parts, say.LongestStall(t.stall.Length))
	}
	if t.Version != v.Version {
		parts = append(parts, say.Text(locale.EarlierDraft))
	}
	return reply.Joined(" · ", append(parts, voteOf(say, t.EntryInsider))...)
}

// showTests is the setter's list of testers.
func (c *commands) showTests(ctx context.Context, v *view) (chat.Reply, error) {
	const commentsInAll = 500
	say, testers := v.req.Say, v.testers()
	lines := []string{say.TestsHeading(titleOf(say, v.Card))}
	for i, in := range testers[:min(len(testers), mostTesters)] {
		t, err := c.testOf(ctx, v, in)
		if err != nil {
			return chat.Reply{}, err
		}
		lines = append(lines, t.line(v, i+1), commentOf(in, commentsInAll/len(testers)+1))
	}
	return chat.Reply{Text: chat.Clip(joinLines(lines...), chat.MaxText), Rows: v.testControls()}, nil
}

func (v *view) testControls() []chat.Row {
	say, testers := v.req.Say, v.testers()
	pick := &chat.Select{ID: controlID(v.Number, actTester), Placeholder: say.Text(locale.PickTester)}
	for i, in := range testers[:min(len(testers), chat.MaxChoices)] {
		pick.Choices = append(pick.Choices, chat.Choice{Label: say.TesterName(i + 1), Value: string(in.User)})
	}
	return append([]chat.Row{{Select: pick}}, chat.ButtonRows(reply.EntryButton(say, v.Number))...)
}

// showTester has one tester's whole comment, and the position at which they stalled longest.
func (c *commands) showTester(ctx context.Context, v *view) (chat.Reply, error) {
	say, testers := v.req.Say, v.testers()
	chosen := chat.UserID(route.Args(v.req.Chosen).At(0))
	i := slices.IndexFunc(testers, func(in store.EntryInsider) bool { return in.User == chosen })
	if i < 0 {
		return c.showTests(ctx, v)
	}
	t, err := c.testOf(ctx, v, testers[i])
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Reply{Text: joinLines(t.line(v, i+1), commentOf(t.EntryInsider, mostComment))}
	if t.stall.Length > 0 {
		message = reply.Illustrated(ctx, c.Lanes, say, coach.Stage{
			Words: joinLines(message.Text, say.StallShown(t.stall.Next)),
			Scene: coach.Marked(t.stall.Position, scene.Focus, t.stall.Next),
		})
	}
	message.Rows = v.testControls()
	return message, nil
}

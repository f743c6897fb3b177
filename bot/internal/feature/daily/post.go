package daily

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// runDaily does whatever is missing of today's daily: dealing it, and posting it.
func (c *commands) runDaily(ctx context.Context, job schedule.Job, send chat.Sender) (time.Time, error) {
	plan, err := c.Store.DailyPlan(ctx, job.Server)
	if err != nil || !plan.Active {
		return time.Time{}, err
	}
	settings, err := c.Store.Settings(ctx, job.Server)
	if err != nil || !settings.Removed.IsZero() {
		return time.Time{}, err
	}
	next, err := c.advanceDaily(ctx, plan)
	if err == nil {
		err = c.Store.WakeRoles(ctx, job.Server, c.Now())
	}
	if err != nil {
		return time.Time{}, err
	}
	return next, c.postDaily(ctx, send, locale.For(cmp.Or(settings.Language, plan.Language)), plan)
}

// advanceDaily deals the daily that is due, if one is, and returns when the next is. A daily is
// live until then.
func (c *commands) advanceDaily(ctx context.Context, plan store.DailyPlan) (next time.Time, err error) {
	now := c.Now()
	last, _, err := c.Store.LatestDailies(ctx, plan.Server)
	if err != nil {
		return next, err
	}
	day, due := plan.Next(last.Day, now)
	if closes := game.Later(due, now); last.Live(now) && !last.Closes.Equal(closes) {
		last.Closes = closes
		err = c.Store.SaveDaily(ctx, last)
	}
	if err != nil || due.After(now) {
		return due, err
	}
	today := store.Daily{Server: plan.Server, Day: day, Number: last.Number + 1, Difficulty: plan.Kind.Grade(plan.Difficulty)}
	_, today.Closes = plan.Next(day, now)
	if drawn, err := c.drawDaily(ctx, today); drawn || err != nil {
		return today.Closes, err
	}
	today.Puzzle, err = c.dealDaily(ctx, today, plan.Kind)
	if err != nil {
		return next, err
	}
	return today.Closes, c.Store.SaveDaily(ctx, today)
}

// dealDaily generates one classic for each day and difficulty, however many servers there are. Any
// other kind cannot be shuffled, so each server gets its own.
func (c *commands) dealDaily(ctx context.Context, d store.Daily, kind game.Kind) (*variant.Puzzle, error) {
	fromStock := func(deal func() (grid.Grid, error)) (grid.Grid, error) {
		stock, err, _ := c.stocking.Do(string(d.Day)+string(d.Difficulty), func() (any, error) {
			return c.Store.Stock(ctx, d.Day, d.Difficulty, deal)
		})
		return game.Shuffled(stock.(grid.Grid), string(d.Server)+string(d.Day)), err
	}
	return c.Games.Deal(ctx, play.Order{Kind: kind, Difficulty: d.Difficulty, Reuse: fromStock})
}

// postDaily posts the live daily, or brings its post up to date. If it cannot, /daily still has the puzzle,
// whoever set it up is told once, and the next day's is tried again.
func (c *commands) postDaily(ctx context.Context, send chat.Sender, say locale.Voice, plan store.DailyPlan) error {
	daily, before, err := c.Store.LatestDailies(ctx, plan.Server)
	if err != nil || !daily.Live(c.Now()) {
		return err
	}
	post, err := c.dailyPost(ctx, say, daily, before)
	if err != nil {
		return err
	}
	if plan.Ping != "" {
		post.Text, post.Pings.Roles = chat.Clip(plan.Ping.Mention()+" "+post.Text, chat.MaxText), []chat.RoleID{plan.Ping}
	}
	key := string(plan.Channel) + ":" + string(daily.Day)
	if daily.Posted {
		return c.updatePost(ctx, send, plan, "daily:"+key, post)
	}
	_, failure := send.Post(ctx, plan.Channel, "daily:"+key, post)
	if failure != nil && !chat.Lasting(failure) {
		return failure
	}
	if failure != nil && !plan.Blocked && plan.Owner != "" {
		direct, err := send.DirectChannel(ctx, plan.Owner)
		if err == nil {
			_, err = send.Post(ctx, direct, "daily-blocked:"+key, chat.Reply{Text: say.DailyBlocked(plan.Channel.Mention())})
		}
		// Someone who takes no direct messages finds it in /settings show.
		if err != nil && !chat.Lasting(err) {
			return err
		}
	}
	return cmp.Or(c.Store.NoteDailyPost(ctx, daily, failure == nil), failure)
}

// updatePost passes over a post that is gone, or is in the channel of an earlier plan.
func (c *commands) updatePost(ctx context.Context, send chat.Sender, plan store.DailyPlan, key string, post chat.Reply) error {
	id, err := c.Store.PostedMessage(ctx, plan.Server, plan.Channel, key)
	if err == nil {
		err = send.Edit(ctx, plan.Channel, id, post)
	}
	if errors.Is(err, store.ErrNotFound) || chat.Lasting(err) {
		return nil
	}
	return err
}

// dailyPost announces a daily without showing it, and lists who has solved it and the one before.
func (c *commands) dailyPost(ctx context.Context, say locale.Voice, daily, before store.Daily) (chat.Reply, error) {
	card, err := c.Store.Card(ctx, daily.EntryID())
	if err != nil {
		return chat.Reply{}, err
	}
	announced := say.DailyAnnounced(daily.Number, daily.Day.Date(), kindOf(say, daily), chat.LocalTime(daily.Closes))
	lines := []string{reply.Joined("\n", announced, credit(say, card), reply.Targets(say, daily.Targets))}
	today, solvers, err := c.dailyResults(ctx, say, daily)
	if err != nil {
		return chat.Reply{}, err
	} else if solvers > 0 {
		lines = append(append(lines, "", say.SolversToday(solvers)), today...)
	}
	if before.Number > 0 {
		earlier, solvers, err := c.dailyResults(ctx, say, before)
		if err != nil {
			return chat.Reply{}, err
		}
		lines = append(append(lines, "", say.DailySolvers(before.Day.Date(), solvers)), earlier...)
	}
	return chat.Reply{Text: chat.Clip(strings.Join(lines, "\n"), chat.MaxText), Rows: chat.ButtonRows(
		chat.Button{Label: say.Text(locale.DailyRevealButton), ID: verbDailyReveal.ID(string(daily.Day)), Style: chat.Primary},
		chat.Button{Label: say.Text(locale.DailyAnswerButton), ID: verbDailyForm.ID(string(daily.Day))},
		reply.LeaderboardButton(say),
	)}, nil
}

// dailyResults returns a line for each of the quickest, and counts all solvers.
func (c *commands) dailyResults(ctx context.Context, say locale.Voice, daily store.Daily) (lines []string, solvers int, err error) {
	results, err := c.Store.Results(ctx, daily.Server, store.DailyResult, string(daily.Day))
	if err != nil {
		return nil, 0, err
	}
	timeOf := func(r store.Result) time.Duration { return game.DailyTime(r.Took, r.Hints).Truncate(time.Second) }
	slices.SortStableFunc(results, func(a, b store.Result) int { return cmp.Compare(timeOf(a), timeOf(b)) })
	rank := 1
	for i, r := range results[:min(len(results), reply.LeaderboardLines)] {
		if i > 0 && timeOf(r) != timeOf(results[i-1]) {
			rank = i + 1
		}
		streak, err := c.Store.Streak(ctx, daily.Server, r.User, c.Now())
		if err != nil {
			return nil, 0, err
		}
		line := say.DailyLine(rank, r.User.Mention(), timeOf(r), r.Hints, streak.Current)
		lines = append(lines, reply.Joined(" ", line, daily.Targets.Badge(timeOf(r))))
	}
	return lines, len(results), nil
}

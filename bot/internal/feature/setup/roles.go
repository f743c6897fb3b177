package setup

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

const (
	usualStreak, longestStreak = 7, 365
	// rolesEvery is how soon the roles follow what wakes no job, such as the end of a quarter.
	rolesEvery = time.Hour
)

func rolesCommand() chat.Command {
	about := locale.Translations
	return chat.Command{Name: "roles", Description: about(locale.AboutSettingsRoles), Options: []chat.Option{
		{Name: "streak", Description: about(locale.AboutStreakRole), Type: chat.RoleOption},
		{Name: "days", Description: about(locale.AboutStreakDays), Type: chat.NumberOption, Min: 1, Max: longestStreak},
		{Name: "winner", Description: about(locale.AboutWinnerRole), Type: chat.RoleOption},
		{Name: "off", Description: about(locale.AboutRolesOff), Type: chat.FlagOption},
	}}
}

func (c *commands) setRoles(ctx context.Context, req *route.Call) error {
	r, err := c.Store.Rewards(ctx, req.Server)
	if err != nil {
		return err
	}
	if req.Flag("off") {
		r = store.Rewards{}
	}
	r.Streak = cmp.Or(chat.RoleID(req.Options["streak"]), r.Streak)
	r.Winner = cmp.Or(chat.RoleID(req.Options["winner"]), r.Winner)
	days, _ := req.Number("days")
	r.StreakLength = min(cmp.Or(max(days, 0), r.StreakLength, usualStreak), longestStreak)
	// A role that stays is checked too, as other days hand it to other people.
	for _, role := range []chat.RoleID{r.Streak, r.Winner} {
		if err := c.checkRole(ctx, req, role); err != nil {
			return err
		}
	}
	return c.Store.SetRewards(ctx, req.Server, r, c.Now())
}

func (c *commands) checkRole(ctx context.Context, req *route.Call, role chat.RoleID) error {
	if role == "" {
		return nil
	}
	switch facts, err := c.roleFacts(ctx, req.Server, role); {
	case err != nil:
		return err
	case !facts.Plain:
		return route.Refusal(req.Say.RoleGrants(role.Mention()))
	case !facts.ManagedBy(req.User):
		return route.Refusal(req.Say.RoleNotYours(role.Mention()))
	case !facts.BotMayGive:
		return route.Refusal(req.Say.RoleNotMine(role.Mention()))
	}
	return nil
}

// roleFacts counts the right to host among the permissions.
func (c *commands) roleFacts(ctx context.Context, server chat.ServerID, role chat.RoleID) (chat.RoleFacts, error) {
	settings, err := c.Store.Settings(ctx, server)
	if err != nil {
		return chat.RoleFacts{}, err
	}
	facts, err := c.Roles.Role(ctx, server, role)
	facts.Plain = facts.Plain && role != settings.HostRole
	return facts, err
}

// describeRoles also says which of them the bot has stopped giving.
func (c *commands) describeRoles(ctx context.Context, req *route.Call) (lines []string, err error) {
	r, err := c.Store.Rewards(ctx, req.Server)
	if r.Streak != "" {
		lines = append(lines, req.Say.StreakRoleSetting(r.Streak.Mention(), r.StreakLength))
	}
	if r.Winner != "" {
		lines = append(lines, req.Say.WinnerRoleSetting(r.Winner.Mention()))
	}
	for _, role := range slices.Compact([]chat.RoleID{r.Streak, r.Winner}) {
		if role == "" {
			continue
		}
		if facts, err := c.roleFacts(ctx, req.Server, role); err == nil && (!facts.Plain || !facts.BotMayGive) {
			lines = append(lines, req.Say.RolePaused(role.Mention()))
		}
	}
	return lines, err
}

// giveRoles makes a server's roles match its results.
func (c *commands) giveRoles(ctx context.Context, job schedule.Job, _ chat.Sender) (next time.Time, err error) {
	r, err := c.Store.Rewards(ctx, job.Server)
	if err != nil {
		return next, err
	}
	if r.Streak+r.Winner != "" {
		next = c.Now().Add(rolesEvery)
	}
	if away, err := c.Store.RemovedBy(ctx, job.Server, c.Now()); away || err != nil {
		return next, err
	}
	held, err := c.Store.Holders(ctx, job.Server)
	if err != nil {
		return next, err
	}
	earned, err := c.earners(ctx, job.Server, r)
	if err != nil {
		return next, err
	}
	if err := c.change(ctx, job.Server, without(held, earned), false); err != nil {
		return next, err
	}
	return next, c.change(ctx, job.Server, without(earned, held), true)
}

func without(holders, others []store.Holder) []store.Holder {
	return slices.DeleteFunc(slices.Clone(holders), func(h store.Holder) bool { return slices.Contains(others, h) })
}

// change looks at each role anew, since it may have been given permissions after it was chosen.
func (c *commands) change(ctx context.Context, server chat.ServerID, holders []store.Holder, give bool) (err error) {
	var facts chat.RoleFacts
	for i, h := range holders {
		if i == 0 || h.Role != holders[i-1].Role {
			if facts, err = c.roleFacts(ctx, server, h.Role); err != nil {
				return err
			}
		}
		if !facts.BotMayGive || (give && !facts.Plain) {
			continue
		}
		if err := c.Roles.SetRole(ctx, server, h.User, h.Role, give); err != nil {
			return err
		}
		if err := c.Store.NoteHolder(ctx, server, h, give); err != nil {
			return err
		}
	}
	return nil
}

func (c *commands) earners(
	ctx context.Context, server chat.ServerID, r store.Rewards,
) (earned []store.Holder, err error) {
	var regulars []chat.UserID
	if r.Streak != "" {
		regulars, err = c.Store.Regulars(ctx, server, r.StreakLength)
	}
	for _, user := range regulars {
		streak, err := c.Store.Streak(ctx, server, user, c.Now())
		if err != nil {
			return nil, err
		}
		if streak.Current >= r.StreakLength {
			earned = append(earned, store.Holder{Role: r.Streak, User: user})
		}
	}
	if err != nil || r.Winner == "" {
		return earned, err
	}
	table, err := c.lastSeason(ctx, server)
	for _, line := range table {
		winner := store.Holder{Role: r.Winner, User: line.User}
		if line.Rank == 1 && !slices.Contains(earned, winner) {
			earned = append(earned, winner)
		}
	}
	return earned, err
}

// lastSeason returns the table of the season before this one, if there was one.
func (c *commands) lastSeason(ctx context.Context, server chat.ServerID) ([]store.Standing, error) {
	plan, err := c.Store.DailyPlan(ctx, server)
	if err != nil {
		return nil, err
	}
	seasons, err := c.Store.Seasons(ctx, server, c.Now().In(plan.Zone))
	if err != nil || len(seasons) < 2 {
		return nil, err
	}
	table, _, err := c.Store.Leaderboard(ctx, store.Table{Server: server, Span: seasons[1]}, 1, math.MaxInt32, "")
	return table, err
}

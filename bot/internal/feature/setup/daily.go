package setup

import (
	"cmp"
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver"
)

const defaultDailyTime calendar.TimeOfDay = 8 * 60

func dailySettingsCommand() chat.Command {
	channel := channelOption()
	channel.ForPosts = true
	return chat.Command{Name: "daily", Description: locale.Translations(locale.AboutSettingsDaily), Options: []chat.Option{
		channel,
		{Name: "time", Description: locale.Translations(locale.AboutTimeOption)},
		reply.ZoneOption(locale.AboutZoneOption),
		reply.DifficultyOption(),
		reply.VariantOption(),
		reply.SizeOption(),
		{Name: "off", Description: locale.Translations(locale.AboutOffOption), Type: chat.FlagOption},
		{Name: "ping", Description: locale.Translations(locale.AboutDailyPing), Type: chat.RoleOption},
		{Name: "quiet", Description: locale.Translations(locale.AboutDailyQuiet), Type: chat.FlagOption},
	}}
}

func (c *commands) setDaily(ctx context.Context, req *route.Call) error {
	return c.Store.InTx(ctx, func(tx *store.Store) error {
		plan, err := tx.DailyPlan(ctx, req.Server)
		if err == nil {
			err = revisePlan(req, &plan)
		}
		if err == nil {
			err = tx.SetDailyPlan(ctx, plan)
		}
		if err != nil {
			return err
		}
		return tx.Wake(ctx, store.DailyJob(req.Server), c.Now())
	})
}

// revisePlan changes what the request names, and leaves the rest as it was.
func revisePlan(req *route.Call, plan *store.DailyPlan) (err error) {
	if plan.Channel == "" {
		plan.Channel, plan.Time, plan.Difficulty = req.Channel, defaultDailyTime, solver.Medium
	}
	plan.Channel = cmp.Or(chat.ChannelID(req.Options["channel"]), plan.Channel)
	plan.Difficulty = cmp.Or(solver.Difficulty(req.Options["difficulty"]), plan.Difficulty)
	plan.Owner, plan.Language, plan.Active = req.User.ID, cmp.Or(req.ServerLocale, req.Locale), !req.Flag("off")
	if text := req.Options["time"]; text != "" {
		var ok bool
		plan.Time, ok = phrase.ParseTimeOfDay(text)
		if !ok {
			return req.Refuse(locale.NotATimeOfDay)
		}
	}
	plan.Kind, err = reply.ChosenKind(req, plan.Kind, req.Options["variant"], req.Options["size"])
	if err != nil {
		return err
	}
	plan.Zone, err = reply.ChosenZone(req, plan.Zone)
	if err != nil {
		return err
	}
	ping, err := reply.ChosenPing(req, "ping", plan.Channel)
	if err != nil {
		return err
	}
	if ping != "" || req.Flag("quiet") {
		plan.Ping = ping
	}
	switch {
	case !plan.Active || !req.CannotPostIn(plan.Channel):
		return nil
	case plan.Channel == req.Channel:
		return req.Refuse(locale.CannotPost)
	}
	return req.Refuse(locale.CannotPostThere)
}

func (c *commands) describeDaily(ctx context.Context, req *route.Call) (string, error) {
	plan, err := c.Store.DailyPlan(ctx, req.Server)
	if err != nil || !plan.Active {
		return req.Say.Text(locale.DailyOff), err
	}
	last, _, err := c.Store.LatestDailies(ctx, req.Server)
	dealt := reply.Dealt(req.Say, plan.Kind, plan.Kind.Grade(plan.Difficulty))
	text := req.Say.DailySetting(plan.Channel.Mention(), plan.Time.String(), plan.Zone.String(), dealt) +
		" " + reply.NextDaily(req, plan, last)
	if plan.Ping != "" {
		text += " " + req.Say.NightPings(plan.Ping.Mention())
	}
	if plan.Blocked {
		text += "\n" + req.Say.DailyBlocked(plan.Channel.Mention())
	}
	return text, err
}

package setup

import (
	"cmp"
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// The steps of the tour that takes a moderator through the first settings.
const (
	verbTour        route.Verb = "tour"
	verbTourChannel route.Verb = "tour-channel" // the channel, unless that is the choice
	verbTourDaily   route.Verb = "tour-daily"   // the channel, and a dailyChoice
	verbTourPosted  route.Verb = "tour-posted"  // a store.PostedMode
)

// The answers to whether there is to be a daily.
const (
	dailyNow     = "yes"
	dailyAtOther = "time"
	dailyNot     = "no"
)

var postedModes = []store.PostedMode{store.PostedSpoiler, store.PostedOpen, store.PostedBoard, store.PostedNothing}

func (c *commands) tour() map[route.Verb]route.Route {
	step := func(run route.Handler) route.Route {
		return route.Route{Deliver: route.InPlaceIfPrivate, Run: managersOnly(run)}
	}
	last := c.changeSettings(c.takePosted)
	return map[route.Verb]route.Route{
		verbTour: step(askChannel), verbTourChannel: step(c.askDaily), verbTourDaily: step(c.takeDaily),
		verbTourPosted: step(func(ctx context.Context, req *route.Call) (chat.Reply, error) {
			settings, err := last.Run(ctx, req)
			return reply.WithNote(settings, req.Say.Text(locale.TourDone)), err
		}),
	}
}

func askChannel(_ context.Context, req *route.Call) (chat.Reply, error) {
	say := req.Say
	here := chat.Button{Label: say.Text(locale.ThisChannelButton), ID: verbTourChannel.ID(string(req.Channel))}
	here.Style = chat.Primary
	other := &chat.Select{ID: verbTourChannel.ID(), Placeholder: say.Text(locale.PickChannel), OfChannels: true}
	rows := append(chat.ButtonRows(here), chat.Row{Select: other})
	return chat.Reply{Text: say.Text(locale.TourChannel), Rows: rows}, nil
}

func (c *commands) askDaily(ctx context.Context, req *route.Call) (chat.Reply, error) {
	say, channel := req.Say, chat.ChannelID(cmp.Or(req.Args.At(0), route.Args(req.Chosen).At(0)))
	if req.CannotPostIn(channel) {
		return chat.Reply{}, req.Refuse(locale.CannotPostThere)
	}
	plan, err := c.Store.DailyPlan(ctx, req.Server)
	if plan.Channel == "" {
		plan.Time = defaultDailyTime
	}
	button := func(label, choice string) chat.Button {
		return chat.Button{Label: label, ID: verbTourDaily.ID(string(channel), choice)}
	}
	yes := button(say.DailyAtButton(plan.Time.String(), plan.Zone.String()), dailyNow)
	yes.Style = chat.Primary
	return chat.Reply{Text: say.TourDaily(channel.Mention()), Rows: chat.ButtonRows(
		yes, button(say.Text(locale.OtherTimeButton), dailyAtOther), button(say.Text(locale.NoDailyButton), dailyNot),
	)}, err
}

func (c *commands) takeDaily(ctx context.Context, req *route.Call) (chat.Reply, error) {
	say, choice := req.Say, req.Args.At(1)
	if choice == dailyAtOther && req.Kind == chat.Press {
		return chat.Reply{Form: &chat.Form{ID: req.Name, Title: say.Text(locale.OtherTimeButton), Fields: []chat.Field{
			{Name: "time", Label: say.Text(locale.TourTimeField), Placeholder: "18:30"},
			{Name: "zone", Label: say.Text(locale.TourZoneField), Placeholder: "Berlin", Optional: true},
		}}}, nil
	}
	asCommand := *req
	asCommand.Options = map[string]string{
		"channel": req.Args.At(0), "time": req.Options["time"], "zone": req.Options["zone"],
	}
	if choice == dailyNot {
		asCommand.Options["off"] = "true"
	}
	if err := c.setDaily(ctx, &asCommand); err != nil {
		return chat.Reply{}, err
	}
	var rows []chat.Row
	for _, mode := range postedModes {
		label := say.Text(locale.SettingChoice(string(mode)))
		rows = append(rows, chat.ButtonRows(chat.Button{Label: label, ID: verbTourPosted.ID(string(mode))})...)
	}
	return chat.Reply{Text: say.Text(locale.TourPosted), Rows: rows}, nil
}

func (c *commands) takePosted(ctx context.Context, req *route.Call) error {
	mode := store.PostedMode(req.Args.At(0))
	if !slices.Contains(postedModes, mode) {
		return req.Refuse(locale.Outdated)
	}
	return c.Store.SetChannel(ctx, req.Server, "", store.ChannelSettings{Posted: mode})
}

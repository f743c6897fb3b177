package standings

import (
	"context"
	"math"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

const (
	verbStartSeason  route.Verb = "season-start"  // the name
	verbExportSeason route.Verb = "season-export" // the season is the choice
	maxSeasonName               = 50
)

func seasonCommand() chat.Command {
	about := locale.Translations
	user := chat.Option{Name: "user", Description: about(locale.AboutNightUser), Type: chat.UserOption, Required: true}
	return chat.Command{Name: "season", Description: about(locale.AboutSeason), Reach: chat.InServers, ForManagers: true, Subcommands: []chat.Command{
		{Name: "start", Description: about(locale.AboutSeasonStart), Options: []chat.Option{{Name: "name", Description: about(locale.AboutSeasonName), Required: true}}},
		{Name: "export", Description: about(locale.AboutSeasonExport)},
		{Name: "strike", Description: about(locale.AboutSeasonStrike), Options: []chat.Option{user}},
		{Name: "adjust", Description: about(locale.AboutSeasonAdjust), Options: []chat.Option{user}},
		{Name: "log", Description: about(locale.AboutSeasonLog)},
	}}
}

// forModerators checks the right itself, since a server can offer the command to anyone.
func forModerators(run route.Handler) route.Route {
	return route.Route{Deliver: route.InPlaceIfPrivate, Run: func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		if req.Server == "" || req.Visiting || !req.User.ManagesServer {
			return chat.Reply{}, req.Refuse(locale.ModeratorsOnly)
		}
		return run(ctx, req)
	}}
}

// startSeason asks first. The name is in the button's id, where its colons part it into arguments.
func (c *commands) startSeason(ctx context.Context, req *route.Call) (chat.Reply, error) {
	typed := req.Options["name"] + strings.Join(req.Args, ":")
	name := strings.Join(strings.Fields(strings.ReplaceAll(typed, "\x00", "")), " ")
	if name == "" || chat.Length(name) > maxSeasonName {
		return chat.Reply{}, route.Refusal(req.Say.TextTooLong("name", maxSeasonName))
	}
	if req.Kind == chat.Slash {
		return chat.Reply{Text: req.Say.ReallyStartSeason(chat.Escape(name)), Rows: chat.ButtonRows(
			chat.Button{Label: req.Say.Text(locale.StartSeasonButton), ID: verbStartSeason.ID(name), Style: chat.Danger},
		)}, nil
	}
	if err := c.Store.StartSeason(ctx, req.Server, name, req.At); err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Text: req.Say.SeasonStarted(chat.Escape(name))}, c.Store.WakeRoles(ctx, req.Server, req.At)
}

// exportSeason has a row for each player with points.
func (c *commands) exportSeason(ctx context.Context, req *route.Call) (chat.Reply, error) {
	seasons, now, err := c.seasons(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	season := seasonNamed(seasons, route.Args(req.Chosen).At(0))
	names, err := c.Store.PlayerNames(ctx, req.Server)
	if err != nil {
		return chat.Reply{}, err
	}
	all, _, err := c.Store.Leaderboard(ctx, store.Table{Server: req.Server, Span: season}, 1, math.MaxInt32, "")
	if err != nil {
		return chat.Reply{}, err
	}
	nights, _, err := c.Store.Leaderboard(ctx, store.Table{Server: req.Server, Span: season, Kind: store.NightResult}, 1, math.MaxInt32, "")
	fromNights := map[chat.UserID]int{}
	for _, s := range nights {
		fromNights[s.User] = s.Points
	}
	rows := [][]string{{"rank", "user_id", "name", "points", "night_points", "daily_points", "user"}}
	for _, s := range all {
		rows = append(rows, []string{
			strconv.Itoa(s.Rank), string(s.User), reply.SpreadsheetText(names[s.User]),
			strconv.Itoa(s.Points), strconv.Itoa(fromNights[s.User]), strconv.Itoa(s.Points - fromNights[s.User]), s.User.Mention(),
		})
	}
	message := chat.Reply{
		Text: req.Say.SeasonExport(chat.Escape(seasonName(req.Say, season, now.Location()))), Fallback: req.Say.Text(locale.CannotAttach),
		Files: []chat.File{reply.Spreadsheet("season-"+season.From.In(now.Location()).Format(time.DateOnly)+".csv", rows)},
	}
	if len(seasons) > 1 {
		message.Rows = []chat.Row{seasonSelect(req.Say, verbExportSeason.ID(), seasons, season, now.Location())}
	}
	return message, err
}

package standings

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// both stands for nights and dailies together, where a kind of result is chosen.
const both store.ResultKind = "both"

var (
	periods = []game.Period{game.Week, game.Season, game.AllTime}
	kinds   = []store.ResultKind{both, store.NightResult, store.DailyResult}
)

// page is one page of a leaderboard.
type page struct {
	period game.Period
	kind   store.ResultKind
	number int
	// season is the start of a past one, as seasonID writes it.
	season string
}

func seasonID(s game.Span) string { return strconv.FormatInt(s.From.UnixMilli(), 36) }

// id takes a tag that tells apart two controls with one destination.
func (p page) id(tag string) string {
	return reply.VerbLeaderboard.ID(string(p.period), string(p.kind), strconv.Itoa(p.number), p.season, tag)
}

func askedPage(req *route.Call) (p page, ok bool) {
	p.period = game.Period(cmp.Or(req.Args.At(0), req.Options["period"], string(game.Week)))
	p.kind = store.ResultKind(cmp.Or(req.Args.At(1), req.Options["from"], string(both)))
	p.number, _ = strconv.Atoi(req.Args.At(2))
	p.season = cmp.Or(route.Args(req.Chosen).At(0), req.Args.At(3))
	return p, req.Server != "" && slices.Contains(periods, p.period) && slices.Contains(kinds, p.kind) && p.number >= 0 && p.number < 1<<20
}

// seasons returns the server's, and the time in its zone.
func (c *commands) seasons(ctx context.Context, req *route.Call) (_ []game.Span, now time.Time, err error) {
	plan, err := c.Store.DailyPlan(ctx, req.Server)
	if err != nil {
		return nil, now, err
	}
	now = req.At.In(plan.Zone)
	seasons, err := c.Store.Seasons(ctx, req.Server, now)
	return seasons, now, err
}

// seasonNamed returns the current one for an id that it does not know.
func seasonNamed(seasons []game.Span, id string) game.Span {
	return seasons[max(0, slices.IndexFunc(seasons, func(s game.Span) bool { return seasonID(s) == id }))]
}

// seasonName is plain text, which may be a moderator's.
func seasonName(say locale.Voice, s game.Span, zone *time.Location) string {
	return cmp.Or(s.Name, say.Quarter(s.From.In(zone)))
}

func (c *commands) leaderboard(ctx context.Context, req *route.Call) (chat.Reply, error) {
	p, ok := askedPage(req)
	if !ok {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	seasons, now, err := c.seasons(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	table := store.Table{Server: req.Server, Span: game.Span{From: p.period.Start(now)}}
	name := req.Say.Text(locale.PeriodName(string(p.period)))
	if p.period == game.Season {
		table.Span = seasonNamed(seasons, p.season)
		if table.Name != "" || !table.Until.IsZero() {
			name = chat.Escape(seasonName(req.Say, table.Span, now.Location()))
		}
	}
	if p.kind != both {
		table.Kind, name = p.kind, req.Say.Text(locale.ResultsName(string(p.kind)))+" · "+name
	}
	first := p.number*reply.LeaderboardLines + 1
	standings, players, err := c.Store.Leaderboard(ctx, table, first, first+reply.LeaderboardLines-1, req.User.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	lines := []string{req.Say.LeaderboardTitle(name, table.From.In(now.Location()))}
	for i, s := range standings {
		if i > 0 && s.Line != standings[i-1].Line+1 {
			lines = append(lines, "⋮")
		}
		lines = append(lines, req.Say.LeaderboardLine(s.Rank, s.User.Mention(), s.Points))
	}
	if len(standings) == 0 {
		lines = append(lines, req.Say.Text(locale.NoPointsYet))
	}
	rows := p.controls(req.Say, players)
	if p.period == game.Season && len(seasons) > 1 {
		rows = append(rows, seasonSelect(req.Say, page{period: p.period, kind: p.kind}.id("s"), seasons, table.Span, now.Location()))
	}
	return chat.Reply{Text: strings.Join(lines, "\n"), Rows: rows}, nil
}

func (p page) controls(say locale.Voice, players int) []chat.Row {
	rows := make([]chat.Row, 2)
	for _, period := range periods {
		label := say.Text(locale.PeriodName(string(period)))
		rows[0].Buttons = append(rows[0].Buttons, chat.Button{Label: label, ID: page{period: period, kind: p.kind}.id("p"), Disabled: period == p.period})
	}
	for _, kind := range kinds {
		label := say.Text(locale.ResultsName(string(kind)))
		rows[1].Buttons = append(rows[1].Buttons, chat.Button{Label: label, ID: page{p.period, kind, 0, p.season}.id("k"), Disabled: kind == p.kind})
	}
	pages := (players + reply.LeaderboardLines - 1) / reply.LeaderboardLines
	if pages <= 1 && p.number == 0 {
		return rows
	}
	turn := func(label string, to int, tag string) chat.Button {
		return chat.Button{Label: label, ID: page{p.period, p.kind, to, p.season}.id(tag), Disabled: to < 0 || to == p.number || (to > p.number && to >= pages)}
	}
	return append(rows, chat.Row{Buttons: []chat.Button{
		turn("◀", p.number-1, "<"), turn(strconv.Itoa(p.number+1)+" / "+strconv.Itoa(max(pages, p.number+1)), p.number, "="), turn("▶", p.number+1, ">"),
	}})
}

func seasonSelect(say locale.Voice, id string, seasons []game.Span, shown game.Span, zone *time.Location) chat.Row {
	menu := &chat.Select{ID: id, Placeholder: say.Text(locale.PickSeason)}
	// With more than a select holds, picking the oldest brings those before it into view.
	first := max(0, min(slices.Index(seasons, shown)-chat.MaxChoices/2, len(seasons)-chat.MaxChoices))
	for _, s := range seasons[first:min(len(seasons), first+chat.MaxChoices)] {
		menu.Choices = append(menu.Choices, chat.Choice{Label: seasonName(say, s, zone), Value: seasonID(s), Selected: s == shown})
	}
	return chat.Row{Select: menu}
}

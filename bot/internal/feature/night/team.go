package night

import (
	"context"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
)

// teamSizes counts each team's players.
func (v *nightView) teamSizes() string {
	var parts []string
	for _, team := range game.Teams(v.Teams) {
		size := 0
		for _, p := range v.players {
			if p.Team == team && !p.Disqualified {
				size++
			}
		}
		parts = append(parts, v.say.TeamName(int(team))+" "+strconv.Itoa(size))
	}
	return strings.Join(parts, " · ")
}

func (v *nightView) teamSelect() chat.Row {
	teams := &chat.Select{ID: verbJoinNight.ID(v.ID, "team"), Placeholder: v.say.Text(locale.ChooseTeam)}
	for _, team := range game.Teams(v.Teams) {
		teams.Choices = append(teams.Choices, chat.Choice{Label: v.say.TeamName(int(team)), Value: strconv.Itoa(int(team))})
	}
	return chat.Row{Select: teams}
}

func (v *nightView) teamStandings(standings []game.Standing) string {
	var lines []string
	for _, t := range game.TeamStandings(standings) {
		lines = append(lines, v.say.TeamLine(t.Rank, int(t.Team), t.Points, t.Players))
	}
	return joinLines(lines...)
}

// teamRace is what everyone sees of a round with a board for each team: how far they are, but none of their digits.
func (v *nightView) teamRace(r game.Round, acts []game.Act) game.Display {
	shown := game.Display{Position: r.Shared(nil), Lines: []string{v.say.Text(locale.TeamCoopHow), v.clock(r)}}
	open := shown.Position.ToFill().Len()
	for _, b := range v.judge.Boards(r, acts) {
		shown.Lines = append(shown.Lines, v.say.TeamProgress(int(b.Team), b.Digits, open, r.Elapsed(b.At)))
	}
	return shown
}

func (c *commands) teamBoardControl(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, r, err := c.roundOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	if !r.Mode.Shared || n.Teams == 0 {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	return c.teamBoard(ctx, req, &n, r)
}

// teamBoard shows a player the board of their own team.
func (c *commands) teamBoard(ctx context.Context, req *route.Call, n *store.Night, r game.Round) (chat.Reply, error) {
	team, acts, err := c.boardActs(ctx, req, n, r)
	if err != nil {
		return chat.Reply{}, err
	}
	v, p := &nightView{Night: *n, c: c, say: req.Say}, r.Shared(acts)
	status := req.Say.CellsToGo(p.ToFill().Len(), 0)
	if p.ToFill().Empty() {
		status = req.Say.Text(locale.CoopComplete)
	}
	words := bold(req.Say.TeamName(int(team))) + " · " + status
	message := reply.Illustrated(ctx, c.Lanes, req.Say, coach.Stage{Words: words, Scene: p.Scene()})
	if r.State != game.Closed && !p.ToFill().Empty() {
		message.Rows = chat.ButtonRows(v.playButtons(r)...)
	}
	return message, nil
}

// boardActs returns the requester's team, and what was done on its board.
func (c *commands) boardActs(ctx context.Context, req *route.Call, n *store.Night, r game.Round) (game.Team, []game.Act, error) {
	team, err := c.Games.TeamOf(ctx, req.Actor(), n)
	if err != nil {
		return team, nil, err
	}
	acts, err := c.Store.RoundActs(ctx, n.NightID, r.Number)
	return team, team.Acts(acts), err
}

package night

import (
	"context"
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
)

// mostPreviews is how many of their own puzzles a host sees under the programme.
const mostPreviews = 4

func planButton(say locale.Voice, label locale.Phrase, n *store.Night, act action, round game.RoundID) chat.Button {
	return chat.Button{Label: say.Text(label), ID: verbPlan.ID(n.ID, string(act), string(round))}
}

// showPlan is /night plan.
func (c *commands) showPlan(ctx context.Context, req *route.Call) (chat.Reply, error) {
	booked, err := c.bookedHere(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.overview(ctx, req, booked[0], "")
}

// overview is the host's view of a night, below a note on what was just done.
func (c *commands) overview(ctx context.Context, req *route.Call, n store.Night, note string) (message chat.Reply, err error) {
	say := req.Say
	if n.State != store.NightOn {
		return chat.Reply{Text: say.Text(locale.NightOver)}, nil
	}
	v, err := c.viewNight(ctx, c.Store, say, n, noRound)
	if err != nil {
		return message, err
	}
	booked, err := c.Store.BookedNights(ctx, n.Server, n.Channel)
	if err != nil {
		return message, err
	}
	lines := []string{note, v.heading(), v.state(), v.repeats()}
	if n.Ping != "" {
		lines = append(lines, say.NightPings(n.Ping.Mention()))
	}
	for _, r := range n.Rounds {
		lines = append(lines, v.plannedLine(r))
		if r.Drawn() && !r.Revealed() && v.judge.Knew(r, game.Player(req.User.ID)) != "" && len(message.Files) < mostPreviews {
			preview, err := reply.Draw(ctx, c.Lanes, say, coach.Stage{Scene: r.Puzzle.Start().Scene()})
			if err != nil {
				continue // What the host did is stored, so it must not look refused.
			}
			preview.Name = "round-" + strconv.Itoa(r.Number) + ".png"
			message.Files = append(message.Files, preview)
		}
	}
	message.Text = chat.Clip(joinLines(lines...), chat.MaxText-roomForPlayers)
	message.Text += "\n" + v.roster(chat.MaxText-chat.Length(message.Text)-1)
	message.Rows = v.planControls()
	if len(booked) > 1 {
		nights, err := c.nightSelect(ctx, say, &n, booked)
		message.Rows = append(message.Rows, nights)
		return message, err
	}
	return message, nil
}

// plannedLine also names the puzzle, which only hosts may know.
func (v *nightView) plannedLine(r game.Round) string {
	line := v.roundLine(r)
	if r.Puzzle != nil && r.Puzzle.Title != "" {
		line += " · " + chat.Escape(chat.Clip(r.Puzzle.Title, 30))
	}
	return line
}

const roomForPlayers = 200

// roster names as many of the players as there is room for.
func (v *nightView) roster(room int) string {
	players := slices.DeleteFunc(slices.Clone(v.players), func(p store.NightPlayer) bool { return p.Disqualified })
	slices.SortStableFunc(players, func(a, b store.NightPlayer) int { return int(a.Team - b.Team) })
	text := v.say.Joined(len(players))
	for i, p := range players {
		name := " " + locale.TeamSign(int(p.Team)) + chat.UserID(p.ID).Mention()
		if rest := " +" + strconv.Itoa(len(players)-i); chat.Length(text+name+rest) > room {
			return text + rest
		}
		text += name
	}
	return text
}

func (v *nightView) planControls() (rows []chat.Row) {
	button := func(label locale.Phrase, act action) chat.Button { return planButton(v.say, label, &v.Night, act, "") }
	rounds := &chat.Select{ID: verbPlan.ID(v.ID, string(pickRound)), Placeholder: v.say.Text(locale.PlanPickRound)}
	for _, r := range v.Rounds[len(v.Played()):] {
		rounds.Choices = append(rounds.Choices, chat.Choice{Label: v.say.RoundName(r.Number), Value: string(r.ID)})
	}
	modes := &chat.Select{ID: verbPlan.ID(v.ID, string(addRound)), Placeholder: v.say.Text(locale.PlanAddRound)}
	for _, m := range game.Modes() {
		modes.Choices = append(modes.Choices, chat.Choice{Label: v.say.Text(locale.ModeName(string(m.Name))), Value: string(m.Name)})
	}
	if len(rounds.Choices) > 0 {
		rows = append(rows, chat.Row{Select: rounds})
	}
	buttons := []chat.Button{button(locale.PlanEditButton, editNight), button(locale.PlanRepeatButton, repeatWeekly)}
	if v.Weekly.Repeats() {
		buttons[1] = button(locale.PlanOnceButton, stopRepeating)
	}
	if !v.Begun() && v.Teams > 0 {
		buttons = append(buttons, button(locale.PlanDealTeamsButton, askDealTeams))
	}
	if !v.Begun() {
		buttons = append(buttons, button(locale.PlanStartButton, askStart))
	}
	buttons = append(buttons, button(locale.PlanCancelButton, askCancel))
	return append(rows, chat.Row{Select: modes}, chat.Row{Buttons: buttons})
}

// nightSelect leads to the channel's other nights. A label cannot show a time in the reader's zone.
func (c *commands) nightSelect(ctx context.Context, say locale.Voice, shown *store.Night, booked []store.Night) (chat.Row, error) {
	nights := &chat.Select{ID: verbPlan.ID(shown.ID, string(pickNight)), Placeholder: say.Text(locale.PlanPickNight)}
	for i, n := range booked[:min(len(booked), chat.MaxChoices)] {
		zone, err := c.zoneOf(ctx, n.Server, n.Zone)
		if err != nil {
			return chat.Row{}, err
		}
		label := say.BookedNight(i+1, n.Start().In(zone), (&nightView{Night: n, say: say}).title())
		nights.Choices = append(nights.Choices, chat.Choice{Label: chat.Clip(label, chat.MaxChoiceLabel), Value: n.ID, Selected: n.ID == shown.ID})
	}
	return chat.Row{Select: nights}, nil
}

// roundView is the host's view of a round to come. It shows the puzzle only to those who are not ranked in it.
func (c *commands) roundView(ctx context.Context, req *route.Call, n store.Night, id game.RoundID) (message chat.Reply, err error) {
	i, err := plannedRound(req, &n, id)
	if err != nil {
		return message, err
	}
	v, err := c.viewNight(ctx, c.Store, req.Say, n, noRound)
	if err != nil {
		return message, err
	}
	r := n.Rounds[i]
	button := func(label locale.Phrase, act action, disabled bool) chat.Button {
		b := planButton(req.Say, label, &n, act, id)
		b.Disabled = disabled
		return b
	}
	last := []chat.Button{button(locale.PlanBackButton, showOverview, false)}
	switch {
	case r.Puzzle == nil:
		message.Text = joinLines(v.roundLine(r), req.Say.Text(locale.PlanStillDealing))
	case v.judge.Knew(r, game.Player(req.User.ID)) == "":
		message.Text = joinLines(v.roundLine(r), req.Say.Text(locale.PlanPreviewCosts))
		last = append(last, button(locale.PlanPreviewButton, previewRound, false))
	default:
		message, err = v.present(ctx, r, v.roundLine(r), game.Display{Position: r.Puzzle.Start(), Lines: []string{v.answerKey(r)}})
	}
	message.Rows = []chat.Row{{Buttons: []chat.Button{
		button(locale.PlanEarlierButton, moveEarlier, i == len(n.Played())), button(locale.PlanLaterButton, moveLater, i == len(n.Rounds)-1),
		button(locale.PlanSwapButton, swapPuzzle, false), button(locale.PlanLengthButton, setLength, false),
		button(locale.PlanRemoveButton, askRemove, len(n.Rounds) == 1),
	}}, {Buttons: last}}
	return message, err
}

func joinLines(lines ...string) string { return reply.Joined("\n", lines...) }

package night

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/show"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

const (
	allRounds = 0
	// The lengths of standings in a message of their own, and beside a board.
	standingsLines = 10
	briefLines     = 5
)

// nightView words a night. Nothing that it shows gives away a solution, or a round that is still to come.
type nightView struct {
	store.Night
	say     locale.Voice
	players []store.NightPlayer
	acts    []game.Act
	judge   game.Judge
}

// viewNight loads the acts of one round, or of allRounds.
func viewNight(ctx context.Context, db *store.Store, say locale.Voice, n store.Night, round int) (v *nightView, err error) {
	v = &nightView{Night: n, say: say}
	if round == allRounds {
		v.acts, err = db.NightActs(ctx, n.NightID)
	} else {
		v.acts, err = db.RoundActs(ctx, n.NightID, round)
	}
	if err != nil {
		return nil, err
	}
	v.players, err = db.NightPlayers(ctx, n.NightID)
	for _, p := range v.players {
		if p.Disqualified {
			v.judge.Disqualified = append(v.judge.Disqualified, p.ID)
		}
	}
	return v, err
}

func bold(text string) string { return "**" + text + "**" }

func (v *nightView) announcement() chat.Reply {
	format := v.say.NightFormat(len(v.Rounds), v.Rounds[0].Length)
	if v.Rounds[0].Wish.Difficulty != "" {
		format += " · " + v.say.Difficulty(v.Rounds[0].Wish.Difficulty)
	}
	var reply chat.Reply
	var state string
	switch first, where := v.Rounds[0], placeOf(&v.Night).Mention(); {
	case v.State == store.NightCancelled:
		state = v.say.Text(locale.NightCalledOff)
	case v.State == store.NightEnded:
		state = v.say.NightEnded(where)
	case first.Revealed():
		state = v.say.NightRunning(where)
	default:
		state = v.say.NightStarts(chat.LocalTime(first.DueAt), chat.Countdown(first.DueAt), v.joined())
	}
	if v.State == store.NightOn {
		reply.Rows = chat.ButtonRows(chat.Button{Label: v.say.Text(locale.NightJoinButton), ID: verbJoinNight.ID(v.ID), Style: chat.Primary})
	}
	reply.Text = strings.Join([]string{"## " + v.say.NightTitle(string(v.Rounds[0].Mode.Name)), v.say.Text(locale.ModeRules(string(v.Rounds[0].Mode.Name))), format, state}, "\n")
	return reply
}

// joined leaves out those who are only known because a host named them.
func (v *nightView) joined() (n int) {
	for _, p := range v.players {
		if p.Name != "" && !p.Disqualified {
			n++
		}
	}
	return n
}

// puzzle is a revealed round's main message. The board is in its text, so that it can be copied.
func (v *nightView) puzzle(r game.Round) chat.Reply {
	acts := slices.DeleteFunc(slices.Clone(v.acts), func(a game.Act) bool { return a.Round != r.Number })
	shown := v.Rounds[0].Mode.Show(v.say, r, acts, v.clock(r))
	picture := show.Position{Position: shown.Position, Focus: shown.Focus}
	heading := bold(v.say.RoundHeading(r.Number, len(v.Rounds)))
	reply := chat.Reply{
		Text:  heading + "\n" + picture.Text() + "\n" + strings.Join(shown.Lines, "\n"),
		Files: []chat.File{picture.File(v.say)},
		Rows:  chat.ButtonRows(picture.OpenButton(v.say)),
	}
	if r.State != game.Closed {
		reply.Rows = v.controls(r, picture.OpenButton(v.say))
	}
	return reply
}

func (v *nightView) controls(r game.Round, open chat.Button) []chat.Row {
	number, mode := strconv.Itoa(r.Number), v.Rounds[0].Mode
	if mode.Form == nil {
		var digits []chat.Button
		for d := range r.Puzzle.AllDigits().All() {
			digits = append(digits, chat.Button{Label: d.String(), ID: verbPickDigit.ID(v.ID, number, d.String())})
		}
		return append(show.Keypad(digits), chat.ButtonRows(open)...)
	}
	buttons := []chat.Button{{Label: v.say.Text(mode.Form.Button), ID: verbAnswerNight.ID(v.ID, number, string(mode.Name)), Style: chat.Primary}}
	if mode.Hint != nil {
		buttons = append(buttons, chat.Button{Label: v.say.Text(locale.GameHintButton), ID: verbHintNight.ID(v.ID, number)})
	}
	return chat.ButtonRows(append(buttons, open)...)
}

// clock says when a round ends, or what follows it.
func (v *nightView) clock(r game.Round) string {
	switch {
	case r.State != game.Closed:
		return v.say.RoundEnds(chat.Countdown(r.EndsAt))
	case v.State == store.NightOn && !v.Rounds[r.Number].Revealed():
		return v.say.NextRound(chat.Countdown(v.Rounds[r.Number].DueAt))
	}
	return v.say.Text(locale.RoundOver)
}

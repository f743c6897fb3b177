package night

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// roomBelowPuzzle is left in a round's message for its clock and its leaders.
const roomBelowPuzzle = 550

// puzzle is a revealed round's main message. Until the round has closed, it holds nothing of the answer.
func (v *nightView) puzzle(ctx context.Context, r game.Round) (chat.Reply, error) {
	acts := slices.DeleteFunc(slices.Clone(v.acts), func(a game.Act) bool { return a.Round != r.Number })
	shown := r.Mode.Show(v.say, r, acts, v.clock(r))
	if r.Mode.Shared && v.Teams > 0 {
		shown = v.teamRace(r, acts)
	}
	if r.State == game.Closed {
		shown.Lines = append(shown.Lines, v.answerKey(r))
	}
	heading := bold(v.say.RoundHeading(r.Number, len(v.Rounds)))
	if v.onlyMode() == nil {
		heading += " · " + v.say.Text(locale.ModeName(string(r.Mode.Name)))
	}
	message, err := v.present(ctx, r, heading, shown)
	var open []chat.Button
	if r.Drawn() {
		open = reply.OpenButtonsInPlay(v.say, shown.Position, verbLink.ID(v.ID, strconv.Itoa(r.Number)))
	}
	switch {
	case r.State == game.Closed:
		message.Rows = chat.ButtonRows(open...)
	case r.Mode.Form == nil:
		open = append(v.c.Boards.OpenButtons(v.say, store.RoundBoard(v.ID, r.Number)), open...)
		message.Rows = append(v.keypad(r), chat.ButtonRows(open...)...)
	default:
		message.Rows = chat.ButtonRows(append(v.playButtons(r), open...)...)
	}
	return message, err
}

// present shows a round's puzzle with its setter's words. A board of digits alone is also in the
// text, so that it can be copied. It fails if a lane is busy, and a round's post is then tried again:
// without its picture, a variant could not be played.
func (v *nightView) present(ctx context.Context, r game.Round, heading string, shown game.Display) (message chat.Reply, err error) {
	var board, plain string
	switch {
	case r.Drawn():
		var picture chat.File
		picture, err = reply.Draw(ctx, v.c.Lanes, v.say, coach.Stage{Scene: coach.Marked(shown.Position, scene.Focus, shown.Focus)})
		message.Files, plain = []chat.File{picture}, reply.TextBoard(shown.Position)
		if len(r.Puzzle.Drawings) == 0 && r.Puzzle.Rows <= 9 {
			board = plain
		}
	case r.Picture != "":
		message.Files, err = v.hostsPicture(ctx, r)
	}
	p := game.Uncovered(r.Puzzle, variant.Cells{})
	credit, creditErr := v.credit(ctx, r, p)
	head, err := joinLines(heading, credit), errors.Join(err, creditErr)
	notes := joinLines(reply.Undrawn(v.say, p), aboutGaps(v.say, r), aboutFog(v.say, r))
	foot := joinLines(r.Link, board, notes, joinLines(shown.Lines...))
	words := joinLines(extraRules(v.say, p), escapeLines(p.Text), escapeLines(r.Question))
	room := max(1, chat.MaxText-roomBelowPuzzle-chat.Length(head+foot))
	if chat.Length(words) > room && words != "" {
		rules := joinLines(extraRules(v.say.Plain(), p), p.Text, r.Question)
		message.Files = append(message.Files, chat.File{Name: "rules.txt", Data: []byte(rules)})
		words = chat.Clip(words, room)
	}
	message.Text = chat.Clip(joinLines(head, words, foot), chat.MaxText)
	if board != plain {
		message.Fallback = chat.Clip(joinLines(head, plain, foot, words), chat.MaxText)
	}
	return message, err
}

// hostsPicture returns no file once the picture has been freed, after its night.
func (v *nightView) hostsPicture(ctx context.Context, r game.Round) ([]chat.File, error) {
	picture, err := v.c.Store.RoundPicture(ctx, v.NightID, r.ID)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	picture.Name, picture.AltText = r.Picture, v.say.Text(locale.HostsPictureAlt)
	return []chat.File{picture}, err
}

// extraRules names a puzzle's rules, unless they are the usual ones or its setter has told them.
func extraRules(say locale.Voice, p *variant.Puzzle) string {
	if p.Text != "" || (len(p.Rules) == 0 && len(p.Regions) > 0 && !p.IsJigsaw()) {
		return ""
	}
	return say.VariantRules(p)
}

// aboutGaps says what to do about cells in which the answer has no digit.
func aboutGaps(say locale.Voice, r game.Round) string {
	switch {
	case !r.OnBoard() || r.Puzzle.Gaps().Empty():
		return ""
	case r.Mode.TakesGrids:
		return say.Text(locale.WriteZeroInGaps)
	}
	return say.Text(locale.LeaveGapsEmpty)
}

// aboutFog leads a race to the web board, since its message cannot lift each player's own fog.
func aboutFog(say locale.Voice, r game.Round) string {
	if !r.OnBoard() || !r.Puzzle.Fog || r.Mode.Shared {
		return ""
	}
	return say.Text(locale.FogOnBoard)
}

// answerKey shows the host's answer, behind a spoiler, where the bot has no other way to show one.
func (v *nightView) answerKey(r game.Round) string {
	key := r.Key
	if key == "" && !r.Drawn() {
		key = r.Puzzle.Answer.Line(r.Puzzle.Size)
	}
	if key == "" {
		return ""
	}
	return v.say.TheAnswer(chat.Spoiler(key))
}

func (v *nightView) keypad(r game.Round) []chat.Row {
	var digits []chat.Button
	for d := range r.Puzzle.AllDigits().All() {
		digits = append(digits, chat.Button{Label: d.String(), ID: verbPickDigit.ID(v.ID, strconv.Itoa(r.Number), d.String())})
	}
	return reply.Keypad(digits)
}

func (v *nightView) playButtons(r game.Round) []chat.Button {
	number := strconv.Itoa(r.Number)
	answer := verbAnswerNight.ID(v.ID, number, string(r.Mode.Name), formShape(r))
	buttons := []chat.Button{{Label: v.say.Text(r.Mode.Form.Button), ID: answer, Style: chat.Primary}}
	if r.Mode.Shared && v.Teams > 0 {
		buttons = append(buttons, chat.Button{Label: v.say.Text(locale.TeamBoardButton), ID: verbTeamBoard.ID(v.ID, number)})
	}
	if r.Mode.Hint != nil && !r.Hard.Empty() {
		buttons = append(buttons, chat.Button{Label: v.say.Text(locale.GameHintButton), ID: verbHintNight.ID(v.ID, number)})
	}
	if r.OnBoard() {
		buttons = append(buttons, v.c.Boards.OpenButtons(v.say, store.RoundBoard(v.ID, r.Number))...)
	}
	return buttons
}

// roundLink answers with a link that is too long for a button. It is made anew, so it holds no answer.
func (c *commands) roundLink(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, r, err := c.roundOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	p := r.Puzzle.Start()
	if p.Fog {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	if r.Mode.Shared {
		_, acts, err := c.boardActs(ctx, req, &n, r)
		if err != nil {
			return chat.Reply{}, err
		}
		p = r.Shared(acts)
	}
	return reply.Link(req.Say, p), nil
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

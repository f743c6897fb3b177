package night

import (
	"context"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

func (c *commands) answerCommand(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, err := c.nightHere(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	r, begun := roundAt(&n, req.At)
	switch {
	case begun:
		return c.takeAnswer(ctx, req, &n, r)
	case n.State != store.NightOn:
		return chat.Reply{}, req.Refuse(locale.NightOver)
	}
	return chat.Reply{}, req.Refuse(locale.NoRoundRunning)
}

// answerControl opens a round's form, or reads the form that was sent. Opening must not wait for the database.
func (c *commands) answerControl(ctx context.Context, req *route.Call) (chat.Reply, error) {
	if req.Kind == chat.Press {
		mode := game.ModeName(req.Args.At(2)).Mode()
		if mode == nil || mode.Form == nil {
			return chat.Reply{}, req.Refuse(locale.Outdated)
		}
		return answerForm(req, mode, req.Args.At(3)), nil
	}
	n, r, err := c.roundOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.takeAnswer(ctx, req, &n, r)
}

// keyShape is the formShape of a round that is answered with the host's key.
const keyShape = "key"

// formShape tells a round's form what to ask for: the key rows, or the host's key.
func formShape(r game.Round) string {
	if r.Key != "" {
		return keyShape
	}
	return strconv.Itoa(int(r.KeyRows))
}

func answerForm(req *route.Call, mode *game.Mode, shape string) chat.Reply {
	text := chat.Field{Name: "grid", Label: req.Say.Text(mode.Form.Field), Multiline: true}
	if shape == keyShape {
		text.Label = req.Say.Text(locale.KeyField)
	}
	if shape == keyShape || !mode.TakesGrids {
		return form(req, mode.Form.Button, text)
	}
	if rows, _ := strconv.ParseUint(shape, 10, 16); variant.Digits(rows).Len() == 2 {
		text.Label = req.Say.RowsField(variant.Digits(rows))
	}
	text.Optional = true
	return form(req, mode.Form.Button, text, chat.Field{Name: "image", Label: req.Say.Text(locale.GridPictureField), Upload: true, Optional: true})
}

func (c *commands) takeAnswer(ctx context.Context, req *route.Call, n *store.Night, r game.Round) (chat.Reply, error) {
	if r.Mode.TakesGrids {
		return c.readGridAnswer(ctx, req, n, r, req.Options["grid"])
	}
	return c.answerRound(ctx, req, n, r.Number, req.Options["grid"])
}

func (c *commands) pickDigit(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, r, err := c.roundOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	} else if r.Mode.Form != nil {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	return c.answerRound(ctx, req, &n, r.Number, req.Args.At(2))
}

func (c *commands) answerRound(ctx context.Context, req *route.Call, n *store.Night, round int, answer string) (chat.Reply, error) {
	words, err := c.Games.AnswerRound(ctx, req.Actor(), req.Say, n.NightID, round, answer)
	switch r := n.Rounds[round-1]; {
	case err != nil || !r.Mode.Shared:
		return chat.Reply{Text: words}, err
	case n.Teams > 0:
		if board, err := c.teamBoard(ctx, req, n, r); err == nil { // The move is stored, so it must not look refused.
			return reply.WithNote(board, words), nil
		}
	}
	return chat.Reply{Text: req.User.ID.Mention() + " " + words}, nil
}

func (c *commands) joinNight(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, err := c.nightOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	wish, _ := strconv.Atoi(route.Args(req.Chosen).At(0))
	team, err := c.Games.Join(ctx, req.Actor(), n.NightID, game.Team(wish))
	text := req.Say.NightJoined(placeOf(&n).Mention())
	if team != game.NoTeam {
		text += " " + req.Say.YourTeam(int(team), wish != 0 && team != game.Team(wish))
	}
	buttons := c.Boards.OpenButtons(req.Say, store.RoundBoard(n.ID, 0))
	if !n.Begun() {
		buttons = append(buttons, chat.Button{Label: req.Say.Text(locale.NightLeaveButton), ID: verbLeaveNight.ID(n.ID)})
	}
	return chat.Reply{Text: text, Rows: chat.ButtonRows(buttons...)}, err
}

func (c *commands) leaveNight(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, err := c.nightOfControl(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Text: req.Say.Text(locale.NightLeft)}, c.Games.Leave(ctx, req.Actor(), n.NightID)
}

package standings

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// The arguments of both are the player and, on a form, the result as "kind/event". On a button,
// the result is empty, and the time before which to list results follows.
const (
	verbStrike route.Verb = "season-strike"
	verbAdjust route.Verb = "season-adjust"
)

const (
	maxPoints = 1000
	maxReason = 200
	logLines  = 8
)

// correct lists a player's results, opens a form for the one that is picked, and reads that form.
func (c *commands) correct(verb route.Verb) route.Handler {
	return func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		switch {
		case req.Kind == chat.Submit:
			return c.takeCorrection(ctx, req, verb)
		case len(req.Chosen) == 0:
			return c.listResults(ctx, req, verb)
		}
		form := &chat.Form{ID: verb.ID(req.Args.At(0), req.Chosen[0]), Title: req.Say.Text(locale.StrikeTitle)}
		if verb == verbAdjust {
			form.Title, form.Fields = req.Say.Text(locale.AdjustTitle), []chat.Field{{Name: "points", Label: req.Say.Text(locale.PointsField)}}
		}
		form.Fields = append(form.Fields, chat.Field{Name: "reason", Label: req.Say.Text(locale.ReasonField)})
		return chat.Reply{Form: form}, nil
	}
}

func (c *commands) listResults(ctx context.Context, req *route.Call, verb route.Verb) (chat.Reply, error) {
	user, before := chat.UserID(req.Options["user"]+req.Args.At(0)), req.At.Add(time.Minute)
	if ms, err := strconv.ParseInt(req.Args.At(2), 10, 64); err == nil {
		before = time.UnixMilli(ms)
	}
	plan, err := c.Store.DailyPlan(ctx, req.Server)
	if err != nil {
		return chat.Reply{}, err
	}
	results, err := c.Store.ResultsOf(ctx, req.Server, user, before, chat.MaxChoices+1)
	if err != nil || len(results) == 0 {
		return chat.Reply{Text: req.Say.NoResultsOf(user.Mention())}, err
	}
	menu := &chat.Select{ID: verb.ID(string(user)), Placeholder: req.Say.Text(locale.PickResult)}
	for _, r := range results[:min(len(results), chat.MaxChoices)] {
		label := req.Say.ResultName(string(r.Kind), r.At.In(plan.Zone)) + " · " + req.Say.Points(r.Points)
		menu.Choices = append(menu.Choices, chat.Choice{Label: label, Value: string(r.Kind) + "/" + r.Event})
	}
	message := chat.Reply{Text: req.Say.ResultsOf(user.Mention()), Rows: []chat.Row{{Select: menu}}}
	if len(results) > chat.MaxChoices {
		older := strconv.FormatInt(results[chat.MaxChoices].At.UnixMilli()+1, 10)
		message.Rows = append(message.Rows, chat.ButtonRows(chat.Button{Label: req.Say.Text(locale.OlderButton), ID: verb.ID(string(user), "", older)})...)
	}
	return message, nil
}

func (c *commands) takeCorrection(ctx context.Context, req *route.Call, verb route.Verb) (chat.Reply, error) {
	kind, event, _ := strings.Cut(req.Args.At(1), "/")
	made := store.Correction{
		Request: req.ID, By: req.User.ID, MadeAt: req.At, Reason: strings.TrimSpace(strings.ReplaceAll(req.Options["reason"], "\x00", "")),
		Result: store.Result{Server: req.Server, Kind: store.ResultKind(kind), Event: event, User: chat.UserID(req.Args.At(0))},
	}
	typed := strings.TrimSpace(req.Options["points"])
	points, err := strconv.Atoi(typed)
	switch {
	case made.Kind != store.NightResult && made.Kind != store.DailyResult:
		return chat.Reply{}, req.Refuse(locale.Outdated)
	case utf8.RuneCountInString(made.Reason) > maxReason:
		return chat.Reply{}, route.Refusal(req.Say.TextTooLong("reason", maxReason))
	case verb == verbStrike:
	case err != nil || points > maxPoints || strings.ContainsAny(typed, "+-"): // A sign would mean a difference.
		return chat.Reply{}, route.Refusal(req.Say.PointsOutOfRange(maxPoints))
	default:
		made.Points = points
	}
	if err := c.Store.Correct(ctx, &made); errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	} else if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Text: logLine(req.Say, made) + "\n" + req.Say.Text(locale.CorrectionRecorded)}, nil
}

func logLine(say locale.Voice, c store.Correction) string {
	by := "?" // They have had their data deleted.
	if c.By != "" {
		by = c.By.Mention()
	}
	return say.Correction(locale.CorrectionLine{
		Player: c.User.Mention(), Moderator: by, Kind: string(c.Kind), Earned: chat.LocalTime(c.At), Made: chat.LocalTime(c.MadeAt),
		Was: c.Was, Points: c.Points, Reason: chat.Escape(chat.Clip(c.Reason, 40)),
	})
}

// showLog shows the latest corrections, with a file of them all.
func (c *commands) showLog(ctx context.Context, req *route.Call) (chat.Reply, error) {
	all, err := c.Store.Corrections(ctx, req.Server)
	if err != nil || len(all) == 0 {
		return chat.Reply{Text: req.Say.Text(locale.NoCorrections)}, err
	}
	var lines []string
	rows := [][]string{{"made_at", "moderator", "user_id", "user", "kind", "earned_at", "points_before", "points", "reason"}}
	for _, made := range all {
		if len(lines) < logLines {
			lines = append(lines, logLine(req.Say, made))
		}
		rows = append(rows, []string{
			made.MadeAt.Format(time.RFC3339), made.By.Mention(), string(made.User), made.User.Mention(), string(made.Kind),
			made.At.Format(time.RFC3339), strconv.Itoa(made.Was), strconv.Itoa(made.Points), reply.SpreadsheetText(made.Reason),
		})
	}
	return chat.Reply{Text: chat.Clip(strings.Join(lines, "\n"), chat.MaxText), Files: []chat.File{reply.Spreadsheet("corrections.csv", rows)}}, nil
}

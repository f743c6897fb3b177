package night

import (
	"context"
	"errors"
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

func (c *commands) exportNight(ctx context.Context, req *route.Call) (chat.Reply, error) {
	n, err := c.Store.NightIn(ctx, req.Server, req.Channel, req.At)
	if errors.Is(err, store.ErrNotFound) {
		n, err = c.Store.StrandedNight(ctx, req.Server, req.User.ID)
	}
	if errors.Is(err, store.ErrNotFound) {
		return chat.Reply{}, req.Refuse(locale.NoNight)
	} else if err != nil {
		return chat.Reply{}, err
	}
	v, err := c.viewNight(ctx, c.Store, req.Say, n, allRounds)
	if err != nil {
		return chat.Reply{}, err
	}
	message := v.export()
	if !req.Can.Attach {
		message.Fallback = req.Say.Text(locale.ExportByDM)
		table := strings.NewReplacer("`", "'", "\ufeff", "").Replace(string(message.Files[0].Data))
		if shown := message.Fallback + "\n" + chat.CodeBlock(table); chat.Length(shown) <= chat.MaxText {
			message.Fallback = shown
		}
		err = c.Store.Schedule(ctx, store.NightJob(exportKind, n.NightID, string(req.User.ID), string(req.ID)), c.Now())
	}
	return message, err
}

// sendExport sends the results to the user who is the job's first argument.
func (s *nightJob) sendExport(ctx context.Context) (next time.Time, err error) {
	v, err := s.view(ctx, allRounds)
	if err != nil {
		return next, err
	}
	return next, s.whisper(ctx, chat.UserID(s.args.At(0)), "export/"+s.args.At(1), v.export())
}

// export has a row for each round and player who answered, with the player's total beside it. It
// holds no puzzle and no solution. Scripts read it, so new columns go at the end.
func (v *nightView) export() chat.Reply {
	names, totals := map[game.Player]string{}, map[game.Player]game.Standing{}
	for _, p := range v.players {
		names[p.ID] = p.Name
	}
	for _, s := range v.judge.Night(v.scored(), v.acts) {
		totals[s.Player] = s
	}
	rows := [][]string{{
		"round", "user_id", "name", "status", "rank", "points", "tier", "seconds", "right", "wrong", "hints", "answered_at",
		"mode", "team", "total_points", "total_rank", "user",
	}}
	soFar := map[game.Player]game.Share{}
	for _, r := range v.scored() {
		for _, s := range v.judge.Round(r, v.acts) {
			// A row has what it adds to the rounded total, so that the column sums up to that.
			before := soFar[s.Player]
			soFar[s.Player] += s.Exact
			s.Points = soFar[s.Player].Rounded() - before.Rounded()
			if total := totals[s.Player]; s.Right+s.Wrong > 0 {
				rows = append(rows, append(exportRow(r, s, names[s.Player]),
					string(r.Mode.Name), orBlank(int(s.Team)), strconv.Itoa(total.Points), orBlank(total.Rank), chat.UserID(s.Player).Mention()))
			}
		}
	}
	name := "night-" + v.Start().UTC().Format(time.DateOnly) + ".csv"
	return chat.Reply{Text: v.say.NightExport(v.Channel.Mention()), Files: []chat.File{reply.Spreadsheet(name, rows)}}
}

func orBlank(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func exportRow(r game.Round, s game.Standing, name string) []string {
	status, seconds, at := "wrong", "", ""
	if s.Right > 0 {
		status, seconds = "correct", strconv.FormatFloat(max(0, s.Took).Seconds(), 'f', 3, 64)
		at = s.At.UTC().Format("2006-01-02T15:04:05.000Z")
	}
	if s.Knew != "" {
		status = "unranked"
	}
	if s.Disqualified {
		status = "disqualified"
	}
	return []string{
		strconv.Itoa(r.Number), string(s.Player), reply.SpreadsheetText(name), status, orBlank(s.Rank), strconv.Itoa(s.Points), string(s.Tier),
		seconds, strconv.Itoa(s.Right), strconv.Itoa(s.Wrong), strconv.Itoa(s.Hints), at,
	}
}

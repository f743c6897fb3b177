package night

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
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
	v, err := viewNight(ctx, c.Store, req.Say, n, allRounds)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := v.export()
	if !req.Can.Attach {
		reply.Fallback = req.Say.Text(locale.ExportByDM)
		if shown := reply.Fallback + "\n" + chat.CodeBlock(strings.ReplaceAll(string(reply.Files[0].Data), "`", "'")); chat.Length(shown) <= chat.MaxText {
			reply.Fallback = shown
		}
		err = c.Store.Schedule(ctx, store.NightJob(exportKind, n.NightID, string(req.User.ID), string(req.ID)), c.Now())
	}
	return reply, err
}

// sendExport sends the results to the user who is the job's first argument.
func (s *stage) sendExport(ctx context.Context) (next time.Time, err error) {
	v, err := s.view(ctx, allRounds)
	if err != nil {
		return next, err
	}
	return next, s.whisper(ctx, chat.UserID(s.args.At(0)), "export/"+s.args.At(1), v.export())
}

// export has a row for each round and player who answered. It holds no puzzle and no solution.
func (v *nightView) export() chat.Reply {
	names := map[game.Player]string{}
	for _, p := range v.players {
		names[p.ID] = p.Name
	}
	rows := [][]string{{"round", "user_id", "name", "status", "rank", "points", "tier", "seconds", "right", "wrong", "hints", "answered_at"}}
	for _, r := range v.Played() {
		for _, s := range v.judge.Round(r, v.acts) {
			if s.Right+s.Wrong > 0 {
				rows = append(rows, exportRow(r, s, names[s.Player]))
			}
		}
	}
	var data bytes.Buffer
	_ = csv.NewWriter(&data).WriteAll(rows) // A buffer takes all.
	name := "night-" + v.Rounds[0].DueAt.UTC().Format(time.DateOnly) + ".csv"
	return chat.Reply{Text: v.say.NightExport(v.Channel.Mention()), Files: []chat.File{{Name: name, Data: data.Bytes()}}}
}

func exportRow(r game.Round, s game.Standing, name string) []string {
	status, rank, seconds, at := "wrong", "", "", ""
	if s.Right > 0 {
		status, seconds = "correct", strconv.FormatFloat(max(0, s.Took).Seconds(), 'f', 3, 64)
		at = s.At.UTC().Format("2006-01-02T15:04:05.000Z")
	}
	if s.Disqualified {
		status = "disqualified"
	}
	if s.Rank > 0 {
		rank = strconv.Itoa(s.Rank)
	}
	return []string{
		strconv.Itoa(r.Number), string(s.Player), spreadsheetText(name), status, rank, strconv.Itoa(s.Points), string(s.Tier),
		seconds, strconv.Itoa(s.Right), strconv.Itoa(s.Wrong), strconv.Itoa(s.Hints), at,
	}
}

// formulaStart also looks after a semicolon, at which spreadsheets split in much of Europe.
var formulaStart = regexp.MustCompile(`(^|;)([ "]*[-=+@－＝＋＠])`)

// spreadsheetText makes a user's text safe to open in a spreadsheet.
func spreadsheetText(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) || unicode.Is(unicode.Bidi_Control, r) {
			return ' '
		}
		return r
	}, text)
	return formulaStart.ReplaceAllString(text, "$1'$2")
}

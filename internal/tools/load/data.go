package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	_ "modernc.org/sqlite" // the driver "sqlite"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	pictureBytes           = 7_700_000
	askingForStatus        = 200
	exporters              = 8
	gamesEach, turnsInGame = 225, 300
	pictureRounds          = 30
	// mostDisk is the quota of a server's nights, and a little for all else.
	mostDisk = 110 * megabyte
)

// dataRun is one bot, of which much stored data is asked.
type dataRun struct {
	*stage
	options
	database string
	picture  discordtest.Option
}

// measureData asks for large stored things all at once, and stores more than a server may.
func measureData(ctx context.Context, o options) error {
	return o.withBot(ctx, func(s *stage, p *process, easy []puzzle) error {
		shown, err := photo(easy[0], 400, 400)
		if err != nil {
			return err
		}
		run := dataRun{s, o, filepath.Join(s.dir, "sudokubot.db"), imageOption("round.jpg", padded(shown)[:pictureBytes])}
		s.guilds[0].SetMember(s.users[0], discordtest.Member{Permissions: discordtest.ManageEvents})
		fmt.Fprint(o.out, "| Case | Outcome | Peak so far |\n|---|---|--:|\n")
		var misses []error
		for _, measure := range []func(context.Context) (string, error){run.pictures, run.status, run.exports} {
			row, miss := measure(ctx)
			peak, err := p.peak()
			fmt.Fprintf(o.out, "| %s | %.0f MB |\n", row, peak/megabyte)
			misses = append(misses, miss, err, target(peak < mostMemory, "under 400 MB"))
		}
		return errors.Join(misses...)
	})
}

func (r dataRun) host(ctx context.Context, command string, options ...discordtest.Option) (discordtest.Message, error) {
	in, err := r.actor(0).Slash(command, options...)
	return answerOf(ctx, in, err)
}

func (r dataRun) hostPicture(ctx context.Context, command string, options ...discordtest.Option) (taken bool, err error) {
	options = append(options, r.picture, discordtest.String("mode", "race"), discordtest.String("answer", "blue"))
	answer, err := r.host(ctx, command, options...)
	return strings.Contains(answer.Content, "not ranked"), err
}

// pictures adds rounds with pictures to a night, and cancels it.
func (r dataRun) pictures(ctx context.Context) (row string, err error) {
	command, options, taken := "night create", []discordtest.Option{discordtest.String("start", "in 2 days")}, 0
	for range r.count(pictureRounds) {
		if ok, err := r.hostPicture(ctx, command, options...); err != nil {
			return "", err
		} else if ok {
			taken++
		}
		command, options = "night add", nil
	}
	full, err1 := r.diskUsed(ctx)
	question, err2 := r.host(ctx, "night cancel")
	if err := errors.Join(err1, err2); err != nil {
		return "", err
	}
	in, err := r.actor(0).Press(question, question.Controls()[0].Label)
	_, err1 = answerOf(ctx, in, err)
	freed, err2 := r.diskUsed(ctx)
	row = fmt.Sprintf("%d rounds with a picture of 7.7 MB | %d taken; %.0f MB on disk, and %.1f MB once cancelled",
		r.count(pictureRounds), taken, full/megabyte, freed/megabyte)
	return row, errors.Join(err1, err2,
		target(taken > 0 && full < mostDisk, "pictures within the quota"), target(freed < megabyte, "cancelled pictures freed"))
}

func (r dataRun) execute(ctx context.Context, statement string, args ...any) error {
	db, err := sql.Open("sqlite", r.database+"?_pragma=busy_timeout(15000)")
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, statement, args...)
	return err
}

// diskUsed is the size of the database's file, once its write-ahead log is in there.
func (r dataRun) diskUsed(ctx context.Context) (float64, error) {
	if err := r.execute(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`); err != nil {
		return 0, err
	}
	file, err := os.Stat(r.database)
	if err != nil {
		return 0, err
	}
	return float64(file.Size()), nil
}

// allAtOnce has people send a command together, and counts the answers that have a file which is good.
func (r dataRun) allAtOnce(ctx context.Context, people int, command string, good func(discordtest.Attachment) bool) int {
	var answered atomic.Int64
	var all sync.WaitGroup
	for _, user := range r.users[1 : 1+people] {
		all.Go(func() {
			in, err := user.In(r.channels[0]).Slash(command)
			if err != nil {
				return
			}
			defer in.Forget()
			if answer, err := in.FinalAnswer(ctx); err == nil && slices.ContainsFunc(answer.Attachments, good) {
				answered.Add(1)
			}
		})
	}
	all.Wait()
	return int(answered.Load())
}

func (r dataRun) status(ctx context.Context) (row string, err error) {
	if _, err := r.hostPicture(ctx, "night create"); err != nil {
		return "", err
	}
	running := func(m discordtest.Message) bool { return strings.Contains(m.Content, "It is running in") }
	if _, err := r.channels[0].WaitMessage(ctx, running); err != nil {
		return "", err
	}
	asked := r.count(askingForStatus)
	got := r.allAtOnce(ctx, asked, "night status", func(a discordtest.Attachment) bool { return a.Size == pictureBytes })
	row = fmt.Sprintf("%d ask for `/night status` in such a round | %d got the picture", asked, got)
	return row, target(got == asked, "every status with its picture")
}

// exports writes the games straight into the database, as playing them would take an hour.
func (r dataRun) exports(ctx context.Context) (row string, err error) {
	const numbers = `WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < $1) `
	for _, user := range r.users[1 : 1+exporters] {
		err = errors.Join(err, r.execute(ctx, numbers+`
			INSERT INTO games (server_id, id, user_id, day, givens, difficulty, technique, started_at, touched_at)
			SELECT $2, HEX(RANDOMBLOB(8)), $3, '', $4, '', '', UNIXEPOCH() * 1000, UNIXEPOCH() * 1000 FROM numbers`,
			r.count(gamesEach), r.guilds[0].ID.String(), user.ID.String(), strings.Repeat(".", 81),
		), r.execute(ctx, numbers+`
			INSERT INTO turns (server_id, game_id, user_id, sequence, request_id, moves)
			SELECT server_id, id, user_id, n, 'web-' || user_id || '-' || HEX(RANDOMBLOB(8)), 'r1c' || (n % 9 + 1) || '^+4'
			FROM games CROSS JOIN numbers WHERE user_id = $2`, turnsInGame, user.ID.String()))
	}
	got := r.allAtOnce(ctx, exporters, "mydata export", func(a discordtest.Attachment) bool { return a.Size > 0 })
	row = fmt.Sprintf("%d export %d games of %d turns each | %d got the file", exporters, r.count(gamesEach), turnsInGame, got)
	return row, errors.Join(err, target(got == exporters, "every export sent"))
}

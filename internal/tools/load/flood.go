package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	easyPerSecond = 100
	// A flooder has so many requests under way, and sends each again so soon after its answer.
	floodInFlight = 4
	floodPause    = 200 * time.Millisecond
	mostMemory    = 400 * megabyte
)

// nuisance is an input that costs the bot much. send returns when it may be sent again.
type nuisance struct {
	name string
	send func(context.Context, discordtest.Actor)
}

func command(name string, options ...discordtest.Option) func(context.Context, discordtest.Actor) {
	return func(ctx context.Context, a discordtest.Actor) {
		if in, err := a.Slash(name, options...); err == nil {
			_, _ = in.FinalAnswer(ctx) // Whatever it is, the flooder goes on.
		}
	}
}

func imageOption(name string, data []byte) discordtest.Option {
	return discordtest.FileOption("image", discordtest.File{Name: name, Data: data})
}

func (o options) nuisances(shown puzzle) ([]nuisance, error) {
	check, err1 := os.ReadFile(filepath.Join(o.faults, "slow-check.txt"))
	explain, err2 := os.ReadFile(filepath.Join(o.faults, "slow-explain.txt"))
	picture, err3 := photo(shown, 4000, 3000)
	blank, err4 := blankPNG(6000)
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		return nil, err
	}
	bombs := discordtest.Post{Files: []discordtest.File{{Name: "links.txt", Data: linkBombs()}}}
	all := []nuisance{
		{"`/check`, slow marks", command("check", discordtest.String("puzzle", strings.TrimSpace(string(check))))},
		{"`/explain`, slow marks", command("explain", discordtest.String("puzzle", strings.TrimSpace(string(explain))))},
		{"1 MB of links, unasked", func(_ context.Context, a discordtest.Actor) { a.Post(bombs) }},
		{"photo of 12 MP", command("solve", imageOption("photo.jpg", picture))},
		{"file of 32 MB", command("solve", imageOption("large.jpg", padded(picture)))},
		{"progressive JPEG of 64 MP", command("solve", imageOption("grey.jpg", progressive(8000)))},
		{"progressive JPEG of 9 MP", command("solve", imageOption("grey.jpg", progressive(3000)))},
		{"blank PNG of 36 MP", command("solve", imageOption("blank.png", blank))},
	}
	var turn atomic.Int64
	return append(all, nuisance{"all of these in turn", func(ctx context.Context, a discordtest.Actor) {
		all[turn.Add(1)%int64(len(all))].send(ctx, a)
	}}), nil
}

// readRated returns the puzzles of one rating from a table whose rows hold a puzzle, its solution and its rating.
func readRated(path, rating string) (puzzles []puzzle, err error) {
	data, err := os.ReadFile(path)
	for line := range strings.Lines(string(data)) {
		if fields := strings.Fields(line); len(fields) > 2 && len(fields[1]) == 81 && fields[2] == rating {
			puzzles = append(puzzles, puzzle{fields[0], fields[1]})
		}
	}
	if err == nil && len(puzzles) == 0 {
		err = fmt.Errorf("%s has no puzzle rated %s", path, rating)
	}
	return puzzles, err
}

// floodResult is how others fared during one flood.
type floodResult struct {
	easy, hard *traffic
	peak       float64
	stopped    time.Duration
}

func (r floodResult) slowestHard() string {
	if r.hard.answered < r.hard.sent {
		return "not solved"
	}
	return percentile(r.hard.answers, 100)
}

// measureFlood has some users send each nuisance again and again, to a new bot each time.
func measureFlood(users int) func(context.Context, options) error {
	return func(ctx context.Context, o options) error {
		easy, err1 := readPuzzles(o.easy)
		hard, err2 := readRated(o.rated, "8.9")
		if err := errors.Join(err1, err2); err != nil {
			return err
		}
		all, err := o.nuisances(easy[0])
		if err != nil {
			return err
		}
		fmt.Fprint(o.out, "| Sent again and again | Easy lookups answered | 99th percentile | Times that of a quiet bot | Slowest 8.9 | Peak | Stops in |\n|---|--:|--:|--:|--:|--:|--:|\n")
		var quiet time.Duration
		var misses []error
		for i, n := range slices.Insert(all, 0, nuisance{name: "nothing"}) {
			if i > 0 && !strings.Contains(n.name, o.only) {
				continue
			}
			r, err := o.flood(ctx, n, users, hard)
			if err != nil {
				return err
			}
			slow := quantile(r.easy.answers, 99)
			if i == 0 {
				quiet = slow
			}
			fmt.Fprintf(o.out, "| %s | %d of %d | %s | %.1f | %s | %.0f MB | %.1f s |\n", n.name, r.easy.answered, r.easy.sent, percentile(r.easy.answers, 99),
				slow.Seconds()/quiet.Seconds(), r.slowestHard(), r.peak/megabyte, r.stopped.Seconds())
			misses = append(misses,
				target(r.easy.answered == r.easy.sent && slow <= 20*quiet, n.name+": every easy lookup answered, within 20 times as long"),
				target(r.hard.answered == r.hard.sent && quantile(r.hard.answers, 100) <= 3*time.Second, n.name+": an 8.9 solved within 3 s"),
				target(r.peak < mostMemory, n.name+": under 400 MB"))
		}
		return errors.Join(misses...)
	}
}

func (o options) flood(ctx context.Context, n nuisance, users int, hard []puzzle) (r floodResult, err error) {
	err = o.withBot(ctx, func(s *stage, p *process, easy []puzzle) (err error) {
		r.easy, r.hard = solves(easy), solves(hard)
		r.hard.options = []discordtest.Option{discordtest.String("logic", "all")}
		flooding, stop := context.WithCancel(ctx)
		var flooders, others sync.WaitGroup
		defer flooders.Wait()
		defer stop()
		// Half of the flooders share one server, and each other has a server of their own. So do the others.
		s.channels = slices.Concat(slices.Repeat(s.channels[:1], 10), s.channels[:min(len(s.channels), 10)])
		for i := 0; n.send != nil && i < users; i++ {
			flooder := s.AddUser(fmt.Sprint("flooder", i)).In(s.channels[i])
			for range floodInFlight {
				flooders.Go(func() {
					for going := true; going; going = pause(flooding, floodPause) == nil {
						n.send(flooding, flooder)
					}
				})
			}
		}
		length := o.time(o.floodLength)
		others.Go(func() { atRate(ctx, s, easyPerSecond, length, func(int) *traffic { return r.easy }) })
		for i := range 3 {
			others.Go(func() {
				time.Sleep(length * time.Duration(i+1) / 4)
				briefly, cancel := context.WithTimeout(ctx, 20*time.Second)
				defer cancel()
				r.hard.send(briefly, s, people/2+7*i, time.Now())
			})
		}
		others.Wait()
		r.peak, err = p.peak()
		stop()
		r.stopped = p.terminate()
		return err
	})
	return r, err
}

// measurePhotos sends 50 photos of 12 megapixels at once, and then one of 50 megapixels.
func measurePhotos(ctx context.Context, o options) error {
	return o.withBot(ctx, func(s *stage, p *process, easy []puzzle) error {
		usual, err1 := photo(easy[0], 4000, 3000)
		large, err2 := photo(easy[0], 8160, 6120)
		if err := errors.Join(err1, err2); err != nil {
			return err
		}
		of := func(picture []byte) *traffic {
			t := solves(easy[:1])
			t.options, t.pictured = []discordtest.Option{imageOption("photo.jpg", picture)}, true
			return t
		}
		many, one := of(usual), of(large)
		many.flatOut(ctx, s, o.count(50), 50)
		one.flatOut(ctx, s, 1, 1)
		peak, err := p.peak()
		fmt.Fprint(o.out, trafficHeader, many.row(fmt.Sprintf("12 MP, %.1f MB", float64(len(usual))/megabyte)), one.row(fmt.Sprintf("50 MP, %.1f MB", float64(len(large))/megabyte)))
		fmt.Fprintf(o.out, "\nThe peak was %.0f MB.\n", peak/megabyte)
		return errors.Join(err, target(many.answered+many.refused == many.sent, "each photo read, or told to try again"),
			target(one.answered == 1, "the large photo read"), target(peak < mostMemory, "under 400 MB"))
	})
}

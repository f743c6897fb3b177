package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	busyServers = 1000
	inFlight    = 64
)

// withBot runs a measurement on a new bot, with the easy puzzles.
func (o options) withBot(ctx context.Context, measure func(*stage, *process, []puzzle) error) error {
	return o.with(ctx, o.bot, nil, measure)
}

func (o options) with(ctx context.Context, binary string, env []string, measure func(*stage, *process, []puzzle) error) error {
	easy, err := readPuzzles(o.easy)
	if err != nil {
		return err
	}
	s, err := newStage(discordtest.Config{AckWindow: o.ackWindow}, o.count(busyServers))
	if err != nil {
		return err
	}
	defer s.close()
	p, err := s.start(ctx, binary, env...)
	if err != nil {
		return err
	}
	return measure(s, p, easy)
}

var rating = regexp.MustCompile(`\d\.\d`)

// measureMixed sends 500 commands a second for a minute, one in 50 a rating of a very hard puzzle.
func measureMixed(ctx context.Context, o options) error {
	hard, err := readPuzzles(o.hard)
	if err != nil {
		return err
	}
	return o.withBot(ctx, func(s *stage, _ *process, easy []puzzle) error {
		quick := solves(easy)
		slow := &traffic{command: "rate", puzzles: hard, right: func(_ puzzle, answer string) bool { return rating.MatchString(answer) }}
		atRate(ctx, s, 500, o.time(time.Minute), func(n int) *traffic {
			if n%50 == 0 {
				return slow
			}
			return quick
		})
		fmt.Fprint(o.out, trafficHeader, quick.row("`/solve`, easy"), slow.row("`/rate`, hardest"))
		return errors.Join(
			target(len(quick.acks)+len(slow.acks) == quick.sent+slow.sent, "every command acknowledged in 3 s"),
			target(quick.answered == quick.sent, "every easy command answered"),
			target(slow.answered+slow.refused == slow.sent, "every rating answered or refused"))
	})
}

// measurePeer compares throughput with that of a bare bot. They take turns, so that a change in
// the machine's load strikes both.
func measurePeer(ctx context.Context, o options) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	const rounds = 3
	commands := o.count(20_000)
	bots := []struct {
		name, binary string
		env          []string
		wall, cpu    time.Duration
	}{
		{name: "sudokubot, `/solve`", binary: o.bot},
		{name: "bare discordgo, a constant word", binary: self, env: []string{peerVariable + "=word"}},
		{name: "bare discordgo, a constant grid with buttons", binary: self, env: []string{peerVariable + "=grid"}},
	}
	for turn := range rounds * len(bots) {
		bot := &bots[turn%len(bots)]
		err := o.with(ctx, bot.binary, bot.env, func(s *stage, p *process, easy []puzzle) error {
			t := solves(easy)
			if bot.binary == self {
				t.right = func(_ puzzle, answer string) bool { return strings.HasPrefix(answer, peerAnswer) }
			}
			bot.wall += t.flatOut(ctx, s, commands, inFlight)
			bot.cpu += p.kill()
			return target(t.answered == commands, "every command answered by "+bot.name)
		})
		if err != nil {
			return err
		}
	}
	fmt.Fprint(o.out, "| | Commands a second | CPU time for each |\n|---|---|---|\n")
	for _, bot := range bots {
		all := float64(rounds * commands)
		fmt.Fprintf(o.out, "| %s | %.0f | %.2f ms |\n", bot.name, all/bot.wall.Seconds(), bot.cpu.Seconds()*1000/all)
	}
	ratio := func(peer int) float64 { return bots[peer].wall.Seconds() / bots[0].wall.Seconds() }
	fmt.Fprintf(o.out, "\nThe bot has %.2f times the throughput of the bare one, and %.2f times with a grid.\n", ratio(1), ratio(2))
	return nil
}

// measureRamp raises the rate of easy commands until some are refused or late.
func measureRamp(ctx context.Context, o options) error {
	const step, highest = 500, 20_000
	return o.withBot(ctx, func(s *stage, _ *process, easy []puzzle) error {
		fmt.Fprint(o.out, trafficHeader)
		for rate := step; rate <= highest && ctx.Err() == nil; rate += step {
			t := solves(easy)
			atRate(ctx, s, rate, o.time(15*time.Second), func(int) *traffic { return t })
			fmt.Fprint(o.out, t.row(fmt.Sprint(rate, " a second")))
			if t.answered < t.sent || len(t.acks) < t.sent {
				fmt.Fprintf(o.out, "\nIt gives way at %d commands a second.\n", rate)
				break
			}
		}
		return ctx.Err()
	})
}

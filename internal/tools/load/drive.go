package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	ackWindow     = 3 * time.Second
	answerTimeout = 3 * time.Minute
)

type puzzle struct{ givens, solution string }

func readPuzzles(path string) ([]puzzle, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var puzzles []puzzle
	for line := range strings.Lines(string(data)) {
		fields := strings.Fields(line)
		if len(fields) < 2 || len(fields[0]) != 81 || len(fields[1]) != 81 {
			return nil, fmt.Errorf("%s: line %d is not a puzzle and its solution", path, len(puzzles)+1)
		}
		puzzles = append(puzzles, puzzle{fields[0], fields[1]})
	}
	if len(puzzles) == 0 {
		return nil, fmt.Errorf("%s is empty", path)
	}
	return puzzles, nil
}

// traffic is one kind of command, and what became of each that was sent.
type traffic struct {
	command string
	puzzles []puzzle
	options []discordtest.Option
	// pictured is set if the options hold the puzzle.
	pictured bool
	right    func(p puzzle, answer string) bool

	mu                      sync.Mutex
	sent, answered, refused int
	acks, answers           []time.Duration // those in time; those that were right
}

// solves wants the solution's first row.
func solves(puzzles []puzzle) *traffic {
	return &traffic{command: "solve", puzzles: puzzles, right: func(p puzzle, answer string) bool {
		return strings.Contains(ruling.Replace(answer), p.solution[:9])
	}}
}

// send runs the nth command, and counts its times from when it was due, so that a backlog in this
// program counts against the bot too.
func (t *traffic) send(ctx context.Context, s *stage, n int, due time.Time) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	p := t.puzzles[n%len(t.puzzles)]
	acked, answer := ackWindow+1, discordtest.Message{}
	options := t.options
	if !t.pictured {
		options = append(slices.Clip(options), discordtest.String("puzzle", p.givens))
	}
	if in, err := s.actor(n).Slash(t.command, options...); err == nil {
		defer in.Forget()
		waited := time.Since(due)
		if ack, err := in.Ack(ctx); err == nil {
			acked = waited + ack.After
			answer, _ = in.FinalAnswer(ctx) // None counts as neither right nor refused.
		}
	}
	took, refused := time.Since(due), strings.Contains(answer.Content, "I'm busy")
	right := !refused && t.right(p, answer.Content)

	t.mu.Lock()
	defer t.mu.Unlock()
	if t.sent++; acked <= ackWindow {
		t.acks = append(t.acks, acked)
	}
	if right {
		t.answered, t.answers = t.answered+1, append(t.answers, took)
	} else if refused {
		t.refused++
	}
}

// atRate sends commands on a fixed schedule, however the bot keeps up, and waits for the answers.
func atRate(ctx context.Context, s *stage, perSecond int, length time.Duration, kind func(n int) *traffic) {
	var running sync.WaitGroup
	began := time.Now()
	for n := range int(float64(perSecond) * length.Seconds()) {
		due := began.Add(time.Duration(n) * time.Second / time.Duration(perSecond))
		if time.Sleep(time.Until(due)); ctx.Err() != nil {
			break
		}
		running.Go(func() { kind(n).send(ctx, s, n, due) })
	}
	running.Wait()
}

// flatOut sends so many commands, with a fixed number in flight, and returns how long that took.
func (t *traffic) flatOut(ctx context.Context, s *stage, commands, inFlight int) time.Duration {
	var running sync.WaitGroup
	var taken atomic.Int64
	began, first := time.Now(), t.sent
	for range inFlight {
		running.Go(func() {
			for n := int(taken.Add(1)); n <= commands && ctx.Err() == nil; n = int(taken.Add(1)) {
				t.send(ctx, s, first+n, time.Now())
			}
		})
	}
	running.Wait()
	return time.Since(began)
}

const trafficHeader = "| | Sent | Acknowledged in 3 s | Answered | Told \"busy\" | Answer: median | 99th percentile | Slowest acknowledgement |\n" +
	"|---|---|---|---|---|---|---|---|\n"

func (t *traffic) row(name string) string {
	return fmt.Sprintf("| %s | %d | %d | %d | %d | %s | %s | %s |\n", name, t.sent, len(t.acks), t.answered, t.refused,
		percentile(t.answers, 50), percentile(t.answers, 99), percentile(t.acks, 100))
}

func percentile(times []time.Duration, p int) string {
	if len(times) == 0 {
		return "none"
	}
	return fmt.Sprintf("%.1f ms", quantile(times, p).Seconds()*1000)
}

func quantile(times []time.Duration, percent int) time.Duration {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return times[(len(times)-1)*percent/100]
}

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	lookupSeconds = `sudokubot_lane_seconds_total{lane="lookup"}`
	longSeconds   = `sudokubot_lane_seconds_total{lane="long"}`
	// deepEnough is how long the search waits for an answer. Then it starts a new bot.
	deepEnough = 150 * time.Millisecond
)

// family is a kind of grid. Each is a text, and a small change to it is another of its kind.
type family struct {
	name   string
	draw   func(*rand.Rand) []byte
	change func(*rand.Rand, []byte)
}

var families = []family{
	{"pencil marks", func(r *rand.Rand) []byte {
		marks, share := slices.Repeat([]byte("123456789"), 81), 0.3+0.5*r.Float64()
		for cell := range slices.Chunk(marks, 9) {
			for _, d := range r.Perm(9)[2:] {
				if r.Float64() > share {
					cell[d] = '.'
				}
			}
		}
		return marks
	}, func(r *rand.Rand, marks []byte) {
		at := r.IntN(len(marks))
		marks[at] ^= '.' ^ byte('1'+at%9)
	}},
	{"sparse", func(r *rand.Rand) []byte {
		cells := slices.Repeat([]byte("."), 81)
		for range 12 + r.IntN(20) {
			giveDigit(r, cells)
		}
		return cells
	}, func(r *rand.Rand, cells []byte) {
		cells[r.IntN(81)], cells[r.IntN(81)] = '.', '.'
		giveDigit(r, cells)
	}},
}

// giveDigit adds a digit at random, unless it clashes.
func giveDigit(r *rand.Rand, cells []byte) {
	at, digit := r.IntN(81), byte('1'+r.IntN(9))
	for c, d := range cells {
		if d == digit && (c/9 == at/9 || c%9 == at%9 || (c/27 == at/27 && c%9/3 == at%9/3)) {
			return
		}
	}
	cells[at] = digit
}

// probe asks a bot one thing at a time, and reads from its metrics what that cost.
type probe struct {
	*stage
	options
	bot     *process
	metrics map[string]float64
	asked   int
}

// cost returns the seconds spent in the lookup lane, and whether the job went on in a deeper one.
func (p *probe) cost(ctx context.Context, lookup string, text []byte) (seconds float64, moved bool, err error) {
	p.asked++
	in, err := p.actor(p.asked).Slash(lookup, discordtest.String("puzzle", string(text)))
	if err != nil {
		return 0, false, err
	}
	defer in.Forget()
	briefly, cancel := context.WithTimeout(ctx, deepEnough)
	defer cancel()
	_, unanswered := in.Answer(briefly)
	before := p.metrics
	p.metrics, err = p.bot.metrics(ctx)
	if err != nil {
		return 0, false, err
	}
	seconds, moved = p.metrics[lookupSeconds]-before[lookupSeconds], p.metrics[longSeconds] > before[longSeconds]
	if unanswered == nil {
		return seconds, moved, nil
	}
	if !moved {
		seconds = deepEnough.Seconds()
	}
	p.bot.kill()
	p.metrics = nil
	p.bot, err = p.start(ctx, p.options.bot)
	return seconds, moved, err
}

// climb looks for the grid that stays longest in the lookup lane. A new worst case is measured
// thrice, and the least counts, since other programs only ever add to a time.
func (p *probe) climb(ctx context.Context, lookup string, f family, tries int) (worst float64, moves int, err error) {
	random := rand.New(rand.NewPCG(p.seed, 0))
	var slowest []byte
	for try := range tries {
		text := f.draw(random)
		if try > tries/2 {
			text = slices.Clone(slowest)
			f.change(random, text)
		}
		least := deepEnough.Seconds()
		for repeat := 0; repeat < 3 && least > worst; repeat++ {
			seconds, moved, err := p.cost(ctx, lookup, text)
			if err != nil {
				return 0, 0, err
			}
			least = min(least, seconds)
			if moved && repeat == 0 {
				moves++
			}
		}
		if least > worst || slowest == nil {
			worst, slowest = least, text
		}
	}
	return worst, moves, nil
}

// measureSlowest searches for the grids that cost each lookup most.
func measureSlowest(ctx context.Context, o options) error {
	return o.withBot(ctx, func(s *stage, bot *process, easy []puzzle) error {
		usual := solves(easy)
		usual.flatOut(ctx, s, o.count(1000), 1)
		median := quantile(usual.answers, 50).Seconds()
		metrics, err := bot.metrics(ctx)
		if err != nil {
			return err
		}
		p, tries := probe{stage: s, options: o, bot: bot, metrics: metrics}, o.count(80)
		fmt.Fprintf(o.out, "The median `/solve` takes %.2f ms, from command to answer.\n\n", 1000*median)
		fmt.Fprint(o.out, "| Lookup | Grids | Tried | Moved to a deeper lane | Longest stay in the lookup lane | Times the median `/solve` |\n|---|---|--:|--:|--:|--:|\n")
		var misses []error
		for _, lookup := range []string{"solve", "hint", "check", "explain", "rate"} {
			for _, f := range families {
				worst, moves, err := p.climb(ctx, lookup, f, tries)
				if err != nil {
					return err
				}
				fmt.Fprintf(o.out, "| `/%s` | %s | %d | %d | %.1f ms | %.1f |\n", lookup, f.name, tries, moves, 1000*worst, worst/median)
				misses = append(misses, target(worst > 0 && worst <= 50*median, "/"+lookup+", "+f.name+": within 50 times the median"))
			}
		}
		return errors.Join(misses...)
	})
}

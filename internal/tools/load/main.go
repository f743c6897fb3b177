// Load measures the built bot under load, through the stand-in for Discord on loopback, and prints
// the figures as Markdown. It exits with 1 if one misses its target.
//
//	go build -o sudokubot ./cmd/sudokubot
//	go run ./internal/tools/load -bot ./sudokubot mixed peer ramp leak idle cluster
//	go run ./internal/tools/load -bot ./sudokubot flood1 flood20 photos slowest outage
//	go run ./internal/tools/load -bot ./sudokubot boards boards-postgres data
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"
	"time"
)

// scenarioTimeout bounds each scenario.
const scenarioTimeout = 15 * time.Minute

type options struct {
	bot, easy, hard, rated, faults, postgres string
	// only picks the inputs of a flood by a part of their names.
	only        string
	floodLength time.Duration
	seed        uint64
	// scale shortens every run, and makes it smaller.
	scale float64
	// ackWindow, if set, is allowed for a first response in place of Discord's three seconds.
	ackWindow time.Duration
	out       io.Writer
}

func (o options) count(full int) int { return max(1, int(float64(full)*o.scale)) }

func (o options) time(full time.Duration) time.Duration {
	return time.Duration(float64(full) * o.scale)
}

var scenarios = map[string]func(context.Context, options) error{
	"mixed": measureMixed, "peer": measurePeer, "ramp": measureRamp,
	"leak": measureLeak, "idle": measureIdle, "cluster": measureCluster,
	"boards": measureBoards(false), "boards-postgres": measureBoards(true),
	"flood1": measureFlood(1), "flood20": measureFlood(20), "photos": measurePhotos, "slowest": measureSlowest, "outage": measureOutage,
	"data": measureData,
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	if os.Getenv(peerVariable) != "" {
		return runPeer(ctx)
	}
	o := options{out: os.Stdout}
	flag.StringVar(&o.bot, "bot", "./sudokubot", "the built `binary`")
	flag.StringVar(&o.easy, "easy", "../shared/puzzles/easy.txt", "a `file` of easy puzzles: puzzle, tab, solution")
	flag.StringVar(&o.hard, "hard", "../shared/puzzles/hardest.txt", "a `file` of puzzles to rate, in the same form")
	flag.StringVar(&o.rated, "rated", "../shared/puzzles/rated.tsv", "a `file` with puzzles rated 8.9: puzzle, solution and rating, between tabs")
	flag.StringVar(&o.faults, "faults", "../shared/faults/inputs", "the `folder` with slow-check.txt and slow-explain.txt")
	flag.StringVar(&o.only, "only", "", "flood only with the inputs whose names hold this `text`")
	flag.DurationVar(&o.floodLength, "flood", 6*time.Second, "how long each input is sent")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the search for the slowest grids")
	flag.StringVar(&o.postgres, "postgres", findPostgres(), "the `folder` with initdb and pg_ctl, for cluster and boards-postgres")
	flag.Float64Var(&o.scale, "scale", 1, "the `share` of the full size and length to run, up to 1")
	flag.Parse()
	unknown := func(name string) bool { return scenarios[name] == nil }
	if flag.NArg() == 0 || slices.ContainsFunc(flag.Args(), unknown) || o.scale <= 0 || o.scale > 1 {
		flag.Usage()
		return fmt.Errorf("name some of %v, with a scale above 0 and up to 1", slices.Sorted(maps.Keys(scenarios)))
	}
	var failures []error
	for _, name := range flag.Args() {
		failures = append(failures, o.measure(ctx, name))
	}
	return errors.Join(failures...)
}

func (o options) measure(ctx context.Context, name string) error {
	ctx, cancel := context.WithTimeout(ctx, scenarioTimeout)
	defer cancel()
	fmt.Fprintf(o.out, "### %s\n\n", name)
	defer fmt.Fprintln(o.out)
	if err := scenarios[name](ctx, o); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// target is an error if a figure misses what it must show.
func target(met bool, what string) error {
	if met {
		return nil
	}
	return errors.New("missed: " + what)
}

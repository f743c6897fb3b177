//go:build unix

// Variants measures the solver and the dealer of variant sudoku, and prints Markdown tables.
// docs/figures.md explains the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/pprof"
	"syscall"
	"time"

	"example.com/sudokubot/internal/testing/sharedtest/readings"
)

type options struct {
	file, peer  string
	folder      string
	count, skip int
	turns       int
	seed        uint64
	budget      int64
	verbose     bool
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "variants:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	tables := map[string]func(io.Writer, options) error{
		"logic": printLogic, "search": printSearch, "deal": printDealing, "hints": printHints,
		"check": printCheck, "draw": drawHints,
	}
	if len(args) == 0 || tables[args[0]] == nil {
		return errors.New("name a table: logic, search, deal, hints, check or draw")
	}
	var o options
	flags := flag.NewFlagSet("variants", flag.ExitOnError)
	flags.StringVar(&o.file, "puzzles", filepath.Join("..", "shared", "variants", "puzzles.jsonl"), "the file of puzzles")
	flags.StringVar(&o.peer, "peer", "", "the program to compare with")
	flags.IntVar(&o.count, "n", 0, "how many puzzles (default: all, or 30 of each kind dealt)")
	flags.IntVar(&o.skip, "skip", 0, "how many puzzles of the shuffle to pass over (hints, check, draw)")
	flags.IntVar(&o.turns, "turns", 1, "in how many of its 8 turns and mirror images search proves each puzzle")
	flags.Uint64Var(&o.seed, "seed", 1, "the seed of that shuffle")
	flags.StringVar(&o.folder, "folder", "hints", "where draw writes its hints")
	flags.Int64Var(&o.budget, "budget", 0, "the work allowed for logic at each level (default: that of the library)")
	flags.BoolVar(&o.verbose, "v", false, "also print a line for each puzzle")
	profile := flags.String("cpuprofile", "", "write a CPU profile to this file")
	_ = flags.Parse(args[1:]) // exits on an error
	if *profile != "" {
		file, err := os.Create(*profile)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	return tables[args[0]](out, o)
}

// spread returns n records, evenly spaced from the first to the last.
func spread(all []readings.Record, n int) (some []readings.Record) {
	if n < 2 || n >= len(all) {
		return all
	}
	for i := range n {
		some = append(some, all[i*(len(all)-1)/(n-1)])
	}
	return some
}

// cpuTime is what this process has used so far. Unlike the clock, it is fair on a busy machine.
func cpuTime() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // fails only on a wrong argument
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

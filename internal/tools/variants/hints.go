//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/internal/testing/sharedtest/readings"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/notation"
)

// sample returns some records of a seeded shuffle, so that -skip gives a second sample apart from the first.
func sample(o options) ([]readings.Record, error) {
	all, err := readings.Load(o.file)
	rand.New(rand.NewPCG(o.seed, 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	all = all[min(o.skip, len(all)):]
	if o.count > 0 {
		all = all[:min(o.count, len(all))]
	}
	return all, err
}

// printed is what the command line says of a puzzle.
type printed struct {
	Status solver.Status
	Steps  []struct {
		Technique, Text string
		Place           []json.RawMessage
	}
	cpu time.Duration
}

func ask(o options, link string, args ...string) (answer printed, err error) {
	cmd := exec.Command(o.peer, append(args, "--format", "json", "--budget", strconv.FormatInt(o.budget, 10), "-")...)
	cmd.Stdin = strings.NewReader(link)
	out, err := cmd.Output() // The status is 1 for a puzzle that is not finished.
	if len(out) == 0 {
		return answer, fmt.Errorf("%s prints nothing: %w", o.peer, err)
	}
	answer.cpu = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return answer, json.Unmarshal(out, &answer)
}

// reading is how much a player reads of one puzzle.
type reading struct {
	firstSteps, firstWords, words int
	trial, advanced, all          bool
	hint, walk                    time.Duration
}

func measure(o options, link string) (r reading, err error) {
	walk, err := ask(o, link, "explain", "--logic", "all")
	if err != nil || walk.Status == "rules-unread" || walk.Status == "unreadable" {
		return r, errors.Join(err, errors.New("the rules are not understood"))
	}
	for i, s := range walk.Steps {
		r.words += len(strings.Fields(s.Text))
		r.trial = r.trial || strings.Contains(s.Technique, "forcing") || strings.Contains(s.Technique, "trial")
		if r.firstSteps == 0 && (len(s.Place) > 0 || i == len(walk.Steps)-1) {
			r.firstSteps, r.firstWords = i+1, r.words
		}
	}
	r.all, r.walk = walk.Status == solver.Solved, walk.cpu
	r.advanced = r.all && !r.trial
	if r.trial {
		var advanced printed
		advanced, err = ask(o, link, "solve", "--logic", "advanced")
		r.advanced = advanced.Status == solver.Solved
	}
	hint, failed := ask(o, link, "hint")
	r.hint = hint.cpu
	return r, errors.Join(err, failed)
}

// printHints measures the hints and walkthroughs of a build of the command line, which -peer names.
func printHints(out io.Writer, o options) error {
	records, err := sample(o)
	if err != nil || o.peer == "" {
		return errors.Join(err, errors.New("this needs puzzles, and a build of sudokubot as -peer"))
	}
	var all []reading
	for _, record := range records {
		p, err := record.Puzzle()
		if err != nil {
			return err
		}
		r, err := measure(o, notation.SudokuPad(p.Start()))
		if err != nil {
			fmt.Fprintln(out, record.ID, "is left out:", err)
			continue
		}
		if o.verbose {
			fmt.Fprintln(out, record.ID, r.firstSteps, r.firstWords, r.words, r.trial, r.all, r.hint, r.walk,
				record.Rules)
		}
		all = append(all, r)
	}
	if len(all) == 0 {
		return errors.New("no puzzle was measured")
	}
	printReadings(out, all)
	return nil
}

func printReadings(out io.Writer, all []reading) {
	median := func(name string, of func(reading) int) {
		sorted := slices.SortedFunc(slices.Values(all), func(a, b reading) int { return of(a) - of(b) })
		fmt.Fprintf(out, "| %s, median | %d |\n", name, of(sorted[len(all)/2]))
	}
	share := func(name string, is func(reading) bool) {
		others := slices.DeleteFunc(slices.Clone(all), is)
		fmt.Fprintf(out, "| %s | %.1f%% |\n", name, 100-100*float64(len(others))/float64(len(all)))
	}
	fmt.Fprintf(out, "| Of %d puzzles | |\n|---|--:|\n", len(all))
	median("Steps to the first digit", func(r reading) int { return r.firstSteps })
	median("Words to the first digit", func(r reading) int { return r.firstWords })
	median("Words in a walkthrough", func(r reading) int { return r.words })
	median("CPU for a walkthrough, ms", func(r reading) int { return int(r.walk.Milliseconds()) })
	share("Need a trial", func(r reading) bool { return r.trial })
	share("`advanced` finishes", func(r reading) bool { return r.advanced })
	share("`all` finishes", func(r reading) bool { return r.all })
	share("First hint under 3 s of CPU", func(r reading) bool { return r.hint < 3*time.Second })
}

//go:build unix

package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strconv"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant/deal"
)

// soloGrades are Solo's settings for a 9x9 killer, "trivial", "basic", "intermediate", and
// "extreme", which is its first grade with chains.
var soloGrades = map[solver.Difficulty]string{
	solver.Easy: "3x3kdt", solver.Medium: "3x3kdb", solver.Hard: "3x3kdi", solver.Expert: "3x3kde",
}

// printDealing prints the mean CPU time of dealing. Given Solo as a peer, it compares killers.
func printDealing(out io.Writer, o options) error {
	count := cmp.Or(o.count, 30)
	rows := []deal.Options{{Size: 9, Kinds: []deal.Kind{deal.Killer}}}
	if o.peer == "" {
		for _, kind := range deal.Kinds()[1:] {
			rows = append(rows, deal.Options{Size: 9, Kinds: []deal.Kind{kind}})
		}
		rows = append(rows, deal.Options{Size: 4}, deal.Options{Size: 6}, deal.Options{Size: 16})
	}
	fmt.Fprintln(out, "| ms a puzzle | easy | medium | hard | expert | extreme |\n|---|--:|--:|--:|--:|--:|")
	for _, row := range rows {
		name := fmt.Sprintf("%dx%[1]d %s", row.Size, cmp.Or(append(row.Kinds, "plain")...))
		if err := printRow(out, name, func(d solver.Difficulty) (string, error) { return timeDealing(row, d, count) }); err != nil {
			return err
		}
	}
	if o.peer == "" {
		return nil
	}
	return printRow(out, "Solo's killer", func(d solver.Difficulty) (string, error) {
		count := count
		switch d {
		case solver.Expert:
			count = max(1, count/6) // each takes seconds
		case solver.Extreme:
			return "", nil
		}
		solo := exec.Command(o.peer, "--generate", strconv.Itoa(count), soloGrades[d])
		if err := solo.Run(); err != nil {
			return "", err
		}
		return fmt.Sprintf("%.1f", milliseconds(solo.ProcessState.UserTime()+solo.ProcessState.SystemTime())/float64(count)), nil
	})
}

func printRow(out io.Writer, name string, figure func(solver.Difficulty) (string, error)) error {
	fmt.Fprintf(out, "| %s |", name)
	for _, d := range solver.Difficulties() {
		text, err := figure(d)
		if err != nil {
			return fmt.Errorf("%s, %s: %w", name, d, err)
		}
		fmt.Fprintf(out, " %s |", text)
	}
	fmt.Fprintln(out)
	return nil
}

func timeDealing(opts deal.Options, d solver.Difficulty, count int) (string, error) {
	opts.Difficulty = d
	if opts.Validate() != nil {
		return "", nil
	}
	start := cpuTime()
	for seed := range uint64(count) {
		if _, err := deal.New(context.Background(), seed, opts); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%.1f", milliseconds(cpuTime()-start)/float64(count)), nil
}

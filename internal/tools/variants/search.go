//go:build unix

package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"time"

	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/testing/sharedtest/readings"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// span is the least time for which a proof is repeated.
const span = 10 * time.Millisecond

// A prover sets a puzzle up, proves that it has one solution, and returns the milliseconds of CPU
// time that this takes.
type prover func(*variant.Puzzle) (float64, error)

// printSearch lets us and a peer take turns at each puzzle.
func printSearch(out io.Writer, o options) error {
	records, err := readings.Load(o.file)
	if err != nil {
		return err
	}
	slices.SortStableFunc(records, func(a, b readings.Record) int { return cmp.Compare(a.PeerTime, b.PeerTime) })
	records = spread(records, o.count)
	provers := []prover{prove}
	if o.peer != "" {
		peer, stop, err := startPeer(o.peer)
		if err != nil {
			return err
		}
		defer stop()
		provers = append(provers, peer)
		// The peer may compile itself as it runs, so it first gets the easier puzzles for practice.
		if _, err := timeAll(spread(records[:len(records)*9/10], 150), provers[1:], 1); err != nil {
			return err
		}
	}
	times, err := timeAll(records, provers, o.turns)
	if err != nil {
		return err
	}
	for i := 0; o.verbose && i < len(records); i++ {
		fmt.Fprintf(out, "%s %.3f %.3f %v\n", records[i].ID, times[0][i], times[len(times)-1][i], records[i].Rules)
	}
	printTimes(out, times)
	return nil
}

// timeAll returns each prover's time for each puzzle, as the mean of so many ways to turn and mirror it.
func timeAll(records []readings.Record, provers []prover, turns int) ([][]float64, error) {
	times := make([][]float64, len(provers))
	for _, r := range records {
		p, err := r.Puzzle()
		if err != nil {
			return nil, err
		}
		for i, prove := range provers {
			mean := 0.0
			for turn := range uint32(turns) {
				turned := drill.Turned(p.Start(), turn).Puzzle
				turned.Drawings = nil
				took, err := prove(turned)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", r.ID, err)
				}
				mean += took / float64(turns)
			}
			times[i] = append(times[i], mean)
		}
	}
	return times, nil
}

func printTimes(out io.Writer, times [][]float64) {
	fmt.Fprintf(out, "| %d puzzles | Median, ms | Total, ms |\n|---|--:|--:|\n", len(times[0]))
	var medians, totals [2]float64
	for i, own := range times {
		medians[i] = slices.Sorted(slices.Values(own))[len(own)/2]
		for _, took := range own {
			totals[i] += took
		}
		fmt.Fprintf(out, "| %s | %.3f | %.0f |\n", []string{"sudokubot", "peer"}[i], medians[i], totals[i])
	}
	if len(times) > 1 {
		fmt.Fprintf(out, "| times as fast | %.1f | %.1f |\n", medians[1]/medians[0], totals[1]/totals[0])
	}
}

func prove(p *variant.Puzzle) (float64, error) {
	start, runs := cpuTime(), 0
	for ; cpuTime()-start < span; runs++ {
		count, _, err := logic.Count(context.Background(), p.Start(), 2, 0)
		if err != nil || count != 1 {
			return 0, cmp.Or(err, fmt.Errorf("%d solutions were found", count))
		}
	}
	return milliseconds(cpuTime()-start) / float64(runs), nil
}

// startPeer runs a program that reads a puzzle's JSON from each line, and answers with a line that
// holds its count of solutions, up to 2, and the milliseconds of one proof.
func startPeer(program string) (peer prover, stop func(), err error) {
	command := exec.Command(program)
	command.Stderr = os.Stderr
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if err := cmp.Or(inErr, outErr, command.Start()); err != nil {
		return nil, nil, err
	}
	answers := bufio.NewReader(out)
	peer = func(p *variant.Puzzle) (took float64, err error) {
		if err := json.NewEncoder(in).Encode(p); err != nil {
			return 0, err
		}
		count := 0
		if _, err := fmt.Fscanln(answers, &count, &took); err != nil || count != 1 {
			return 0, cmp.Or(err, fmt.Errorf("the peer finds %d solutions", count))
		}
		return took, nil
	}
	return peer, func() { _, _ = in.Close(), command.Wait() }, nil
}

// Command drills writes the stock of package drill: for each technique, positions from generated
// puzzles in which it is the easiest step. It keeps those of the stock for which that still holds.
package main

import (
	"context"
	"errors"
	"log"
	"os"
	"slices"
	"strings"

	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

const (
	each = 12
	// These are fewer, as such a position takes seconds to find or to try.
	eachRare   = 6
	eachNested = 4
	// mostWork is the most that listing a position's instances may take, so that answers come quickly.
	mostWork = 2_000_000
)

type position struct {
	board grid.Board
	// size is that of the simplest instance. The lesson shows the smallest.
	size int
}

var ladder = technique.Ladder(technique.All)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: drills FILE")
	}
	var lines []string
	for rung, t := range ladder {
		found, err := collect(context.Background(), rung)
		if err != nil {
			log.Fatal(err)
		}
		for _, p := range found {
			lines = append(lines, drill.Line(t.ID, &p.board)+"\n")
		}
		log.Print(t.ID)
		if err := os.WriteFile(os.Args[1], []byte(strings.Join(lines, "")), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

func collect(ctx context.Context, rung int) (found []position, err error) {
	wanted := each
	if ladder[rung].ID == technique.NestedForcingChain {
		wanted = eachNested
	} else if ladder[rung].Level == technique.All {
		wanted = eachRare
	}
	for _, b := range drill.Stock(ladder[rung].ID) {
		if step, ok := easiest(&b, ladder[:rung+1], nil); ok && step.Technique == ladder[rung].ID {
			found = append(found, position{b, sizeOf(step)*81 + b.Open().Len()})
		}
	}
	for seed := uint64(rung) << 32; len(found) < wanted; seed++ {
		givens, err := generate.Puzzle(ctx, seed, generate.Options{Technique: ladder[rung].ID})
		if errors.Is(err, generate.ErrNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		if p, ok := climbTo(ctx, grid.Position{Givens: givens}.Board(), rung); ok {
			found = append(found, p)
		}
	}
	slices.SortStableFunc(found, func(a, b position) int { return a.size - b.size })
	return found, nil
}

// climbTo takes the easiest step until that is one of a rung, and none above it.
func climbTo(ctx context.Context, b grid.Board, rung int) (position, bool) {
	for {
		step, ok := easiest(&b, ladder[:rung+1], technique.NewBudget(ctx, mostWork))
		if !ok {
			return position{}, false
		}
		if step.Technique == ladder[rung].ID {
			budget := technique.NewBudget(ctx, mostWork)
			if all := slices.Collect(ladder[rung].Find(&b, budget)); len(all) > 0 && !budget.Spent() {
				return position{b, sizeOf(step)*81 + b.Open().Len()}, true
			}
		}
		step.Apply(&b)
	}
}

func easiest(b *grid.Board, among []technique.Technique, budget *technique.Budget) (technique.Step, bool) {
	for _, t := range among {
		for step := range t.Find(b, budget) {
			return step, !budget.Spent()
		}
	}
	return technique.Step{}, false
}

// sizeOf is large for what a first example should not have: many cells, or a rare form.
func sizeOf(s technique.Step) (size int) {
	for _, p := range s.Parts {
		size += p.Cells.Len()
	}
	for _, c := range s.Chains {
		size += len(c.Links)
	}
	if len(s.Halves) > 0 || !slices.Contains([]technique.Form{technique.Plain, technique.OneRoof, technique.Trap}, s.Form) {
		size += 81
	}
	return size
}

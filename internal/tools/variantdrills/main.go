// Command variantdrills writes the variants' stock of package drill: for each topic, positions from
// puzzles that it makes from seeds. Given topics, it keeps the lines of all others.
package main

import (
	"context"
	"errors"
	"hash/crc32"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/drill"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

const (
	each      = 7
	mostSeeds = 400
	// longestReason keeps a lesson within a message, in characters.
	longestReason = 720
	budget        = 400_000
)

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: variantdrills FILE [TOPIC...]")
	}
	file, only := os.Args[1], os.Args[2:]
	old, err := os.ReadFile(file)
	if err != nil {
		log.Fatal(err)
	}
	var lines []string
	for _, topic := range drill.Topics() {
		if len(only) > 0 && !slices.Contains(only, string(topic.ID)) {
			isOther := func(line string) bool { return !strings.HasPrefix(line, string(topic.ID)+" ") }
			lines = append(lines, slices.DeleteFunc(slices.Collect(strings.Lines(string(old))), isOther)...)
		} else if topic.IsOfVariants() {
			lines = append(lines, collect(context.Background(), topic)...)
		}
	}
	if err := os.WriteFile(file, []byte(strings.Join(lines, "")), 0o644); err != nil {
		log.Fatal(err)
	}
}

// collect returns a topic's lines. The first is the lesson's, which has the shortest reason.
func collect(ctx context.Context, topic drill.Topic) (lines []string) {
	lengths, seed := map[string]int{}, uint64(0)
	for ; len(lines) < each && seed < mostSeeds; seed++ {
		m := maker{ctx: ctx, random: rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(topic.ID)))))}
		if !m.make(recipes[topic.ID]) {
			continue
		}
		for _, p := range stops(ctx, topic, m.Puzzle) {
			if length, ok := reasonLength(ctx, topic, p); ok {
				line := drill.VariantLine(topic.ID, p) + "\n"
				lines, lengths[line] = append(lines, line), length
				break
			}
		}
	}
	log.Printf("%s: %d positions from %d seeds", topic.ID, len(lines), seed)
	slices.SortStableFunc(lines, func(a, b string) int { return lengths[a] - lengths[b] })
	return lines
}

// stops returns the positions to try: for what a clue says by itself the start, and otherwise those
// in which easier steps have run out.
func stops(ctx context.Context, topic drill.Topic, puzzle *variant.Puzzle) (all []variant.Position) {
	p, err := logic.WithCandidates(puzzle.Start())
	check(err)
	if recipes[topic.ID].fromStart {
		return []variant.Position{p}
	}
	for range 3 {
		r, err := logic.Solve(ctx, p, logic.Options{Level: topic.Level - 1, Budget: budget})
		if check(err); r.Status != solver.Stuck {
			break
		}
		all = append(all, r.Position)
		r, err = logic.Hint(ctx, r.Position, logic.Options{Level: technique.Advanced, Budget: budget})
		check(err)
		p = r.Position
	}
	return all
}

// reasonLength reports whether a position makes a drill, however it is turned.
func reasonLength(ctx context.Context, topic drill.Topic, p variant.Position) (length int, ok bool) {
	for turn := range uint32(drill.Turns) {
		step, err := coach.ExerciseOf(drill.Drill{Topic: topic, Position: drill.Turned(p, turn)}).Simplest(ctx)
		if errors.Is(err, coach.ErrNoInstance) {
			return 0, false
		}
		check(err)
		if turn == 0 && !isTypical(topic, step) {
			return 0, false
		}
		own := len(step.Reason(locale.For("de")))
		if own > longestReason {
			return 0, false
		} else if turn == 0 {
			length = own
		}
	}
	return length, true
}

// isTypical reports whether a step shows what its lesson says, and is not just a case of it in name.
func isTypical(topic drill.Topic, step coach.Step) bool {
	before, last := step.Before(), step.Remove[len(step.Remove)-1].Cell
	leftOnly := func(class variant.Digits) bool {
		had := before.Marks[last]
		left := step.After().Marks[last]
		return left == had&class || left == had&^class
	}
	clues := slices.DeleteFunc(step.Clues(), logic.IsPlainHouse)
	// A house has too few digits of a class for the cells that would need one.
	words := step.Reason(locale.For("en"))
	counts := strings.Contains(words, "to share") && !strings.Contains(words, "The same happens")
	switch topic.ID {
	case logic.OddAndEven:
		return counts && leftOnly(0b010101010)
	case logic.HighAndLow:
		return counts && leftOnly(0b000001111)
	case logic.Thirds:
		return counts
	case "indexing":
		return true
	case logic.SumLimits, logic.SetEquivalence:
		isOutside := func(c variant.Cell) bool { return !step.Involves(c) }
		return len(clues) > 1 && len(slices.DeleteFunc(slices.Collect(before.Open().All()), isOutside)) > 1
	}
	// A cell with one candidate makes it too easy.
	isSettled := func(c variant.Cell) bool { return before.Marks[c].Len() == 1 }
	return !slices.ContainsFunc(clues, func(r variant.Rule) bool { return slices.ContainsFunc(r.Cells, isSettled) })
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

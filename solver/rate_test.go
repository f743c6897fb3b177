package solver_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

func ExampleRate() {
	puzzle := grid.Position{Givens: grid.MustParse(classic)}
	rated, _ := solver.Rate(context.Background(), puzzle, solver.RateOptions{})
	fmt.Println(rated.Rating, rated.Rating.Difficulty(), rated.Hardest.Technique)
	// Output: 1.2 easy hidden-single
}

func rate(tb testing.TB, puzzle string, opts solver.RateOptions) solver.Rated {
	tb.Helper()
	rated, err := solver.Rate(tb.Context(), position(puzzle), opts)
	if err != nil {
		tb.Fatal(err)
	}
	return rated
}

// ratedPuzzles returns rows of puzzle, rating and hardest technique. The puzzles were drawn at
// random, and the rater skfr gives each the same rating.
func ratedPuzzles(t *testing.T) (rows [][]string) {
	t.Helper()
	data, err := os.ReadFile("testdata/rated.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

func TestRateNamesTheRatingAndTheHardestStep(t *testing.T) {
	t.Parallel()
	for _, row := range ratedPuzzles(t) {
		got := rate(t, row[0], solver.RateOptions{})
		if got.Status != solver.Solved || got.Rating.String() != row[1] || string(got.Hardest.Technique) != row[2] {
			t.Errorf("%s is %s and rates %v by %s, want %v", row[0], got.Status, got.Rating, got.Hardest.Technique, row[1:])
		}
	}
}

func TestRateNestsChains(t *testing.T) {
	t.Parallel()
	if got := rate(t, monster, solver.RateOptions{}); got.Rating != 107 || got.Hardest.Technique != "nested-forcing-chain" {
		t.Errorf("got %v by %s, want 10.7 by a nested chain", got.Rating, got.Hardest.Technique)
	}
}

func TestRateStopsEarlyWithATrueLowerBound(t *testing.T) {
	t.Parallel()
	for _, row := range sharedtest.Sample(ratedPuzzles(t), 20) {
		exact := rate(t, row[0], solver.RateOptions{}).Rating
		if got := rate(t, row[0], solver.RateOptions{Above: exact}); got.Status != solver.Solved || got.Rating != exact {
			t.Errorf("%s: stopping above %v gives %s, %v", row[0], exact, got.Status, got.Rating)
		}
		for _, above := range []solver.Rating{exact - 1, exact / 2} {
			if got := rate(t, row[0], solver.RateOptions{Above: above}); got.Rating <= above || got.Rating > exact {
				t.Errorf("%s rates %v, but stopping above %v gives %v", row[0], exact, above, got.Rating)
			}
		}
		for budget := int64(1); ; budget *= 4 {
			got := rate(t, row[0], solver.RateOptions{Budget: budget})
			if got.Status != solver.BudgetSpent {
				if got.Rating != exact || budget == 1 {
					t.Errorf("%s rates %v, but %v with a budget of %d", row[0], exact, got.Rating, budget)
				}
				break
			}
			if got.Rating == 0 || got.Rating > exact {
				t.Errorf("%s rates %v, but at least %v with a budget of %d", row[0], exact, got.Rating, budget)
			}
		}
	}
}

// endsLater is a context that has ended once it has been asked often enough.
type endsLater struct {
	context.Context
	left int
}

func (c *endsLater) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestRateStopsInTheMiddleOfAChainWhenItsContextEnds(t *testing.T) {
	ctx := &endsLater{t.Context(), 1000}
	got, err := solver.Rate(ctx, position(monster), solver.RateOptions{})
	if !errors.Is(err, context.Canceled) || got.Rating < 90 || ctx.left < -5 {
		t.Errorf("got %v at %v, and the context was asked %d times after its end", err, got.Rating, -ctx.left)
	}
}

func TestRateRatesOnlyTheGivensOfAProperPuzzle(t *testing.T) {
	played := position(classic)
	played.Entries[2], played.Marks[3] = 5, grid.DigitsOf(2) // both wrong
	if got, err := solver.Rate(t.Context(), played, solver.RateOptions{}); err != nil || got.Rating != 12 {
		t.Errorf("a played position gives %+v, %v", got, err)
	}
	for puzzle, want := range map[string]solver.Status{
		twoSolutions: solver.Stuck, "55" + classic[2:]: solver.Clash, "531" + classic[3:]: solver.NoSolution,
	} {
		if got := rate(t, puzzle, solver.RateOptions{}); got.Status != want || got.Rating != 0 || got.Solutions == solver.One {
			t.Errorf("%s gives %+v, want %s and no rating", puzzle, got, want)
		}
	}
}

func TestDifficultiesAreBandsOfRatings(t *testing.T) {
	names := solver.Difficulties()
	for i, top := range []solver.Rating{15, 28, 44, 70} {
		if top.Difficulty() != names[i] || (top+1).Difficulty() != names[i+1] {
			t.Errorf("%v is %s and %v is %s", top, top.Difficulty(), top+1, (top + 1).Difficulty())
		}
	}
}

func TestRateAgreesWithThePublishedRatings(t *testing.T) {
	t.Parallel()
	for _, row := range sharedtest.Sample(sharedtest.Rows(t, "puzzles/rated.tsv"), 60) {
		if got := rate(t, row[0], solver.RateOptions{}); got.Rating.String() != row[2] || got.Status != solver.Solved {
			t.Errorf("%s is %s and rates %v by %s, want %s", row[0], got.Status, got.Rating, got.Hardest.Technique, row[2])
		}
	}
}

func TestRateAgreesOnTheHardestPuzzles(t *testing.T) {
	t.Parallel()
	rows := sharedtest.Rows(t, "puzzles/hardest.txt")[:20]
	if !sharedtest.Full() {
		t.Skip("skipped: slow, set SUDOKUBOT_TEST_FULL=1")
	}
	for _, row := range rows {
		if got := rate(t, row[0], solver.RateOptions{}); got.Status != solver.Solved || got.Rating < 108 || got.Rating > 119 {
			t.Errorf("%s is %s and rates %v, want about 11", row[0], got.Status, got.Rating)
		}
	}
}

func BenchmarkRate(b *testing.B) {
	rows := sharedtest.Rows(b, "puzzles/rated.tsv")
	for _, band := range [][2]string{{"1.2", "2.5"}, {"2.6", "4.4"}, {"4.5", "6.2"}, {"6.5", "7.5"}, {"7.6", "8.5"}, {"8.6", "9.3"}} {
		var puzzles []string
		for _, row := range rows {
			if row[2] >= band[0] && row[2] <= band[1] {
				puzzles = append(puzzles, row[0])
			}
		}
		b.Run(band[0]+"-"+band[1], func(b *testing.B) {
			// A stride that is prime to the length spreads even a short run over the band.
			for i := 0; b.Loop(); i += 101 {
				rate(b, puzzles[i%len(puzzles)], solver.RateOptions{})
			}
		})
	}
}

func TestRateOverlooksTheLoopsThatExplainerDoes(t *testing.T) {
	t.Parallel()
	const puzzle = "1..69...8.....12..9....8.7.8.72..63...651.8.4..........8....1...2..6...36.9.8..2."
	if got := rate(t, puzzle, solver.RateOptions{}); got.Rating != 71 {
		t.Errorf("rates %v by %s, want 7.1", got.Rating, got.Hardest.Technique)
	}
}

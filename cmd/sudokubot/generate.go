package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/batch"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

// order is what the command generate is asked for.
type order struct {
	wish generate.Options
	// kinds and size are for a puzzle that is no classic.
	kinds       []string
	size        int
	format      format
	seed        uint64
	count, jobs int
}

func newGenerateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Make new puzzles, each with exactly one solution",
		Example: "  sudokubot generate --difficulty hard --format text\n" +
			"  sudokubot generate --technique swordfish | sudokubot explain\n" +
			"  sudokubot generate --variant killer --size 6\n" +
			"  sudokubot generate --count 1000 --seed 7 > puzzles.txt",
		Args: cobra.NoArgs,
	}
	var o order
	difficulty := addEnum(cmd, "difficulty", "how hard the puzzles should be", "", solver.Difficulties())
	needed := addTechniqueFlag(cmd, "a technique that the puzzle must need")
	symmetry := addEnum(cmd, "symmetry", "the pattern of the givens", generate.Rotate180, generate.Symmetries())
	how := addFormatFlag(cmd, "puzzle", formatLine)
	flags := cmd.Flags()
	flags.StringSliceVar(&o.kinds, "variant", nil, fmt.Sprint("the `rules` of a variant, one or several of ", deal.Kinds()))
	flags.IntVar(&o.size, "size", 9, fmt.Sprint("the number of rows, one of ", deal.Sizes()))
	flags.IntVar(&o.count, "count", 1, "how many puzzles to make")
	flags.Uint64Var(&o.seed, "seed", 0, "the same seed gives the same puzzles (default: a random one)")
	addJobsFlag(cmd, &o.jobs)
	flags.Int64Var(&o.wish.Budget, "budget", generate.DefaultBudget, "give up after this much work on a puzzle; 1000000 is about a second")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		o.wish.Difficulty, o.wish.Technique, o.wish.Symmetry, o.format = difficulty.value, needed.value, symmetry.value, how.value
		if !flags.Changed("symmetry") && o.wish.Technique != "" {
			o.wish.Symmetry = "" // Some techniques come only without one.
		}
		if !flags.Changed("seed") {
			o.seed = rand.Uint64()
		}
		return o.run(cmd)
	}
	return cmd
}

func (o *order) run(cmd *cobra.Command) error {
	deal, err := o.dealClassic, cmp.Or(refuseNegative(cmd, "count", "jobs", "budget"), o.wish.Validate())
	if isClassic := o.size == 9 && len(o.variantWish().Kinds) == 0; !isClassic {
		deal, err = o.dealVariant, cmp.Or(err, o.checkVariant(cmd))
	}
	if err != nil {
		return err
	}
	out := newOutput(cmd.OutOrStdout())
	defer out.showProgress(cmd.ErrOrStderr(), func() int { return o.count })()
	gap := ""
	for done := range batch.Map(cmd.Context(), o.jobs, o.seeds(), deal) {
		if done.problem != "" {
			out.interject(func() { cmd.PrintErrln("sudokubot:", done.problem) })
			return done.status
		}
		if err := out.println(gap + done.result); err != nil {
			return err
		}
		if o.format == formatText {
			gap = "\n"
		}
	}
	return out.close()
}

// seeds draws one for each puzzle. Counting up instead would have neighbouring seeds share puzzles.
func (o *order) seeds() iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		source := rand.NewPCG(o.seed, o.seed)
		for range o.count {
			if !yield(source.Uint64()) {
				return
			}
		}
	}
}

func (o *order) dealClassic(ctx context.Context, seed uint64) (done printed) {
	puzzle, err := generate.Puzzle(ctx, seed, o.wish)
	if err == nil {
		done.result, err = o.write(ctx, grid.Position{Givens: puzzle})
	}
	if errors.Is(err, generate.ErrNotFound) {
		err = fmt.Errorf("%w of %d: raise --budget, or try another --seed or --symmetry", err, cmp.Or(o.wish.Budget, generate.DefaultBudget))
	}
	if err != nil {
		return printed{problem: err.Error(), status: exitUnresolved}
	}
	return done
}

func (o *order) write(ctx context.Context, p grid.Position) (string, error) {
	switch o.format {
	case formatText:
		return strings.TrimSuffix(render.Text(variant.PositionOf(p)), "\n"), nil
	case formatJSON:
		r, err := solver.Rate(ctx, p, solver.RateOptions{})
		if err != nil {
			return "", err
		}
		data, err := json.Marshal(record{
			Puzzle: p.Givens.String(), Size: 9, Rules: []string{"classic"}, Solutions: r.Solutions,
			Rating: json.Number(r.Rating.String()), Difficulty: r.Rating.Difficulty(),
		})
		return string(data), err
	default:
		return p.Givens.String(), nil
	}
}

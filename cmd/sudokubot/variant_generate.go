package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant/deal"
)

func (o *order) variantWish() deal.Options {
	wish := deal.Options{Size: o.size, Difficulty: o.wish.Difficulty}
	if o.wish.Budget != generate.DefaultBudget {
		wish.Budget = o.wish.Budget
	}
	for _, kind := range o.kinds {
		if name := strings.ToLower(kind); name != "classic" {
			wish.Kinds = append(wish.Kinds, deal.Kind(name))
		}
	}
	return wish
}

func (o *order) checkVariant(cmd *cobra.Command) error {
	switch {
	case !slices.Contains(deal.Sizes(), o.size):
		return fmt.Errorf("--size must be one of %v", deal.Sizes())
	case cmd.Flags().Changed("technique") || cmd.Flags().Changed("symmetry"):
		return errors.New("--technique and --symmetry are for classic 9x9 sudoku")
	}
	return o.variantWish().Validate()
}

func (o *order) dealVariant(ctx context.Context, seed uint64) printed {
	p, err := deal.New(ctx, seed, o.variantWish())
	if err != nil {
		return printed{problem: err.Error(), status: exitUnresolved}
	}
	address := notation.SudokuPad(p.Start())
	switch o.format {
	case formatText:
		return printed{result: render.Text(p.Start()) + address}
	case formatJSON:
		data, _ := json.Marshal(record{ // A record is plain data.
			Puzzle: p.Givens.Line(p.Size), Size: p.Rows, Rules: p.RuleNames(), Solutions: solver.One, Link: address,
		})
		return printed{result: string(data)}
	}
	return printed{result: address}
}

package main

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// target is a form that convert writes.
type target string

const (
	toLine       target = "line"
	toCandidates target = "candidates"
	toGrid       target = "grid"
	toPNG        target = "png"
	toSudokuPad  target = "sudokupad"
)

func newConvertCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert [INPUT]",
		Short: "Write puzzles in another form, even if digits clash",
		Example: `  sudokubot convert puzzles.opensudoku --to line
  sudokubot convert position.sdx --to png --output board.png`,
	}
	to := addEnum(cmd, "to", "the form to write", toLine, []target{toLine, toCandidates, toGrid, toPNG, toSudokuPad})
	output := cmd.Flags().String("output", "", "the file for --to png (default: standard output)")
	each := newPerPuzzle(cmd, formatLine)
	each.ignoresMarks = true
	cmd.Long += " For --to png it must hold just one."
	each.answer = func(_ context.Context, c *coach.Coach) (answer, error) {
		return converted(to.value.write(c.Position)), nil
	}
	each.copies = true
	asText := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case to.value == toPNG:
			return convertToPNG(cmd, args, *output, each)
		case *output != "":
			return errors.New("--output is for --to png; send text to a file with >")
		case to.value == toLine:
			each.direct = func(_ context.Context, p *grid.Position) (string, exitStatus, error) {
				return p.Digits().String(), exitOK, nil
			}
		case to.value == toGrid && each.format.value == formatLine:
			each.format.value = formatText // which leaves a line between grids
		}
		return asText(cmd, args)
	}
	return cmd
}

func (t target) write(p variant.Position) string {
	switch t {
	case toCandidates:
		return notation.Candidates(p)
	case toGrid:
		return strings.TrimSuffix(render.Text(p), "\n")
	case toSudokuPad:
		return notation.WholeSudokuPad(p)
	default:
		return digitsOf(p)
	}
}

// dropsRules reports whether the form that convert writes makes another puzzle of a variant.
func dropsRules(cmd *cobra.Command, p *variant.Puzzle) bool {
	return target(cmd.Flag("to").Value.String()) != toSudokuPad && (p.Unread || len(p.Rules) > 0 || p.IsJigsaw())
}

type converted string

func (c converted) line() string               { return string(c) }
func (c converted) text(locale.Voice) string   { return string(c) }
func (c converted) status() exitStatus         { return exitOK }
func (c converted) record(locale.Voice) record { return record{Converted: string(c)} }

// convertToPNG writes nothing unless the input is exactly one puzzle.
func convertToPNG(cmd *cobra.Command, args []string, output string, each *perPuzzle) error {
	toStdout := output == "" || output == "-"
	if toStdout && isTerminal(asFile(cmd.OutOrStdout())) {
		return errors.New("a terminal cannot show a PNG; add --output FILE, or redirect it")
	}
	var picture []byte
	for it := range readInputs(args, cmd.InOrStdin()) {
		p, warning := it.position(cmd.Context(), false)
		if warning != "" {
			cmd.PrintErrln("sudokubot:", warning)
		}
		switch {
		case it.err != nil:
			return errors.New(it.problem(each.voice()))
		case picture != nil:
			return errors.New("a PNG shows one puzzle, and the input holds several; convert them one at a time")
		}
		var err error
		picture, err = render.ScenePNG(each.marks.value.take(p).Scene())
		if err != nil {
			return err
		}
	}
	if toStdout {
		_, err := cmd.OutOrStdout().Write(picture)
		return err
	}
	return os.WriteFile(output, picture, 0o666)
}

package main

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/batch"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

// format is a way to print results.
type format string

const (
	formatText format = "text"
	formatLine format = "line"
	formatJSON format = "json"
)

// answer is a command's result for one puzzle. It is asked only for the form that is printed.
type answer interface {
	text(say locale.Voice) string
	line() string
	record(say locale.Voice) record
	status() exitStatus
}

// perPuzzle is a command that answers each puzzle of its input, on many cores and in order.
type perPuzzle struct {
	cmd      *cobra.Command
	format   *enum[format]
	language *enum[locale.Language]
	marks    *enum[marksAs]
	jobs     int
	// copies is set if the command says nothing about a puzzle, and only writes it out.
	copies bool
	// ignoresMarks is set if the answers need no word on how a player's marks were taken.
	ignoresMarks bool
	// everyCell, if it is true, has classics answered as variants are, which gives each cell's true candidates.
	everyCell *bool
	answer    func(context.Context, grid.Position) (answer, error)
}

// newPerPuzzle adds the flags that all such commands share. The caller sets answer.
func newPerPuzzle(cmd *cobra.Command, usual format) *perPuzzle {
	p := &perPuzzle{
		cmd:      cmd,
		format:   addFormatFlag(cmd, "result", usual),
		language: addLanguageFlag(cmd),
		marks:    addMarksFlag(cmd),
	}
	addJobsFlag(cmd, &p.jobs)
	cmd.Long = cmd.Short + ".\n\nINPUT is a puzzle, a file (text or a picture), or - for standard input, which is also the default.\nIt may hold any number of puzzles."
	cmd.RunE = p.run
	return p
}

// printed is what one item adds to the output.
type printed struct {
	result, problem string
	status          exitStatus
}

func (p *perPuzzle) run(cmd *cobra.Command, args []string) error {
	if err := refuseNegative(cmd, "jobs", "budget"); err != nil {
		return err
	}
	out := newOutput(cmd.OutOrStdout())
	if !awaitsTyping(args, cmd.InOrStdin()) {
		defer out.showProgress(cmd.ErrOrStderr(), func() int { return countPuzzles(args, cmd.InOrStdin()) })()
	}
	worst, gap := exitOK, ""
	for done := range batch.Map(cmd.Context(), p.jobs, readInputs(args, cmd.InOrStdin()), p.work) {
		worst = max(worst, done.status)
		if done.problem != "" {
			out.interject(func() { cmd.PrintErrln("sudokubot:", done.problem) })
		}
		if err := out.println(gap + done.result); err != nil {
			return err
		}
		if p.format.value == formatText {
			gap = "\n"
		}
	}
	if err := out.close(); err != nil || worst == exitOK {
		return err
	}
	return worst
}

func (p *perPuzzle) work(ctx context.Context, it item) printed {
	var a answer
	done := printed{problem: it.readPicture(ctx, !p.copies)}
	it.understand(ctx)
	if it.err == nil && it.Variant == nil && p.everyCell != nil && *p.everyCell {
		it.Variant = new(variant.PositionOf(p.marks.value.take(it.Position)))
	}
	if it.err == nil && it.Variant != nil {
		a, it.err = answerVariant(ctx, p.cmd, p.voice(), *it.Variant)
		if p.copies && dropsRules(p.cmd, it.Variant.Puzzle) {
			done.problem = "this form holds only digits, so the puzzle's rules are left out; --to sudokupad keeps them"
		}
	} else if it.err == nil {
		it.Position = p.marks.value.take(it.Position)
		a, it.err = p.answer(ctx, it.Position)
	}
	if it.err != nil {
		done.problem = it.problem(p.voice())
		a = unreadable{done.problem}
	}
	done.status = a.status()
	switch p.format.value {
	case formatText:
		done.result = a.text(p.voice())
		if it.err == nil && !p.ignoresMarks {
			done.result += p.marks.value.footer(p.voice(), it.Position)
		}
	case formatLine:
		done.result = a.line()
	case formatJSON:
		r := a.record(p.voice())
		if it.err == nil && r.Puzzle == "" {
			r.Puzzle = it.Digits().String()
		}
		if it.err == nil && it.Variant == nil {
			r.Size, r.Rules = 9, []string{"classic"}
		}
		r.Notes = it.err == nil && !p.ignoresMarks && it.HasNotes() && !it.HasMarks()
		data, err := json.Marshal(r)
		if err != nil {
			return printed{problem: fmt.Sprint("writing JSON: ", err), status: exitBadInput}
		}
		done.result = string(data)
	}
	return done
}

func (p *perPuzzle) voice() locale.Voice { return locale.For(string(p.language.value)).Plain() }

// unreadable holds the place of a bad puzzle, so that results line up with the input.
type unreadable struct{ problem string }

func (u unreadable) text(locale.Voice) string { return u.line() }
func (u unreadable) line() string             { return string(statusUnreadable) }
func (u unreadable) status() exitStatus       { return exitBadInput }

func (u unreadable) record(locale.Voice) record {
	return record{Status: statusUnreadable, Error: u.problem}
}

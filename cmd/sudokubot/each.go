package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/batch"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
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
	// progress is the flag's text, and played what was read of it.
	progress string
	played   *played
	// copies is set if the command says nothing about a puzzle, and only writes it out.
	copies bool
	// ignoresMarks is set if the answers need no word on how a player's marks were taken.
	ignoresMarks bool
	answer       func(context.Context, *coach.Coach) (answer, error)
	// direct, if set, gives the same line for a classic straight from its engine, as files hold millions.
	direct func(context.Context, *grid.Position) (string, exitStatus, error)
	// easy, if set, does the same for the other formats. It returns nil for what it leaves to the coach.
	easy func(context.Context, *grid.Position) answer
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

func (p *perPuzzle) run(cmd *cobra.Command, args []string) (err error) {
	if err := refuseNegative(cmd, "jobs", "budget"); err != nil {
		return err
	}
	if p.progress != "" {
		if p.played, err = readPlayed(cmd.Context(), p.progress); err != nil {
			return err
		}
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

func (p *perPuzzle) work(ctx context.Context, it item) (done printed) {
	asItStands := p.marks.value == asRead && p.played == nil && it.err == nil && it.picture == nil
	switch classic, ok := it.read.Classic(); {
	case !ok || !asItStands:
	case p.direct != nil && p.format.value == formatLine:
		if done.result, done.status, it.err = p.direct(ctx, &classic); it.err == nil {
			return done
		}
	case p.easy != nil:
		if a := p.easy(ctx, &classic); a != nil {
			return p.print(a, nil, "")
		}
	}
	position, remark := it.position(ctx, !p.copies)
	if it.err == nil && p.played != nil {
		var onProgress string
		position, onProgress, it.err = p.played.over(ctx, position)
		remark = cmp.Or(remark, onProgress)
	}
	var a answer
	var c *coach.Coach
	if it.err == nil {
		c = coach.For(p.marks.value.take(position))
		a, it.err = p.answer(ctx, c)
	}
	if it.err != nil {
		problem := it.problem(p.voice())
		return p.print(unreadable{problem}, nil, problem)
	}
	remark = cmp.Or(remark, it.warning(p.voice().Caveats(position.Puzzle)))
	if p.copies && len(c.Caveats) == 0 && dropsRules(p.cmd, c.Puzzle) {
		remark = "this form holds only digits, so the puzzle's rules are left out; --to sudokupad keeps them"
	}
	return p.print(a, c, remark)
}

// print takes the coach that has given an answer, if one has.
func (p *perPuzzle) print(a answer, c *coach.Coach, problem string) printed {
	done, tellsMarks := printed{problem: problem, status: a.status()}, c != nil && !p.ignoresMarks
	switch p.format.value {
	case formatText:
		done.result = a.text(p.voice())
		if tellsMarks {
			done.result += p.marks.value.footer(p.voice(), c)
		}
	case formatLine:
		done.result = a.line()
	case formatJSON:
		r := a.record(p.voice())
		if c != nil {
			r.Puzzle, r.Size, r.Caveats = cmp.Or(r.Puzzle, digitsOf(c.Position)), c.Rows, c.Caveats
		}
		if c != nil && r.Rules == nil {
			r.Rules = c.RuleNames()
		}
		r.Notes = tellsMarks && c.HasNotes() && !c.HasMarks()
		data, err := json.Marshal(r)
		if err != nil {
			return printed{problem: fmt.Sprint("writing JSON: ", err), status: exitBadInput}
		}
		done.result = string(data)
	}
	return done
}

// exitUnless is the status of an answer, which is fine if the puzzle was resolved.
func exitUnless(resolved bool) exitStatus {
	if resolved {
		return exitOK
	}
	return exitUnresolved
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

package main

import (
	"context"
	"errors"
	"math"
	"strconv"
	"strings"

	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/variants"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

func (c *variantCall) solve(ctx context.Context) (*worded, error) {
	options := c.options()
	options.Steps = false
	r, err := logic.Solve(ctx, variants.ForLogic(c.Position), options)
	if err != nil {
		return nil, err
	}
	if c.flag("search") == "true" && r.Status != solver.Solved && r.Solutions == solver.One {
		line := r.Solution.Line(c.Size)
		return &worded{
			words: boardText(variant.Position{Puzzle: c.Puzzle, Entries: r.Solution}) + c.say.Text(locale.FoundBySearch), short: line,
			fields: record{Status: solver.Solved, Solutions: r.Solutions, Grid: line, Search: true},
		}, nil
	}
	return c.verdict(&r), nil
}

func (c *variantCall) verdict(r *logic.Result) *worded {
	reached := r.Position
	if r.Solutions != solver.One && r.Solutions != solver.Many {
		reached = c.Position
	}
	w := &worded{short: reached.Digits().Line(c.Size), exit: exitUnresolved}
	w.words = boardText(reached) + c.say.VariantRules(c.Puzzle) + "\n" + c.say.VariantVerdict(r, explain.In(c.say).Violations(r.Violations))
	w.fields = record{Status: r.Status, Solutions: r.Solutions, Grid: w.short, Clashes: brokenCells(r.Violations)}
	if r.Status == solver.Solved {
		w.exit, w.fields.Difficulty = exitOK, r.Difficulty
	} else if r.Solutions == solver.One || r.Solutions == solver.Many {
		w.words += "\n" + c.say.VariantUnresolved(reached, math.MaxInt)
		w.fields.Unresolved = candidatesOf(reached)
	}
	return w
}

func (c *variantCall) rate(ctx context.Context) (*worded, error) {
	c.Position = c.Start()
	r, err := logic.Solve(ctx, c.Position, c.options())
	if err != nil {
		return nil, err
	}
	w := c.verdict(&r)
	w.fields.Grid, w.fields.Unresolved = "", nil
	grade := string(r.Status)
	switch {
	case r.Solutions == solver.Many:
		w.words, grade = c.say.Text(locale.HasManyAnswers), "many-solutions"
	case r.Status == solver.Solved:
		w.words, grade, w.fields.Hardest = explain.In(c.say).VariantRating(&r), string(r.Difficulty), r.Hardest
	case r.Solutions == solver.One:
		w.words = explain.In(c.say).VariantRating(&r)
	}
	w.short = c.Givens.Line(c.Size) + "\t" + grade
	return w, nil
}

func (c *variantCall) check(ctx context.Context) (*worded, error) {
	c.Position = c.Unhidden()
	checked, err := variants.Check(ctx, c.Position, 0)
	if err != nil {
		return nil, err
	}
	if c.Unread && checked.Source == variants.Unknown {
		w := c.unread()
		if c.Open().Empty() {
			w.words = c.say.VariantChecked(c.Position, &checked, nil, true)
		}
		return w, nil
	}
	mistakes := variantCellNames(checked.Mistakes())
	w := &worded{
		words:  c.say.VariantChecked(c.Position, &checked, explain.In(c.say).Violations(checked.Violations), true),
		short:  strings.Join(mistakes, " "),
		fields: record{Solutions: checked.Solutions, Mistakes: mistakes, Clashes: brokenCells(checked.Violations), ByAnswer: checked.Source == variants.FromAnswer},
	}
	switch {
	case len(checked.Violations) > 0:
		w.exit, w.fields.Status = exitUnresolved, solver.Clash
	case len(mistakes) > 0 || checked.Solutions == solver.None:
		w.exit, w.fields.Status, w.fields.Solutions = exitUnresolved, solver.NoSolution, solver.None
	case checked.Source == variants.Unknown && checked.Solutions == "":
		w.exit, w.fields.Status = exitUnresolved, solver.BudgetSpent
	case c.Open().Empty() || checked.Source == variants.FromAnswer && c.Open() == c.Gaps():
		w.fields.Status = solver.Solved
	}
	return w, nil
}

func (c *variantCall) count(ctx context.Context) (*worded, error) {
	limit, _ := strconv.Atoi(c.flag("limit"))
	p := variants.ForLogic(c.Position)
	n, _, err := logic.Count(ctx, p, max(limit, 2), math.MaxInt64/2)
	if errors.Is(err, logic.ErrUnread) {
		w := c.unread()
		w.words = w.short
		return w, nil
	} else if err != nil {
		return nil, err
	}
	line := strconv.Itoa(min(n, limit))
	w := &worded{words: line, short: line, fields: record{Count: new(min(n, limit)), Solutions: variants.SolutionsOf(n)}}
	if c.flag("candidates") != "true" || n == 0 {
		return w, nil
	}
	p, err = logic.TrueCandidates(ctx, p, math.MaxInt64/2)
	if err != nil {
		return nil, err
	}
	cells := c.say.VariantUnresolved(p, math.MaxInt)
	w.words, w.short, w.fields.Unresolved = line+"\n"+cells, line+"\t"+cells, candidatesOf(p)
	return w, nil
}

func (c *variantCall) convert(context.Context) (*worded, error) {
	text := c.Digits().Line(c.Size)
	switch target(c.flag("to")) {
	case toGrid:
		text = strings.TrimSuffix(boardText(c.Position), "\n")
	case toCandidates:
		text = c.say.VariantUnresolved(c.WithCandidates(), math.MaxInt)
	case toSudokuPad:
		text = notation.SudokuPad(c.Position)
		if c.Fog {
			text = notation.SudokuPadWithAnswer(c.Position)
		}
	}
	return &worded{words: text, short: text, fields: record{Converted: text}}, nil
}

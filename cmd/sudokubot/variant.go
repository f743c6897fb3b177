package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// statusRulesUnread is the status of a puzzle whose rules were not understood.
const statusRulesUnread solver.Status = "rules-unread"

// variantCall is a command at work on one puzzle that is no classic.
type variantCall struct {
	variant.Position
	say   locale.Voice
	flags *pflag.FlagSet
}

// understand proves a variant's rules, which may turn out to be just the classic ones.
func (it *item) understand(ctx context.Context) {
	if it.Variant == nil {
		return
	}
	*it.Variant, it.err = notation.Understand(ctx, *it.Variant)
	if it.Variant.IsClassic() {
		it.Position, it.Variant = it.Variant.Classic(), nil
	}
}

// answerVariant runs a command on a position that has been understood.
func answerVariant(ctx context.Context, cmd *cobra.Command, say locale.Voice, p variant.Position) (answer, error) {
	c := &variantCall{Position: p, say: say, flags: cmd.Flags()}
	run, known := map[string]func(context.Context) (*worded, error){
		"solve": c.solve, "explain": c.explain, "hint": c.hint, "check": c.check, "count": c.count, "rate": c.rate, "convert": c.convert,
	}[cmd.Name()]
	if !known {
		return nil, fmt.Errorf("%s takes only classic 9x9 sudoku", cmd.Name())
	}
	w, err := run(ctx)
	if errors.Is(err, logic.ErrUnread) {
		w, err = c.unread(), nil
	}
	if err != nil {
		return nil, err
	}
	w.fields.Puzzle, w.fields.Size, w.fields.Rules = p.Digits().Line(p.Size), p.Rows, p.RuleNames()
	return w, nil
}

// worded is an answer that holds each of its forms.
type worded struct {
	words, short string
	fields       record
	exit         exitStatus
}

func (w *worded) text(locale.Voice) string   { return w.words }
func (w *worded) line() string               { return w.short }
func (w *worded) record(locale.Voice) record { return w.fields }
func (w *worded) status() exitStatus         { return w.exit }

// flag returns a flag's value, or nothing if the command lacks it.
func (c *variantCall) flag(name string) string {
	if f := c.flags.Lookup(name); f != nil {
		return f.Value.String()
	}
	return ""
}

func (c *variantCall) options() logic.Options {
	options := logic.Options{Level: technique.All, Steps: true}
	options.Budget, _ = strconv.ParseInt(c.flag("budget"), 10, 64)
	for _, level := range technique.Levels() {
		if level.String() == c.flag("logic") {
			options.Level = level
		}
	}
	return options
}

func boardText(p variant.Position) string {
	text, _ := render.SceneText(p.Scene()) // Every puzzle's size can be drawn.
	return text
}

func (c *variantCall) unread() *worded {
	return &worded{
		words: boardText(c.Position) + c.say.RulesUnreadPlainly(c.Puzzle), short: string(statusRulesUnread),
		fields: record{Status: statusRulesUnread, Grid: c.Digits().Line(c.Size)}, exit: exitUnresolved,
	}
}

func variantCellNames(cells variant.Cells) []string {
	names := []string{}
	for c := range cells.All() {
		names = append(names, c.String())
	}
	return names
}

func brokenCells(violations []logic.Violation) []string {
	var cells variant.Cells
	for _, v := range violations {
		cells = cells.Or(v.Cells)
	}
	return variantCellNames(cells)
}

func candidatesOf(p variant.Position) map[string]string {
	all := map[string]string{}
	for c := range p.Open().All() {
		all[c.String()] = p.Marks[c].String()
	}
	return all
}

package main

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"

	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/variants"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

func (c *variantCall) explain(ctx context.Context) (*worded, error) {
	r, err := logic.Solve(ctx, variants.ForLogic(c.Position), c.options())
	if err != nil {
		return nil, err
	}
	w := c.verdict(&r)
	steps, err := c.steps(&r)
	w.words, w.short, w.fields.Steps = strings.TrimLeft(steps.words+"\n"+w.words, "\n"), steps.short, steps.fields.Steps
	return w, err
}

func (c *variantCall) hint(ctx context.Context) (*worded, error) {
	for _, name := range []string{"technique", "cell", "all"} {
		if c.flags.Changed(name) && !c.Unread {
			return nil, fmt.Errorf("--%s takes only classic 9x9 sudoku", name)
		}
	}
	r, err := logic.Hint(ctx, variants.ForLogic(c.Position), c.options())
	switch {
	case err != nil:
		return nil, err
	case r.Solutions == solver.None:
		return c.check(ctx)
	case len(r.Steps) == 0:
		return c.verdict(&r), nil
	}
	r.Steps = r.Steps[:1]
	w, err := c.steps(&r)
	w.fields.Solutions = r.Solutions
	if len(c.Rules) > 0 || c.Text != "" {
		w.words += "\n" + c.say.VariantRules(c.Puzzle)
	}
	if r.Solutions == solver.Many {
		w.words += "\n" + c.say.Text(locale.HasManyAnswers)
	}
	return w, err
}

// steps words a result's steps, and draws them if that is asked for.
func (c *variantCall) steps(r *logic.Result) (*worded, error) {
	w, words := &worded{fields: record{Steps: []stepRecord{}}}, explain.In(c.say)
	var paragraphs, effects []string
	for before, step := range r.Path() {
		number := len(paragraphs) + 1
		picture, err := c.draw(number, before, step)
		if err != nil {
			return w, err
		}
		shown := stepRecord{Technique: step.Technique, Text: words.VariantStep(before, step), Picture: picture, Place: []candidateRecord{}, Remove: []candidateRecord{}}
		effect := string(step.Technique)
		if step.Places() {
			effect += " " + step.Place.String()
			shown.Place = append(shown.Place, candidateRecord{step.Place.Cell.String(), int(step.Place.Digit)})
		}
		for _, removed := range step.Remove {
			effect += fmt.Sprintf(" %v<>%v", removed.Cell, removed.Digit)
			shown.Remove = append(shown.Remove, candidateRecord{removed.Cell.String(), int(removed.Digit)})
		}
		text := strings.TrimSpace(words.VariantExplained(before, step) + "\n" + picture)
		if len(r.Steps) > 1 {
			text = fmt.Sprintf("%3d. %s", number, strings.ReplaceAll(text, "\n", "\n     "))
		}
		paragraphs, effects, w.fields.Steps = append(paragraphs, text), append(effects, effect), append(w.fields.Steps, shown)
	}
	w.words, w.short = strings.Join(paragraphs, "\n"), strings.Join(effects, "; ")
	return w, nil
}

func (c *variantCall) draw(number int, before variant.Position, step logic.Step) (path string, err error) {
	folder := c.flag("pictures")
	if folder == "" {
		return "", nil
	}
	data, err := render.ScenePNG(step.Scene(before))
	if err := cmp.Or(err, os.MkdirAll(folder, 0o755)); err != nil {
		return "", err
	}
	puzzle := crc32.ChecksumIEEE(fmt.Append(nil, c.Digits(), c.Regions, c.Rules))
	path = filepath.Join(folder, fmt.Sprintf("%08x-%03d-%s.png", puzzle, number, step.Technique))
	return path, os.WriteFile(path, data, 0o644)
}

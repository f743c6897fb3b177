//go:build unix

package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// drawHints writes a hint for each variant of the sample into a folder: NN.md with the words of every stage,
// and their pictures. Every second one is from the middle of a game. Puzzles with fog get no hints.
func drawHints(out io.Writer, o options) error {
	wanted := o.count
	o.count = 0
	records, err := sample(o)
	if err == nil {
		err = os.MkdirAll(o.folder, 0o755)
	}
	random, drawn := rand.New(rand.NewPCG(o.seed, 1)), 0
	for ; err == nil && drawn < wanted && len(records) > 0; records = records[1:] {
		var p *variant.Puzzle
		if p, err = records[0].Puzzle(); err != nil || p.IsClassic() || records[0].Fog {
			continue
		}
		at := p.Start()
		if drawn%2 == 1 {
			at, err = midGame(p, o.budget, random)
		}
		if drawn++; err == nil {
			err = writeHint(at, records[0].ID, filepath.Join(o.folder, fmt.Sprintf("%02d", drawn)), o.budget)
		}
	}
	fmt.Fprintf(out, "%d hints are in %s.\n", drawn, o.folder)
	return err
}

// midGame returns a position after some digits of a walkthrough. Where it can, it takes one in which
// no single is left, since nobody asks for a hint before that.
func midGame(p *variant.Puzzle, budget int64, random *rand.Rand) (variant.Position, error) {
	path, err := coach.For(p.Start()).Walk(context.Background(), coach.Options{Level: technique.All, Budget: budget})
	if err != nil || len(path.Steps) < 2 {
		return p.Start(), err
	}
	var stuck []coach.Step
	for i, s := range path.Steps[1:] {
		if path.Steps[i].Places() && !s.IsSingle() {
			stuck = append(stuck, s)
		}
	}
	if len(stuck) == 0 {
		stuck = slices.Clone(path.Steps[1:])
	}
	return stuck[random.IntN(len(stuck))].Before(), nil
}

func writeHint(at variant.Position, id, name string, budget int64) error {
	ctx, c, say := context.Background(), coach.For(at), locale.For("en")
	way, err := c.Way(ctx, coach.Options{Level: technique.All, Brief: true, Budget: budget})
	if err != nil {
		return err
	}
	page := []string{fmt.Sprintf("# %s, %d cells open", id, at.Open().Len()), say.VariantRules(at.Puzzle)}
	if at.HasMarks() {
		page = append(page, "The player has pencilled in the candidates of the first picture.")
	}
	if len(way.Steps) == 0 {
		return os.WriteFile(name+".md", []byte(strings.Join(append(page, way.NoHint(say)), "\n\n")), 0o644)
	}
	hint, err := c.Hint(ctx, way.Hinted())
	for i := 0; err == nil && i < hint.Len(); i++ {
		stage, picture := hint.Stage(say, i), fmt.Sprintf("%s-%02d.png", name, i+1)
		page = append(page, fmt.Sprintf("![Stage %d](%s)\n%s", i+1, filepath.Base(picture), stage.Text(2000)))
		var data []byte
		if data, err = render.ScenePNG(stage.Scene); err == nil {
			err = os.WriteFile(picture, data, 0o644)
		}
	}
	if err != nil {
		return err
	}
	return os.WriteFile(name+".md", []byte(strings.Join(page, "\n\n")+"\n"), 0o644)
}

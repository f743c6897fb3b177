package penciltest

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"

	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// A medium carries a position from its player to the solver.
type medium func(t *testing.T, seed uint64, p grid.Position) grid.Position

// asText writes each cell, and reads the whole back.
func asText(before, after string, cell func(given, entry grid.Digit, marks grid.Digits) string) medium {
	return func(t *testing.T, _ uint64, p grid.Position) grid.Position {
		t.Helper()
		text := before
		for c := range p.Marks {
			text += cell(p.Givens[c], p.Entries[c], p.Marks[c])
		}
		for puzzle, err := range notation.Read(strings.NewReader(text + after)) {
			if err != nil {
				t.Errorf("%v: %s", err, text)
			}
			return puzzle.Position().Classic()
		}
		return grid.Position{}
	}
}

var texts = map[string]medium{
	"OpenSudoku": asText(`<opensudoku version="2"><game data="version: 3&#10;`, `"/></opensudoku>`, func(given, entry grid.Digit, marks grid.Digits) string {
		return fmt.Sprintf("%d|%d|%d|", given+entry, marks, 1-min(given, 1))
	}),
	"SudokuWiki": asText("https://www.sudokuwiki.org/sudoku.htm?bd=S9B", "", func(given, entry grid.Digit, marks grid.Digits) string {
		n := int64(given)
		if entry != 0 {
			n = int64(entry) + 9
		} else if marks != 0 {
			n = int64(marks) + 18
		}
		return fmt.Sprintf("%02s", strconv.FormatInt(n, 36))
	}),
	"labelled groups": asText("", "", func(given, entry grid.Digit, marks grid.Digits) string {
		switch {
		case given != 0:
			return fmt.Sprintf("<%d> ", given)
		case entry != 0:
			return fmt.Sprintf("*%d* ", entry)
		}
		return cmp.Or(marks.String(), ".") + " "
	}),
}

func asScreenshot(t *testing.T, seed uint64, p grid.Position) grid.Position {
	t.Helper()
	face, err := sfnt.Parse(gomedium.TTF)
	if err != nil {
		t.Fatal(err)
	}
	sample := synth.Draw(9_000_000+seed, synth.Options{Position: &p, Screen: true, Fonts: []synth.Family{{Faces: []*sfnt.Font{face}}}})
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, sample.Image); err != nil {
		t.Fatal(err)
	}
	read, err := scan.Read(t.Context(), file.Bytes())
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return read.Position.Classic()
}

func mistakes(t *testing.T, p grid.Position) grid.Cells {
	t.Helper()
	checked, err := solver.Check(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return checked.Mistakes()
}

// wantFairHint wants no accusation, and a hint that agrees with the solution.
func wantFairHint(t *testing.T, g *game, p grid.Position) {
	t.Helper()
	hint, err := solver.Hint(t.Context(), p, solver.Options{})
	if err != nil || hint.Solutions != solver.One || len(hint.Steps) == 0 {
		t.Errorf("seed %d: %v solutions, %v, mistakes in %v of %s", g.seed, hint.Solutions, err, mistakes(t, p), notation.Candidates(variant.PositionOf(p)))
		return
	}
	step := hint.Steps[0]
	sound := !step.Places() || g.solution[step.Place.Cell] == step.Place.Digit
	for _, removed := range step.Remove {
		sound = sound && g.solution[removed.Cell] != removed.Digit
	}
	if !sound {
		t.Errorf("seed %d: the %s is wrong", g.seed, step.Technique)
	}
}

func wantFound(t *testing.T, g *game, lists *grid.Board, send medium) {
	t.Helper()
	p, cell := g.struck(lists)
	if got := mistakes(t, send(t, g.seed, p)); got != cell.Set() {
		t.Errorf("seed %d: found %q, want %v in %s", g.seed, got, cell, notation.Candidates(variant.PositionOf(p)))
	}
}

func TestText(t *testing.T) {
	t.Parallel()
	eachSource(t, 60, func(t *testing.T, games []*game) {
		for _, s := range styles {
			t.Run(s.name, func(t *testing.T) {
				for _, g := range games {
					p := s.mark(g)
					read := solver.SortMarks(p)
					wantFairHint(t, g, read)
					for name, send := range texts {
						if send(t, g.seed, p) != read {
							t.Errorf("seed %d reads otherwise from %s", g.seed, name)
						}
					}
				}
			})
		}
		for _, g := range games {
			if lists := g.worked.Position(); solver.SortMarks(lists) != lists {
				t.Errorf("seed %d: the removals are lost from %s", g.seed, notation.Candidates(variant.PositionOf(lists)))
			}
			for _, send := range texts {
				wantFound(t, g, &g.worked, send)
				wantFound(t, g, &g.allowed, send)
				wantFound(t, g, &g.earlier, send)
			}
		}
	})
}

// In bare groups, a lone note looks just like a placed digit.
func TestBareGroups(t *testing.T) {
	t.Parallel()
	send := asText("", "", func(given, entry grid.Digit, marks grid.Digits) string {
		return cmp.Or((given+entry).Set().String(), marks.String(), ".") + " "
	})
	eachSource(t, 60, func(t *testing.T, games []*game) {
		for _, s := range styles[:3] {
			t.Run(s.name, func(t *testing.T) {
				for _, g := range games {
					if p := s.mark(g); showsNotes(&p) {
						wantFairHint(t, g, send(t, g.seed, p))
					}
				}
			})
		}
	})
}

// showsNotes reports whether there is both a group and a blank. Without either, lone notes read as
// digits that clash.
func showsNotes(p *grid.Position) bool {
	var group, blank bool
	for c := range p.Digits().Blanks().All() {
		group, blank = group || p.Marks[c].Len() > 1, blank || p.Marks[c] == 0
	}
	return group && blank
}

func TestScreenshots(t *testing.T) {
	t.Parallel()
	eachSource(t, 2, func(t *testing.T, games []*game) {
		for _, s := range styles[:3] {
			t.Run(s.name, func(t *testing.T) {
				for _, g := range games {
					wantFairHint(t, g, asScreenshot(t, g.seed, s.mark(g)))
				}
			})
		}
		t.Run("struck", func(t *testing.T) {
			for _, g := range games {
				wantFound(t, g, &g.worked, asScreenshot)
			}
		})
	})
}

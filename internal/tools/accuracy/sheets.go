package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

var (
	killers = flag.String("killers", "",
		"`part` of the real killers to read without a link: tuning, held (every third) or all")
	drawnKillers = flag.Uint64("drawn-killers", 0, "killers to draw as screenshots, and again as photos")
	drawnOthers  = flag.Uint64("drawn-others", 0, "jigsaws and grids of other sizes to draw, of each kind")
)

// realKiller is a line of expected.jsonl. It has either a link, or the cages and their sums.
type realKiller struct {
	File, Grid, Link string
	Cages            []string
	Sums             map[string]int
}

// position has all digits as entries, since the labels do not tell them from givens.
func (k realKiller) position() (p variant.Position, err error) {
	side := 4
	for side*side < len(k.Grid) {
		side++
	}
	p = variant.BarePuzzle(side, variant.Grid{}).Start()
	for name, sum := range k.Sums {
		cage := variant.Rule{ID: variant.Killer, Value: sum}
		for i, own := range k.Cages {
			if own == name {
				cage.Cells = append(cage.Cells, variant.CellAt(i/side, i%side))
			}
		}
		p.Rules = append(p.Rules, cage)
	}
	for linked, err := range notation.Read(strings.NewReader(k.Link)) {
		if err == nil {
			p.Rules = linked.Position().Rules
		}
	}
	p.Entries, err = variant.ParseGrid(k.Grid, p.Size)
	return p, err
}

func (t tallies) measureSheets() error {
	if *killers != "" {
		if err := t.measureRealKillers(); err != nil || *drawnKillers+*drawnOthers == 0 {
			return err
		}
	}
	_, unseen, err := synth.LoadFonts(*fonts)
	if err != nil {
		return err
	}
	return t.measureDrawnSheets(unseen)
}

func (t tallies) measureRealKillers() error {
	folders := map[string]string{"killers": filepath.Join(*images, "killers"), "dealt killers": *screensFolder}
	for set, folder := range folders {
		all, err := recordsIn[realKiller](filepath.Join(folder, "expected.jsonl"))
		if err != nil {
			return err
		}
		for i, k := range all {
			part := []string{"tuning", "tuning", "held"}[i%3]
			if *killers != part && *killers != "all" || folder == *screensFolder && k.Link == "" {
				continue
			}
			want, err := k.position()
			if err != nil {
				return err
			}
			data, err := os.ReadFile(filepath.Join(folder, k.File))
			if err != nil {
				return err
			}
			report(k.File, t.addSheet(set+", "+part, data, want), nil)
		}
	}
	return nil
}

// measureDrawnSheets draws a few dealt puzzles in many styles, partly played.
func (t tallies) measureDrawnSheets(unseen []synth.Family) error {
	const puzzles = 10
	for name, kind := range map[string]struct {
		deal.Options
		count uint64
	}{
		"killers": {deal.Options{Kinds: []deal.Kind{deal.Killer}}, *drawnKillers},
		"jigsaws": {deal.Options{Kinds: []deal.Kind{deal.Jigsaw}}, *drawnOthers},
		"4x4":     {deal.Options{Size: 4}, *drawnOthers},
		"6x6":     {deal.Options{Size: 6}, *drawnOthers},
		"16x16":   {deal.Options{Size: 16}, *drawnOthers},
	} {
		kind.Difficulty = solver.Easy
		var dealt []*variant.Puzzle
		for i := range kind.count {
			if i < puzzles {
				p, err := deal.New(context.Background(), *first+i, kind.Options)
				if err != nil {
					return err
				}
				dealt = append(dealt, p)
			}
			t.addDrawnSheet("drawn "+name, i, dealt[i%puzzles], unseen)
		}
	}
	return nil
}

func (t tallies) addDrawnSheet(set string, i uint64, p *variant.Puzzle, unseen []synth.Family) {
	opts := synth.SheetOptions{Fonts: unseen, DashDot: i%3 == 0}
	if p.Highest > 9 {
		opts.Alphabet = synth.Alphabet(i % uint64(synth.Alphabets))
	}
	if i%7 == 1 && len(p.Rules) > 0 || i%3 == 1 && p.IsJigsaw() {
		opts.Bounding = synth.Coloured
	}
	for name, medium := range map[string]synth.Medium{"screenshots": synth.Screenshot, "photos": synth.Photo} {
		want := synth.Played(*first+i, p)
		if opts.Medium = medium; medium == synth.Photo {
			want = p.Start()
		}
		data := pngOf(synth.DrawSheet(*first+i, want, opts).Image)
		report(fmt.Sprintf("%s %s %d.png", set, name, i), t.addSheet(set+", "+name, data, want), data)
	}
}

// addSheet reads a picture and counts the outcome. It describes the fault, if there is one.
func (t tallies) addSheet(set string, data []byte, want variant.Position) (fault string) {
	t.count(set, "in all", 1)
	read, err := scan.Read(context.Background(), data)
	if err != nil {
		t.count(set, "refused", 1)
		return err.Error()
	}
	got, event := read.Position, "read exactly"
	var wrong variant.Cells
	for c := range want.Cells().All() {
		if got.Digits()[c] != want.Digits()[c] {
			wrong = wrong.With(c)
		}
	}
	unlike := cagesBeyond(got.Rules, want.Rules).Or(cagesBeyond(want.Rules, got.Rules))
	isOther := func(region variant.Cells) bool { return !slices.Contains(want.Regions, region) }
	other := !unlike.Empty() || slices.ContainsFunc(got.Regions, isOther) || !wrong.And(got.Givens.Filled()).Empty()
	switch exact := !other && wrong.Empty(); {
	case exact && read.Disputed:
		event = "read exactly, but asked about"
	case exact && (!read.Doubtful.Empty() || read.Decorated || read.FewGivens):
		event = "read exactly, with a warning"
	case exact:
	case read.Disputed:
		event = "misread, and asked about"
	case other:
		event = "solved as another puzzle"
	case wrong.Within(read.Doubtful):
		event = "with a player's digit misread, and a warning"
	default:
		event = "with a player's digit misread, and no warning"
	}
	if t.count(set, event, 1); event == "read exactly" {
		return ""
	}
	return fmt.Sprintf("%s: size %d, digits [%v], cages [%v], doubtful [%v]",
		event, got.Rows, wrong, unlike, read.Doubtful)
}

// cagesBeyond returns the first cells of the cages that others lack.
func cagesBeyond(cages, others []variant.Rule) (firsts variant.Cells) {
	for _, cage := range cages {
		cells := variant.CellsOf(cage.Cells...)
		same := func(o variant.Rule) bool { return o.Value == cage.Value && variant.CellsOf(o.Cells...) == cells }
		if !slices.ContainsFunc(others, same) {
			firsts = firsts.With(cells.First())
		}
	}
	return firsts
}

package scan

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"reflect"
	"slices"
	"sync"
	"testing"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/scan/cell"
	"example.com/sudokubot/internal/scan/lattice"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

func dealtEasy(size int, kinds ...deal.Kind) *variant.Puzzle {
	return must(deal.New(context.Background(), 1, deal.Options{Size: size, Kinds: kinds, Difficulty: solver.Easy}))
}

var (
	aKiller      = sync.OnceValue(func() *variant.Puzzle { return dealtEasy(9, deal.Killer) })
	aSmallKiller = sync.OnceValue(func() *variant.Puzzle { return dealtEasy(6, deal.Killer) })
)

func drawnSheet(seed uint64, p variant.Position, opts synth.SheetOptions) *synth.Sheet {
	opts.Fonts = []synth.Family{{Faces: []*sfnt.Font{must(sfnt.Parse(gomedium.TTF))}}}
	return synth.DrawSheet(9_200_000+seed, p, opts)
}

func ownPicture(p variant.Position) []byte { return must(render.ScenePNG(p.Scene())) }

func sameCages(read, dealt []variant.Rule) bool {
	byFirst := func(a, b variant.Rule) int { return int(a.Cells[0]) - int(b.Cells[0]) }
	return reflect.DeepEqual(read, slices.SortedFunc(slices.Values(dealt), byFirst))
}

func wantSheet(t *testing.T, file []byte, want variant.Position) Reading {
	t.Helper()
	read, err := Read(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	got := read.Position
	if !sameCages(got.Rules, want.Rules) {
		t.Errorf("the cages are %v, want %v", got.Rules, want.Rules)
	}
	if slices.ContainsFunc(want.Regions, func(r variant.Cells) bool { return !slices.Contains(got.Regions, r) }) {
		t.Errorf("the regions are %v", got.Regions)
	}
	if got.Digits() != want.Digits() || read.Disputed {
		t.Errorf("the digits are %s, and disputed is %t", got.Digits().Line(got.Size), read.Disputed)
	}
	return read
}

func TestKillersAreRead(t *testing.T) {
	t.Parallel()
	for name, opts := range map[string]synth.SheetOptions{
		"on a screen": {Medium: synth.Screenshot},
		"on paper":    {Medium: synth.Photo},
		"in colours":  {Bounding: synth.Coloured},
		"walled":      {Bounding: synth.Walled},
	} {
		t.Run(name, func(t *testing.T) {
			wantSheet(t, jpegOf(drawnSheet(1, aKiller().Start(), opts).Image), aKiller().Start())
		})
	}
	t.Run("sideways", func(t *testing.T) {
		upright := drawnSheet(2, aSmallKiller().Start(), synth.SheetOptions{}).Image
		wantSheet(t, jpegOf(imagetest.Rotate(upright, 90, color.White)), aSmallKiller().Start())
	})
}

func TestAPlayersWrongDigitInAKillerStaysAsItIs(t *testing.T) {
	t.Parallel()
	p := aKiller().Start()
	open := slices.Collect(p.Open().All())
	for _, c := range open[:10] {
		p.Entries[c] = p.Answer[c]
	}
	p.Entries[open[3]] = p.Answer[open[3]]%9 + 1
	if read := wantSheet(t, ownPicture(p), p); read.Position.Entries != p.Entries {
		t.Errorf("the entries are %s", read.Position.Entries.Line(p.Size))
	}
}

func TestMarksInAKillerAreReadButAreNeverAMistake(t *testing.T) {
	t.Parallel()
	p := aSmallKiller().Start()
	open := slices.Collect(p.Open().All())
	for _, c := range open {
		p.Marks[c] = p.Answer[c].Set() | 0b101100
	}
	slip := open[len(open)-1]
	p.Marks[slip] = p.AllDigits() &^ p.Answer[slip].Set()
	got, right := wantSheet(t, ownPicture(p), p).Position, 0
	for _, c := range open {
		if got.Marks[c]|got.Notes[c] == p.Marks[c] {
			right++
		}
	}
	if got.Marks[slip] != 0 || 2*right < len(open) {
		t.Errorf("%d of %d cells have their marks, and %v has %v", right, len(open), slip, got.Marks[slip])
	}
}

func TestAKillerWhoseSumsDoNotAddUpIsAskedAbout(t *testing.T) {
	t.Parallel()
	misprinted := *aSmallKiller()
	misprinted.Rules = slices.Clone(misprinted.Rules)
	misprinted.Rules[2].Value++
	misprinted.Drawings = deal.Drawings(&misprinted)
	read := must(Read(t.Context(), ownPicture(misprinted.Start())))
	if !read.Disputed || !read.DoubtsCages || !sameCages(read.Position.Rules, misprinted.Rules) {
		t.Errorf("disputed is %t, with the cages %v", read.Disputed, read.Position.Rules)
	}
}

func TestOtherSizesAndJigsawsAreRead(t *testing.T) {
	t.Parallel()
	large, jigsaw := dealtEasy(16), dealtEasy(9, deal.Jigsaw)
	for name, c := range map[string]struct {
		*variant.Puzzle
		synth.SheetOptions
	}{
		"4x4":               {dealtEasy(4), synth.SheetOptions{Medium: synth.Screenshot}},
		"6x6":               {dealtEasy(6), synth.SheetOptions{Medium: synth.Photo}},
		"16x16 in numbers":  {large, synth.SheetOptions{Alphabet: synth.Numbers}},
		"16x16 from zero":   {large, synth.SheetOptions{Alphabet: synth.FromZero}},
		"16x16 in letters":  {large, synth.SheetOptions{Alphabet: synth.Letters}},
		"jigsaw":            {jigsaw, synth.SheetOptions{Medium: synth.Photo}},
		"jigsaw in colours": {jigsaw, synth.SheetOptions{Bounding: synth.Coloured}},
	} {
		t.Run(name, func(t *testing.T) {
			wantSheet(t, jpegOf(drawnSheet(3, c.Start(), c.SheetOptions).Image), c.Start())
		})
	}
}

func TestSheetsWithOtherRulesAreRefused(t *testing.T) {
	t.Parallel()
	for _, kind := range []deal.Kind{deal.Thermo, deal.Kropki} {
		got, err := Read(t.Context(), ownPicture(dealtEasy(6, kind).Start()))
		if _, refused := errors.AsType[*Error](err); !refused && !got.Decorated {
			t.Errorf("%s: read %v, %v", kind, got, err)
		}
	}
}

func TestLensesBringOutBlurredSums(t *testing.T) {
	t.Parallel()
	picture := imagetest.Blur(must(png.Decode(bytes.NewReader(ownPicture(aKiller().Start())))), 2.9)
	s := newSheet(picture, lattice.FindGrids(picture, lattice.Quick)[0], cell.Plain, nil)
	right := func(seen corners) (count int) {
		for _, cage := range aKiller().Rules {
			if seen.odds[slices.Min(cage.Cells)][cage.Value] > 0.6 {
				count++
			}
		}
		return count
	}
	first := s.readSums(cell.Lens{})
	if plain, closely := right(first), right(s.readSumsClosely(first)); closely <= plain {
		t.Errorf("%d sums are read plainly, and %d closely", plain, closely)
	}
}

func TestAGridThatIsAstrayIsMovedOntoTheSums(t *testing.T) {
	t.Parallel()
	drawn := drawnSheet(1, aKiller().Start(), synth.SheetOptions{Medium: synth.Screenshot})
	if _, isOther := movedOntoSums(drawn.Image, drawn.Grid); isOther {
		t.Error("the right grid is moved")
	}
	for _, astray := range []*lattice.Grid{drawn.Grid.Window(image.Pt(0, -2), 9), drawn.Grid.Window(image.Pt(1, 0), 8)} {
		if moved, isOther := movedOntoSums(drawn.Image, astray); !isOther || !moved.Near(drawn.Grid) {
			t.Errorf("the grid at %v is not moved to %v", astray.Bounds(), drawn.Grid.Bounds())
		}
	}
}

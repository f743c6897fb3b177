package render

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/techniquetest"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

const sparse = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

var classic = layoutOf(new(usualScene(9)))

func five(c grid.Cell, on bool) technique.Node {
	return technique.Node{Cells: c.Set(), Digit: 5, On: on}
}

// busy is a picture with everything on it.
func busy() Picture {
	board := grid.Position{Givens: grid.MustParse(sparse)}.Board()
	board.Place(1, 1)
	return Picture{Position: board.Position(), Wrong: grid.CellsOf(1), Doubtful: grid.CellsOf(28), Step: &technique.Step{
		Houses: []grid.House{grid.Row.House(4)},
		Parts:  []technique.Part{{Role: technique.Second, Cells: grid.CellsOf(36, 37), Digits: grid.DigitsOf(2, 3)}},
		Chains: []technique.Chain{{Links: []technique.Link{
			{From: five(2, false), To: five(8, true)},
			{From: five(8, true), To: five(80, false)},
		}}},
		Remove: []grid.Candidate{{Cell: 74, Digit: 5}},
	}}
}

func decode(tb testing.TB, p Picture) image.Image {
	tb.Helper()
	img, err := png.Decode(bytes.NewReader(PNG(p)))
	if err != nil {
		tb.Fatal(err)
	}
	return img
}

func pixels(img image.Image, area image.Rectangle, ink color.RGBA) (n int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if color.RGBAModel.Convert(img.At(x, y)) == ink {
				n++
			}
		}
	}
	return n
}

func TestTextFitsAPhone(t *testing.T) {
	lines := strings.Split(Text(variant.ClassicPuzzle(grid.MustParse(sparse)).Start()), "\n")
	if want := "2 | . . 3 | 6 . . | . . . |"; lines[3] != want || len(want) > 30 {
		t.Errorf("got %q, want %q", lines[3], want)
	}
}

func TestEachThingIsPaintedInItsCell(t *testing.T) {
	img := decode(t, busy())
	for name, want := range map[string]struct {
		cell scene.Cell
		ink  color.RGBA
	}{
		"given": {0, givenInk}, "entry": {1, entryInk}, "mistake": {1, wrongTint}, "mark": {9, markInk},
		"house": {44, houseTint}, "part": {36, looks[scene.Second].mark.disc}, "removal": {74, wrongInk},
		"strong link": {5, chainInk}, "weak link": {44, weakInk},
	} {
		if pixels(img, classic.cellArea(want.cell).Inset(4), want.ink) < 20 {
			t.Errorf("no %s in %v", name, want.cell)
		}
		if pixels(img, classic.cellArea(66).Inset(4), want.ink) > 0 && want.ink != givenInk {
			t.Errorf("a %s strayed into r8c4", name)
		}
	}
}

func TestWeakLinksDifferByMoreThanColour(t *testing.T) {
	inked := func(strong bool, ink color.RGBA) int {
		c := newCanvas(new(usualScene(9)))
		c.arrow(c.cellCentre(0), c.cellCentre(8), strong)
		return pixels(c.picture(), c.bounds, ink)
	}
	if solid, dashed := inked(true, chainInk), inked(false, weakInk); dashed == 0 || dashed > solid*4/5 {
		t.Errorf("a solid arrow has %d pixels, a dashed one %d", solid, dashed)
	}
}

func TestABoardIsUnder100KB(t *testing.T) {
	if size := len(PNG(busy())); size > 100_000 {
		t.Errorf("%d bytes", size)
	}
}

// BenchmarkPNG compares drawing and encoding a board with the standard library's time to encode
// the same paletted pixels.
func BenchmarkPNG(b *testing.B) {
	picture := busy()
	img := decode(b, picture)
	var ours, theirs time.Duration
	var size int
	for b.Loop() {
		start := time.Now()
		size = len(PNG(picture))
		between := time.Now()
		if err := png.Encode(io.Discard, img); err != nil {
			b.Fatal(err)
		}
		ours, theirs = ours+between.Sub(start), theirs+time.Since(between)
	}
	b.ReportMetric(float64(ours)/float64(theirs), "x-stdlib-encode")
	b.ReportMetric(float64(size)/1000, "KB")
}

func TestAColouringShowsItsCandidatesInTheirColours(t *testing.T) {
	seen := 0
	for _, f := range techniquetest.Fixtures() {
		if f.ID != technique.SimpleColouring && f.ID != technique.MultiColouring {
			continue
		}
		step, _ := f.Step()
		roles := map[scene.Candidate]scene.Role{}
		for _, style := range OfStep(&f.Board, step).Scene().Styles {
			roles[style.Candidate] = style.Role
		}
		for _, part := range step.Parts {
			for c := range part.Cells.All() {
				seen++
				if role := roles[candidate(c, step.Digits.First())]; role != scene.Removed && role != partRoles[part.Role] {
					t.Errorf("%s: %v is not in the colour of its part", f.ID, c)
				}
			}
		}
	}
	if seen == 0 {
		t.Error("no colouring among the fixtures")
	}
}

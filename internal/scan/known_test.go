package scan

import (
	"context"
	"errors"
	"image"
	"image/color"
	"slices"
	"sync"
	"testing"

	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/internal/scan/raster"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

// patterned returns a puzzle without givens, whose answer shifts one row along.
func patterned(side, boxWidth int) *variant.Puzzle {
	p := variant.BarePuzzle(side, variant.Grid{})
	for c := range p.Cells().All() {
		shift := c.Row()*boxWidth + c.Row()/(side/boxWidth)
		p.Answer[c] = variant.Digit(1 + (shift+c.Column())%side)
	}
	p.Unread = true
	return p
}

// decorated returns a 9x9 with lines, circles and cages. Another shift puts them elsewhere.
func decorated(shift int) *variant.Puzzle {
	p := patterned(9, 3)
	at := func(row, column int) scene.Point {
		return scene.Point{X: float64((column+shift)%9) + 0.5, Y: float64((row+shift)%9) + 0.5}
	}
	for i, colour := range []scene.Colour{0xcfcfcfff, 0x67f067ff, 0xf0a0f0ff} {
		line := &scene.Line{Points: []scene.Point{at(2*i, 0), at(2*i, 2), at(2*i+1, 3)}, Colour: colour, Width: 0.25}
		circle := &scene.Shape{Centre: at(i, 5), Width: 0.8, Height: 0.8, Radius: 1}
		circle.Border, circle.BorderWidth = 0x808080ff, 0.04
		first := scene.Cell(9*(6+i) + 3*i + shift%2)
		cage := &scene.Cage{Cells: []scene.Cell{first, first + 1}, Label: "13"}
		p.Drawings = append(p.Drawings, []scene.Drawing{{Line: line}, {Shape: circle}, {Cage: cage}}...)
	}
	p.Givens[variant.CellAt(4, 8)] = p.Answer[variant.CellAt(4, 8)]
	return p
}

// halfPlayed has digits, candidates, notes and empty cells in turn.
func halfPlayed(p *variant.Puzzle) variant.Position {
	played := p.Start()
	for c := range played.Open().All() {
		d := p.Answer[c]
		switch other := 1 + (d+1)%min(p.Highest, 9); (c.Row()*2 + c.Column()) % 5 {
		case 0, 1:
			played.Entries[c] = d
		case 2:
			played.Marks[c] = d.Set() | other.Set()
		case 3:
			played.Notes[c] = other.Set()
		}
	}
	return played
}

func padOf(p variant.Position, dark bool) image.Image { return must(synth.Progress(p, dark)) }

var playedScreen = sync.OnceValue(func() []byte { return jpegOf(padOf(halfPlayed(decorated(0)), false)) })

func wantProgress(t *testing.T, file []byte, want variant.Position) {
	t.Helper()
	got, err := ReadProgress(t.Context(), file, want.Puzzle)
	if err == nil {
		got, err = got.Against(want.Answer)
	}
	if err != nil || got.Disputed || !got.IsProgress() {
		t.Fatalf("doubted %v: %v", got.Doubtful, err)
	}
	for c := range want.Cells().All() {
		p := got.Position
		if p.Entries[c] != want.Entries[c] || p.Marks[c] != want.Marks[c] || p.Notes[c] != want.Notes[c] {
			t.Errorf("%v: read %v, candidates %v, notes %v; want %v, %v, %v",
				c, p.Entries[c], p.Marks[c], p.Notes[c], want.Entries[c], want.Marks[c], want.Notes[c])
		}
	}
}

func TestProgressIsReadOverDrawings(t *testing.T) {
	t.Parallel()
	played := halfPlayed(decorated(0))
	played.Entries[0] = 7 // A mistake stays what it is.
	small := imagetest.Resize(padOf(played, false), 620, 0, imagetest.Box)
	wantProgress(t, jpegOf(imagetest.Centred(imagetest.New(700, 1300, color.White), small)), played)
	wantProgress(t, jpegOf(padOf(played, true)), played)
}

func TestProgressIsReadInOtherSizes(t *testing.T) {
	t.Parallel()
	for _, p := range []*variant.Puzzle{patterned(4, 2), patterned(6, 3), patterned(16, 4)} {
		played := halfPlayed(p)
		if p.Highest > 9 {
			played = played.Unmarked()
		}
		wantProgress(t, jpegOf(padOf(played, false)), played)
	}
}

func TestProgressIsReadOnTheBotsOwnBoard(t *testing.T) {
	t.Parallel()
	played := halfPlayed(decorated(0))
	played.Notes = variant.Marks{}
	got := must(ReadProgress(t.Context(), must(render.ScenePNG(played.Scene())), played.Puzzle))
	if got.Position.Entries != played.Entries {
		t.Errorf("read %v", got.Position.Entries.Line(played.Size))
	}
	exact, marked := 0, 0
	for c, want := range played.Marks {
		if want != 0 {
			marked++
		}
		if want != 0 && got.Position.Marks[c] == want {
			exact++
		}
	}
	if 4*exact < 3*marked {
		t.Errorf("read the marks of %d cells of %d", exact, marked)
	}
}

func TestProgressIsReadFromAPhoto(t *testing.T) {
	t.Parallel()
	played := halfPlayed(decorated(0)).Unmarked()
	photo := photoOf(imagetest.Clone(padOf(played, false)), 1000, 900)
	if got := must(ReadProgress(t.Context(), jpegOf(photo), played.Puzzle)); got.Position.Entries != played.Entries {
		t.Errorf("read %v", got.Position.Entries.Line(played.Size))
	}
}

func TestProgressIsReadFromAPictureOnItsSide(t *testing.T) {
	t.Parallel()
	for _, p := range []*variant.Puzzle{patterned(6, 3), decorated(0)} {
		played := halfPlayed(p).Unmarked()
		wantProgress(t, jpegOf(imagetest.Rotate(padOf(played, false), 270, color.White)), played)
	}
}

func TestHandwritingIsReadAsProgress(t *testing.T) {
	t.Parallel()
	sample := drawn(9_000_001, synth.Options{Paper: true})
	want := variant.PositionOf(sample.Position.Unmarked())
	want.Rules = []variant.Rule{{ID: variant.Odd}} // so that it is no classic
	got := must(ReadProgress(t.Context(), jpegOf(sample.Image), want.Puzzle))
	for c := range want.Cells().Minus(got.Doubtful).All() {
		if got.Position.Entries[c] != want.Entries[c] {
			t.Errorf("read %v in %v", got.Position.Entries[c], c)
		}
	}
	if got.Doubtful.Len() > 3 || want.Entries.Filled().Len() < 10 {
		t.Errorf("doubted %v, with %d digits written", got.Doubtful, want.Entries.Filled().Len())
	}
}

func TestASettersNumbersAndFogAreNotThePlayers(t *testing.T) {
	t.Parallel()
	p := decorated(0)
	for i, text := range []string{"5", "24"} {
		clue := &scene.Text{Centre: scene.Point{X: 7.5, Y: float64(i) + 0.5}, Label: scene.Label{Text: text, Size: 0.3}}
		p.Drawings = append(p.Drawings, scene.Drawing{Text: clue})
	}
	p.Drawings = append(p.Drawings, scene.Drawing{Fog: []scene.Cell{0, 1, 2, 9, 10, 11, 44}})
	played := p.Start()
	played.Entries[1], played.Entries[variant.CellAt(8, 8)] = p.Answer[1], p.Answer[variant.CellAt(8, 8)]
	wantProgress(t, jpegOf(padOf(played, false)), played)
}

func TestAPictureOfAnotherPuzzleIsRefused(t *testing.T) {
	t.Parallel()
	otherGiven, otherAnswer := decorated(0), patterned(9, 3)
	otherGiven.Givens[variant.CellAt(4, 8)]++
	for c := range otherAnswer.Cells().All() {
		otherAnswer.Answer[c] = 1 + otherAnswer.Answer[c]%9
	}
	otherDrawings := decorated(1)
	otherDrawings.Answer = variant.Grid{}
	for name, known := range map[string]*variant.Puzzle{
		"drawings": otherDrawings, "given": otherGiven, "size": patterned(6, 3), "solution": otherAnswer,
		"classic": variant.ClassicPuzzle(example),
	} {
		read, err := ReadProgress(t.Context(), playedScreen(), known)
		if err == nil {
			_, err = read.Against(known.Answer)
		}
		if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Cause != OtherPuzzle {
			t.Errorf("another %s: got %v", name, err)
		}
	}
}

func TestRightDigitsProveAPuzzleThatIsDrawnInAnotherWay(t *testing.T) {
	t.Parallel()
	want := halfPlayed(decorated(1))
	got, err := must(ReadProgress(t.Context(), playedScreen(), want.Puzzle)).Against(want.Answer)
	if err != nil || got.Position.Entries != want.Entries {
		t.Errorf("read %v: %v", got.Position.Entries.Line(want.Size), err)
	}
}

func TestOnlyWhatIsBeyondDoubtIsHeldAgainstThePlayer(t *testing.T) {
	p := decorated(0)
	const right, wrong, lacking = variant.Cell(0), variant.Cell(1), variant.Cell(2)
	read := Reading{Position: p.Start()}
	read.Position.Entries[right], read.Position.Entries[wrong] = p.Answer[right], 9
	read.Position.Marks[lacking] = p.AllDigits() &^ p.Answer[lacking].Set()
	if got := must(read.Against(p.Answer)); got != read {
		t.Errorf("a sure reading was changed: doubted %v, left %v unread", got.Doubtful, got.Unread)
	}
	read.Doubtful = right.Set()
	read.trust = trust{weakDigits: variant.CellsOf(right, wrong), weakMarks: lacking.Set()}
	got := must(read.Against(p.Answer))
	if !got.Disputed || got.Doubtful != wrong.Set() || got.Unread != lacking.Set() || got.Position.HasMarks() {
		t.Errorf("disputed: %t, doubted %v, left %v unread", got.Disputed, got.Doubtful, got.Unread)
	}
	read.trust.others[wrong] = p.Answer[wrong].Set()
	if got := must(read.Against(p.Answer)); got.Disputed || got.Position.Entries[wrong] != p.Answer[wrong] {
		t.Error("the second best reading was not taken")
	}
	if got := must(read.Against(variant.Grid{})); !got.Disputed || got.Position.HasMarks() || !got.Position.HasNotes() {
		t.Error("without a solution, what is weak was trusted")
	}
}

func TestARowOfMarksWithAGapIsNotWhole(t *testing.T) {
	row := func(digits string, places ...float64) (marks []spotted) {
		for i, x := range places {
			marks = append(marks, spotted{digit: variant.Digit(digits[i] - '0')})
			marks[i].at.X = x
		}
		return marks
	}
	for name, c := range map[string]struct {
		marks []spotted
		whole bool
	}{
		"three":         {row("148", 0.33, 0.5, 0.67), true},
		"no middle":     {row("18", 0.33, 0.67), false},
		"no end":        {row("14", 0.33, 0.5), false},
		"one of four":   {row("148", 0.25, 0.42, 0.75), false},
		"out of order":  {row("184", 0.33, 0.5, 0.67), false},
		"half of a two": {row("4", 0.42), false},
	} {
		if isWholeRow(c.marks) != c.whole {
			t.Errorf("%s: want %t", name, c.whole)
		}
	}
}

func TestAFaintShapeBesideARowIsNoMark(t *testing.T) {
	mark := func(d variant.Digit, x float64, odds float32) spotted { return spotted{d, raster.Point{X: x}, odds} }
	row := []spotted{mark(1, 0.16, 0.7), mark(3, 0.33, 1), mark(6, 0.5, 1), mark(9, 0.67, 1)}
	if digits, _ := digitsOf(likeliestRow(row)); digits.String() != "369" {
		t.Errorf("got %v", digits)
	}
	if row[0].odds = 1; likeliestRow(row) != nil {
		t.Error("a certain mark was left out")
	}
}

func TestReadingProgressEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ReadProgress(ctx, playedScreen(), decorated(0)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkProgress(b *testing.B) {
	known, file := decorated(0), playedScreen()
	b.ReportAllocs()
	for b.Loop() {
		must(ReadProgress(b.Context(), file, known))
	}
}

func TestAKillerWithAnotherSumIsAnotherPuzzle(t *testing.T) {
	t.Parallel()
	known, draft := aSmallKiller(), *aSmallKiller()
	draft.Rules = slices.Clone(known.Rules)
	draft.Rules[2].Value++
	draft.Drawings = deal.Drawings(&draft)
	file := jpegOf(padOf(draft.Start(), false))
	if _, err := ReadProgress(t.Context(), file, &draft); err != nil {
		t.Errorf("as the draft: %v", err)
	}
	_, err := ReadProgress(t.Context(), file, known)
	if refusal, refused := errors.AsType[*Error](err); !refused || refusal.Cause != OtherPuzzle {
		t.Errorf("as the puzzle: %v", err)
	}
}

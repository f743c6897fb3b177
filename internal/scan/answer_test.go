package scan

import (
	"context"
	"testing"

	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver/variant"
)

func TestTheSolutionLiftsNoDoubtFromAnAnswer(t *testing.T) {
	t.Parallel()
	sample := drawn(9_100_009, synth.Options{Paper: true})
	file, want := jpegOf(imagetest.Resize(sample.Image, 300, 0, imagetest.Box)), variant.PositionOf(sample.Position)
	progress, answer := must(ReadProgress(t.Context(), file, want.Puzzle)), must(ReadAnswer(t.Context(), file, want.Puzzle))
	if answer.Doubtful.Minus(progress.Doubtful).Empty() {
		t.Errorf("doubted %v with the solution's help, and %v without", progress.Doubtful, answer.Doubtful)
	}
	for c := range want.Cells().Minus(answer.Doubtful).All() {
		if answer.Position.Entries[c] != want.Entries[c] {
			t.Errorf("read %v in %v", answer.Position.Entries[c], c)
		}
	}
}

func TestAnAnswerIsReadWithoutItsMarks(t *testing.T) {
	t.Parallel()
	want := halfPlayed(decorated(0))
	got := must(ReadAnswer(t.Context(), playedScreen(), want.Puzzle))
	if got.Position != want.Unmarked() || !got.Unread.Empty() {
		t.Errorf("read %+v, and left %v unread", got.Position, got.Unread)
	}
}

// watched counts how often a reader asks whether to go on, which it does throughout its work.
type watched struct {
	context.Context
	asked int
}

func (w *watched) Err() error {
	w.asked++
	return w.Context.Err()
}

func TestAFileThatShowsAnotherClassicIsReadOnce(t *testing.T) {
	t.Parallel()
	other := variant.ClassicPuzzle(example)
	other.Givens[0]++
	file := NewFile(jpegOf(smallBoard()))
	if _, err := file.ReadProgress(t.Context(), other); CauseOf(err) != OtherPuzzle {
		t.Fatalf("as progress: %v", err)
	}
	ctx := &watched{Context: t.Context()}
	if read, err := file.Read(ctx); err != nil || read.Position.Classic().Givens != example || ctx.asked > 0 {
		t.Errorf("read %v in %d more steps: %v", read.Position.Classic().Givens, ctx.asked, err)
	}
}

package puzzle

import (
	"context"
	"errors"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

func TestAPictureIsFetchedOnceThoughItsPuzzleCannotBeSolved(t *testing.T) {
	givens := grid.MustParse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	data := render.PNG(render.Picture{Position: grid.Position{Givens: givens}})
	for why, want := range map[error]error{work.ErrBusy: work.ErrBusy, route.Refusal("secret"): nil} {
		fetched := 0
		fetch := func(context.Context, int64) ([]byte, error) {
			fetched++
			return data, nil
		}
		src := Source{
			Files: []chat.Attachment{{ContentType: "image/png", Size: int64(len(data)), Fetch: fetch}},
			Known: variant.ClassicPuzzle(givens),
			Solve: func(context.Context, *variant.Puzzle) (variant.Grid, error) { return variant.Grid{}, why },
		}
		puzzles := &Service{Lanes: work.New()}
		_, err := puzzles.Read(t.Context(), &route.Call{Say: locale.For("en")}, src)
		if fetched != 1 || !errors.Is(err, want) {
			t.Errorf("%v: fetched %d times, and got %v", why, fetched, err)
		}
	}
}

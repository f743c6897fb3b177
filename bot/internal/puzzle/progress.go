package puzzle

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// addProgress makes one position of a puzzle and of the grid and the moves that came with it.
func (f *Found) addProgress(say locale.Voice, src Source) error {
	if f.Count() == 0 || f.Count() > 2 {
		return nil
	}
	links := strings.Count(src.Text, "://")
	if p, joined := f.withGrid(src, links); joined && links < 2 {
		// Unasked, a full grid may be the setter's answer.
		if src.Unasked && p.Open().Empty() {
			p = p.Start()
		}
		f.Puzzles, f.Trouble, f.Played = []variant.Position{p}, "", p != p.Start()
	}
	if f.Count() > 1 {
		return nil
	}
	isReplay := func(file chat.Attachment) bool { return strings.HasSuffix(strings.ToLower(file.Name), ".replay") }
	p, err := notation.Play(f.Puzzles[0], src.Moves)
	f.Puzzles[0], f.Played = p, f.Played || len(src.Moves) > 0 || slices.ContainsFunc(src.Files, isReplay)
	return WordMisfit(say, err)
}

// withGrid lays a grid over the puzzle of a link or a code.
func (f *Found) withGrid(src Source, links int) (variant.Position, bool) {
	for i, p := range f.Puzzles {
		if notation.IsOnlyGrid(p.Puzzle) && links == 0 {
			continue
		}
		grid, found := GridIn(src.Text, p.Size)
		if len(f.Puzzles) == 2 {
			grid = f.Puzzles[1-i]
			found = !notation.IsOnlyGrid(p.Puzzle) || p.Givens.Filled().Within(grid.Digits().Filled())
		}
		if played, err := notation.Lay(p.Puzzle, grid); found && err == nil && played != p.Start() {
			return played, true
		}
	}
	return variant.Position{}, false
}

// GridIn finds a digit or a blank for each cell of a size among a message's words and links.
func GridIn(text string, size variant.Size) (variant.Position, bool) {
	isWord := func(field string) bool {
		isCell := func(r rune) bool { return r <= '9' && unicode.IsDigit(r) || r == '.' }
		isOther := func(r rune) bool {
			d, ok := variant.ParseDigit(r)
			return (!ok || d > size.Highest) && !strings.ContainsRune(",;|`", r)
		}
		return !strings.ContainsFunc(field, isCell) || strings.ContainsFunc(field, isOther)
	}
	return notation.GridFor(size, strings.Join(slices.DeleteFunc(strings.Fields(text), isWord), ""))
}

// WordMisfit turns a *notation.ProgressError into a refusal.
func WordMisfit(say locale.Voice, err error) error {
	if misfit, ok := errors.AsType[*notation.ProgressError](err); ok {
		return route.Refusal(say.Misfit(misfit))
	}
	return err
}

package puzzle

import (
	"cmp"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
)

// Found is what a source held.
type Found struct {
	Puzzles []notation.Puzzle
	// Trouble words the first thing that was meant as a puzzle and could not be read.
	Trouble string
	// Picture is set if the one puzzle was read from a picture.
	Picture *scan.Reading
}

// Empty reports whether nothing was meant as a puzzle.
func (f *Found) Empty() bool { return len(f.Puzzles) == 0 && f.Trouble == "" }

func (f *Found) complain(trouble string) {
	if f.Trouble == "" {
		f.Trouble = trouble
	}
}

// dropRepeats counts a puzzle once, as people often post its digits and its link together.
func (f *Found) dropRepeats() {
	first := map[grid.Position]int{}
	var distinct []notation.Puzzle
	for _, puzzle := range f.Puzzles {
		if i, repeated := first[puzzle.Position]; repeated {
			distinct[i].Rules = cmp.Or(distinct[i].Rules, puzzle.Rules)
			continue
		}
		first[puzzle.Position], distinct = len(distinct), append(distinct, puzzle)
	}
	f.Puzzles = distinct
}

// WhyNone says why there is no puzzle.
func (f *Found) WhyNone(say locale.Voice) route.Refusal {
	if f.Trouble != "" {
		return route.Refusal(f.Trouble)
	}
	return route.Refusal(say.Unreadable(&notation.Error{Cause: notation.NoPuzzle}))
}

// Note is what must be said beside the answer.
func (f *Found) Note(say locale.Voice) string {
	switch {
	case f.Trouble != "":
		return say.AlsoUnreadable(f.Trouble)
	case len(f.Puzzles) == 1 && f.Puzzles[0].Rules != "":
		return say.LinkRules(chat.Escape(chat.Clip(f.Puzzles[0].Rules, 200)))
	}
	return ""
}

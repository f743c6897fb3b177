package puzzle

import (
	"encoding/json"
	"hash/maphash"
	"slices"

	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// Found is what a source held.
type Found struct {
	// Puzzles are the first hundred. They have yet to be understood.
	Puzzles []variant.Position
	// Trouble words the first thing that was meant as a puzzle and could not be read.
	Trouble string
	// BeforeTrouble is how many puzzles were read before that.
	BeforeTrouble int
	// Picture is set if the one puzzle was read from a picture.
	Picture *scan.Reading
	// PictureFault is set if Trouble is that the reader refused a picture.
	PictureFault scan.Cause
	// Played is set if the one puzzle came with a player's progress beside it.
	Played bool
	// seen holds a hash of every puzzle, and more counts those that are not kept.
	seen map[uint64]bool
	more int
	// moreTrouble counts what could not be read after Trouble.
	moreTrouble int
}

// Empty reports whether nothing was meant as a puzzle.
func (f *Found) Empty() bool { return len(f.Puzzles) == 0 && f.Trouble == "" }

// Count is how many puzzles there were, also those that are not kept.
func (f *Found) Count() int { return len(f.Puzzles) + f.more }

func (f *Found) complain(trouble string) {
	if f.Trouble == "" {
		f.Trouble, f.BeforeTrouble = trouble, f.Count()
	} else {
		f.moreTrouble++
	}
}

// mostKept bounds what a request holds while it waits for its answer.
const mostKept = 100

// add counts a puzzle once, as people often post its digits and its link together.
func (f *Found) add(puzzle notation.Puzzle) {
	p := puzzle.Position()
	key := hashOf(p)
	switch {
	case f.seen[key]:
	case len(f.Puzzles) < mostKept:
		f.Puzzles = append(f.Puzzles, p)
	default:
		f.more++
	}
	if f.seen == nil {
		f.seen = map[uint64]bool{}
	}
	f.seen[key] = true
}

var seed = maphash.MakeSeed()

func hashOf(p variant.Position) uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	if p.IsBare() {
		h.WriteString(p.Givens.Line(p.Size))
	} else {
		_ = json.NewEncoder(&h).Encode(p.Puzzle) // A puzzle is plain data.
	}
	p.Puzzle = nil
	maphash.WriteComparable(&h, p)
	return h.Sum64()
}

// dropBareCopies takes out the puzzles that are only the digits of a fuller one beside them.
func (f *Found) dropBareCopies() {
	fuller := slices.DeleteFunc(slices.Clone(f.Puzzles), isOnlyDigits)
	f.Puzzles = slices.DeleteFunc(f.Puzzles, func(p variant.Position) bool {
		hasItsGivens := func(q variant.Position) bool { return q.Givens == p.Givens }
		return slices.ContainsFunc(fuller, hasItsGivens) && isOnlyDigits(p)
	})
}

func isOnlyDigits(p variant.Position) bool { return p.IsBare() || len(p.Caveats) > 0 && p.Text == "" }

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
	case f.moreTrouble > 0:
		return say.AlsoUnreadable(f.Trouble) + " " + say.MoreTrouble(f.moreTrouble)
	case f.Trouble != "":
		return say.AlsoUnreadable(f.Trouble)
	}
	return ""
}

package puzzle

import (
	"hash/maphash"
	"reflect"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// Classic is a classic that was found.
type Classic struct{ grid.Position }

// Found is what a source held.
type Found struct {
	// Puzzles are the first hundred.
	Puzzles []Classic
	// Variants are the first of the puzzles that are no classics. They have yet to be understood.
	Variants []variant.Position
	// Trouble words the first thing that was meant as a puzzle and could not be read.
	Trouble string
	// BeforeTrouble is how many puzzles were read before that.
	BeforeTrouble int
	// Picture is set if the one puzzle was read from a picture.
	Picture *scan.Reading
	// places numbers all the puzzles, by a hash of each.
	places map[uint64]int
}

// Empty reports whether nothing was meant as a puzzle.
func (f *Found) Empty() bool { return len(f.Puzzles)+len(f.Variants) == 0 && f.Trouble == "" }

func (f *Found) complain(trouble string) {
	if f.Trouble == "" {
		f.Trouble, f.BeforeTrouble = trouble, f.Count()
	}
}

// mostKept bounds what a request holds while it waits for its answer.
const mostKept = 100

var seed = maphash.MakeSeed()

// add counts a puzzle once, as people often post its digits and its link together.
func (f *Found) add(puzzle notation.Puzzle) {
	classic, ok := puzzle.Classic()
	if !ok {
		f.addVariant(puzzle.Position())
		return
	}
	if f.places == nil {
		f.places = map[uint64]int{}
	}
	key := maphash.Comparable(seed, classic)
	if _, repeated := f.places[key]; !repeated {
		f.places[key] = len(f.places)
		if len(f.Puzzles) < mostKept {
			f.Puzzles = append(f.Puzzles, Classic{classic})
		}
	}
}

func (f *Found) addVariant(p variant.Position) {
	same := func(earlier variant.Position) bool { return reflect.DeepEqual(earlier, p) }
	if len(f.Variants) < chat.MaxChoices && !slices.ContainsFunc(f.Variants, same) {
		f.Variants = append(f.Variants, p)
	}
}

// dropBareVariants takes out the classics that are only the digits of a variant beside them.
func (f *Found) dropBareVariants() {
	before := len(f.Puzzles)
	f.Puzzles = slices.DeleteFunc(f.Puzzles, func(classic Classic) bool {
		return slices.ContainsFunc(f.Variants, func(p variant.Position) bool { return p.Givens == variant.GridOf(classic.Givens) })
	})
	if len(f.Puzzles) < before {
		f.places = nil
	}
}

// Count is how many puzzles there were, also those that are not kept.
func (f *Found) Count() int { return max(len(f.Puzzles), len(f.places)) + len(f.Variants) }

// WhyNone says why there is no puzzle.
func (f *Found) WhyNone(say locale.Voice) route.Refusal {
	if f.Trouble != "" {
		return route.Refusal(f.Trouble)
	}
	return route.Refusal(say.Unreadable(&notation.Error{Cause: notation.NoPuzzle}))
}

// Note is what must be said beside the answer.
func (f *Found) Note(say locale.Voice) string {
	if f.Trouble != "" {
		return say.AlsoUnreadable(f.Trouble)
	}
	return ""
}

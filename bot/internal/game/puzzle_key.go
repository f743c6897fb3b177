package game

import (
	"crypto/sha256"
	"encoding/base64"
	"strconv"

	"example.com/sudokubot/solver/variant"
)

// PuzzleKey is the same for a puzzle and for its copies with more or fewer clues, as it is a hash of
// the solution. A classic's also stays the same in disguise, as in the copies that servers get as their
// dailies. It is empty if too little is known.
type PuzzleKey string

// PuzzleKeyOf takes a puzzle and its solution, which may be blank.
func PuzzleKeyOf(p *variant.Puzzle, solution variant.Grid) PuzzleKey {
	switch {
	case solution == variant.Grid{}:
		return ""
	case p.IsClassic():
		return hashedKey(strconv.FormatUint(uint64(SignatureOf(p.Size, solution)), 36))
	case p.Rows < 6: // Many such puzzles share a solution.
		return hashedKey(p.Givens.Line(p.Size) + solution.Line(p.Size))
	}
	return hashedKey(solution.Line(p.Size))
}

// PuzzleKey knows a link or a picture without a solution by its answer, unless that could be any puzzle's.
func (r Round) PuzzleKey() PuzzleKey {
	const shortestTelling = 4
	switch {
	case r.Puzzle == nil:
		return ""
	case r.Puzzle.Answer != variant.Grid{}:
		return PuzzleKeyOf(r.Puzzle, r.Puzzle.Answer)
	case r.Solution != variant.Grid{}:
		return PuzzleKeyOf(r.Puzzle, r.Solution)
	case len(r.Link+r.Key) >= shortestTelling:
		return hashedKey(r.Link + " " + r.Key)
	}
	return ""
}

func hashedKey(text string) PuzzleKey {
	sum := sha256.Sum256([]byte(text))
	return PuzzleKey(base64.RawURLEncoding.EncodeToString(sum[:12]))
}

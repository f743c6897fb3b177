package play

import (
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/phrase"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/variant"
)

func TestOnlyAPlainRequestActsOnABoard(t *testing.T) {
	for acts, texts := range map[bool]string{
		true: `undo | Undo please | oops, undo that | take back my last move | rückgängig | mach den letzten Zug rückgängig |
			hint | a hint please | give me a hint | just tell me | Tipp | einen Tipp bitte`,
		false: `how do I undo? | does undo count as a hint? | don't undo | undo r1c3 | back soon | back to the board |
			that was too much | no hints please | yes | next time | wow, what an advanced puzzle | why is this so hard |
			nicht rückgängig machen | keinen Tipp bitte | thanks`,
	} {
		for text := range strings.SplitSeq(texts, "|") {
			said := phrase.ReadFollowUp(strings.TrimSpace(text))
			if got := new(commands).actionOfWords(said, false) != nil; got != acts {
				t.Errorf("%q acts: %t", text, got)
			}
		}
	}
}

func TestAnotherPuzzleIsNotTakenForMoves(t *testing.T) {
	const own = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	const other = ".......2...43...965....21..1.....7........432....5..1..6.........597...8.9.68...."
	gameOf := func(givens grid.Grid) store.Game {
		return store.Game{Board: game.Board{Puzzle: variant.ClassicPuzzle(givens)}}
	}
	classic, withoutGivens := gameOf(grid.MustParse(own)), gameOf(grid.Grid{})
	if areMoves(other, classic) || areMoves(other, withoutGivens) {
		t.Error("another puzzle is taken for moves")
	}
	if !areMoves("534"+own[3:], classic) || !areMoves("134 146", classic) {
		t.Error("moves are not taken")
	}
}

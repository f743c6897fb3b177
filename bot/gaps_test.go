package bot

import (
	"fmt"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
)

const zeroAnswer = "0123230110323210"

// withZeros is the link of a 4x4 with the digits 0 to 3, and a player's digits in its first cells.
func withZeros(t *testing.T, entries string) string {
	var rows [4][]string
	for i, sign := range strings.Split(entries+strings.Repeat(".", 16-len(entries)), "") {
		rows[i/4] = append(rows[i/4], `{"given":false,"value":"`+strings.Trim(sign, ".")+`"}`)
	}
	cells := strings.ReplaceAll(fmt.Sprint(rows), " ", ",")
	long, ok := notation.LongLink(`{"cells":` + cells + `,"metadata":{"rules":"Use the digits 0 to 3.","norowcol":true,"solution":"` + zeroAnswer + `"}}`)
	if !ok {
		t.Fatal("there is no link")
	}
	return "puzzle:" + long
}

func movesWithoutZeros() (moves []string) {
	for i, sign := range zeroAnswer {
		if sign != '0' {
			moves = append(moves, fmt.Sprintf("r%dc%d=%c", i/4+1, i%4+1, sign))
		}
	}
	return moves
}

func TestADigitInPlaceOfAZeroIsNotCalledRight(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	for entries, want := range map[string]string{
		".1": "No mistakes so far.** 11 cells", "41": "a mistake", ".2": "a mistake",
		zeroAnswer: "full and correct", "4" + zeroAnswer[1:]: "a mistake",
	} {
		wantWords(t, f.slash(a, "home", "check", withZeros(t, entries)).Text, want)
	}
	reveal := buttonID(t, f.slash(a, "home", "solve", withZeros(t, "")), english(locale.RevealButton))
	wantWords(t, f.send(a, f.request(chat.Press, "home", reveal)).Text, english(locale.DotsAreGaps))
	board := f.slash(a, "home", "play", withZeros(t, "")).Text
	wantWords(t, board, english(locale.LeaveGapsEmpty))
	wantWords(t, board, "12 cells to go")
}

func TestARaceWithZerosCanBeWon(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "night create", "mode:race", withZeros(t, ""))
	f.after(a, 0)
	wantWords(t, f.slash(a, "home", "answer", "grid:123").Text, english(locale.WriteZeroInGaps))
	wantWords(t, f.slash(a, "home", "answer", "grid:1023"+zeroAnswer[4:]).Text, "not right")
	wantWords(t, f.slash(a, "home", "answer", "grid:"+zeroAnswer).Text, "Correct")
}

func TestARoundWithZerosCanBeWonOnTheBoard(t *testing.T) {
	for _, mode := range []string{"race", "coop"} {
		f := newFleet(t, storetest.SQLiteURL(t))
		a, moves := f.start(), movesWithoutZeros()
		f.slash(a, "home", "night create", "mode:"+mode, withZeros(t, ""))
		f.after(a, 0)
		bo := f.sit(a, "bo")
		for i, move := range moves {
			if bo.look().Solved {
				t.Fatalf("the %s is solved after %d moves", mode, i)
			}
			bo.take(move, move)
		}
		f.after(a, 0)
		if view, err := bo.Look(t.Context(), true); err != nil || !view.Solved {
			t.Errorf("the %s is not solved: %v", mode, err)
		}
	}
}

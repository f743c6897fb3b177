package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
)

// underFog is the link of a 4x4 that shows only r1c1, and hides a given 2 in r4c3.
func underFog(t *testing.T) string {
	long, ok := notation.LongLink(`{"cells":[[{"value":1},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{"value":2},{}]],` +
		`"foglight":[[0,0]],"metadata":{"rules":"Clear the fog.","solution":"1234341221434321"}}`)
	if !ok {
		t.Fatal("there is no link")
	}
	return "puzzle:" + long
}

// typeMoves sends the form of a game's message.
func (f *fleet) typeMoves(a *app, board chat.Reply, moves string) chat.Reply {
	form := f.send(a, f.request(chat.Press, "home", buttonID(f.t, board, english(locale.TypeMovesButton)))).Form
	return f.send(a, f.request(chat.Submit, "home", form.ID, "moves:"+moves))
}

func TestAGameInChatShowsNothingUnderFog(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	start := f.slash(a, "home", "play", underFog(t))
	wantWords(t, start.Text, "15 cells to go")
	if controls := fmt.Sprintf("%+v", start.Rows); strings.Contains(strings.ToLower(controls), "sudokupad") {
		t.Errorf("it leads to all the clues: %s", controls)
	}
	// A given under fog is a cell like any other, until it shows.
	wantWords(t, f.typeMoves(a, start, "r4c3=4").Text, "14 cells to go")
	lifted := f.typeMoves(a, start, "r3c3=4")
	if strings.Contains(start.Files[0].AltText, "2") || !strings.Contains(lifted.Files[0].AltText, "..2.") {
		t.Errorf("the pictures are %q and %q", start.Files[0].AltText, lifted.Files[0].AltText)
	}
}

func TestFogIsHostedOnlyWhereItCanLift(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	wantWords(t, f.slash(a, "home", "night create", "mode:quiz", underFog(t)).Text, english(locale.FogNeedsBoard))
	wantWords(t, f.slash(a, "home", "night create", "mode:coop", underFog(t)).Text, "starts now")
}

func TestABreakIsNoSolvingTimeAndPlayFindsTheOpenGame(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "play", underFog(t))
	f.after(a, time.Minute)
	easy := f.slash(a, "home", "play", "puzzle:12343412214343..")
	f.after(a, 20*time.Second)
	f.typeMoves(a, easy, "r4c3=2")
	f.after(a, 14*time.Hour)
	wantWords(t, f.typeMoves(a, easy, "r4c4=1").Text, "0:20")
	wantWords(t, f.slash(a, "home", "play").Text, "15 cells to go")
}

func TestARoundPassesOverAQueuedPuzzleWhoseFogItCannotLift(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	c := club{f, f.start()}
	c.as("ada", "library add", "daily:true", "title:Mist", underFog(t))
	c.as("ada", "library add", "daily:true", "title:Clear", "puzzle:"+ownPuzzle)
	c.as("ada", "night create", "mode:quiz", "rounds:1", "queue:true")
	c.tick(0)
	queue := c.as("ada", "library queue").Text
	wantWords(t, queue, "Mist")
	wantNoWords(t, queue, "Clear")
}

package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

func sixMove(cell int) string { return fmt.Sprintf("r%dc%d=%c", cell/6+1, cell%6+1, sixAnswer[cell]) }

func TestNoMessageHoldsAClueUnderFog(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 7))
	for _, mode := range []*game.Mode{nil, game.Race, game.Coop} {
		s, round := newSite(t, storetest.SQLiteURL(t)), 0
		_, token := s.game(t, "ada", underFog())
		if mode != nil {
			_, tokens := s.night(t, "night", mode, underFog(), "bob")
			token, round = tokens[0], 1
		}
		c, _ := s.open(token)
		lit := map[scene.Cell]bool{0: true}
		for i, cell := range append(random.Perm(35), 35) {
			if i%6 == 0 {
				c.ask(request{Verb: []verb{verbHint, verbCheck}[i/6%2], ID: fmt.Sprint("h", i), Round: round})
			}
			wantNoCoveredClue(t, c.heard, lit)
			if cell == 0 || (lit[scene.Cell(cell)] && (cell == 14 || cell == 35)) {
				continue // It is a given that shows.
			}
			c.ask(request{Verb: verbTurn, ID: fmt.Sprint("t", i), Moves: sixMove(cell), Round: round})
			for other := range 36 {
				rows, columns := other/6-cell/6, other%6-cell%6
				lit[scene.Cell(other)] = lit[scene.Cell(other)] || rows*rows+columns*columns <= 2
			}
		}
		for _, text := range []string{`"ten"`, "#aaaa01ff", `"odd"`, "3.5625", `"solved":true`} {
			if !bytes.Contains(c.heard, []byte(text)) {
				t.Errorf("%s never came", text)
			}
		}
	}
}

func wantNoCoveredClue(t *testing.T, heard []byte, lit map[scene.Cell]bool) {
	t.Helper()
	for text, cell := range clueCells {
		if !lit[cell] && (text != "[30,31]" || !lit[31]) && bytes.Contains(heard, []byte(text)) {
			t.Fatalf("%s is still under fog:\n%s", text, heard)
		}
	}
	for messages := json.NewDecoder(bytes.NewReader(heard)); messages.More(); {
		var u update
		check(t, messages.Decode(&u))
		var scenes []scene.Scene
		if u.Welcome != nil {
			scenes = append(scenes, u.Welcome.Scene)
		}
		if u.Scene != nil {
			scenes = append(scenes, *u.Scene)
		}
		if u.Help != nil {
			for _, stage := range u.Help.Stages {
				scenes = append(scenes, stage.Scene)
			}
		}
		for _, shown := range scenes {
			for cell, given := range shown.Givens {
				if given != 0 && !lit[scene.Cell(cell)] {
					t.Fatalf("the given in cell %d is still under fog", cell)
				}
			}
		}
	}
}

func TestASettersTriggersLiftTheFog(t *testing.T) {
	s, p := newSite(t, storetest.SQLiteURL(t)), underFog()
	both := variant.CellsOf(variant.CellAt(0, 1), variant.CellAt(1, 0))
	p.Triggers = []variant.Trigger{{Cells: both, Lifts: variant.CellAt(5, 5).Set()}}
	_, token := s.game(t, "ada", p)
	c, _ := s.open(token)
	for i, moves := range []string{"r1c2=2", "r2c1=5"} {
		if u := c.ask(turnOf(fmt.Sprint("t", i), moves)); u.Scene != nil {
			t.Errorf("%s lifts fog", moves)
		}
	}
	u := c.ask(turnOf("last", "r2c1=4"))
	if fog := u.Scene.Drawings[len(u.Scene.Drawings)-1].Fog; u.Scene.Givens[35] != 2 || len(fog) != 34 {
		t.Errorf("the fog is on %v", fog)
	}
}

func TestGuessingUnderFogCostsTimeInARace(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	id, tokens := s.night(t, "race", game.Race, underFog(), "ada")
	c, _ := s.open(tokens[0])
	for i, moves := range []string{"r1c2=3", "r1c2=3", "r1c2=4 r1c2=2", "r1c2=5"} {
		c.ask(request{Verb: verbTurn, ID: fmt.Sprint("t", i), Moves: moves, Round: 1})
	}
	if acts, err := s.games.Store.RoundActs(t.Context(), id, 1); len(acts) != 2 {
		t.Errorf("two guesses count as %v: %v", acts, err)
	}
}

func TestTwoOnOneCellAreTold(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	_, tokens := s.night(t, "coop", game.Coop, puzzleOf(4, "1234.4.2.1.3....", smallAnswer), "ada", "bob")
	hers, _ := s.open(tokens[0])
	his, _ := s.open(tokens[1])
	move := request{Verb: verbTurn, ID: "a", Moves: "r2c1=3", Round: 1}
	if first, again := hers.ask(move), hers.ask(move); first.Say+again.Say != "" {
		t.Errorf("she hears %q and %q", first.Say, again.Say)
	}
	if u := his.ask(move); !strings.Contains(u.Say, "ada was quicker") {
		t.Errorf("he hears %q", u.Say)
	}
	if u := his.ask(request{Verb: verbTurn, ID: "b", Moves: "r2c3=1", Round: 2}); u.Shared != nil || !u.Failed {
		t.Errorf("a turn for another round gives %+v", u)
	}
}

func TestZerosAreCheckedLikeOtherDigits(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	_, token := s.game(t, "ada", withZeros())
	c, first := s.open(token)
	if !first.Welcome.Zero || first.Welcome.Repeats != (game.Repeats{Rows: true, Zero: true}) {
		t.Errorf("the welcome is %+v", first.Welcome)
	}
	c.ask(turnOf("a", "r1c2=G r1c3=1 r1c4=G"))
	stages := c.ask(request{Verb: verbCheck, ID: "b"}).Help.Stages
	if wrong := stages[len(stages)-1].Scene.Highlights[0].Cells; !slices.Equal(wrong, []scene.Cell{1, 2}) {
		t.Errorf("the mistakes are %v", wrong)
	}
	if u := c.ask(turnOf("c", "r1c2=1 r2c1=2 r2c2=2 r3c3=1 r3c4=1 r4c3=2 r4c4=2")); u.Status != nil && u.Status.Solved {
		t.Error("a digit in place of a 0 solves it")
	}
	if u := c.ask(turnOf("d", "r1c3=G")); !u.Status.Solved {
		t.Error("it is not solved")
	}
}

func TestAGamesTimeIsThatAtTheBoard(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, database string) {
		s := newSite(t, database)
		_, token := s.game(t, "ada", puzzleOf(4, smallAnswer[:13]+"...", smallAnswer))
		c, _ := s.open(token)
		c.ask(request{Verb: verbTurn, ID: "a", Moves: "r4c2=3", Clock: 20_000})
		check(t, c.conn.WriteJSON(request{Verb: verbClock, Clock: 45_000}))
		c.ask(request{Verb: verbCheck, ID: "b"})
		s.ahead.Store(int64(14 * time.Hour))
		c, back := s.open(token)
		end := c.ask(request{Verb: verbTurn, ID: "c", Moves: "r4c3=2 r4c4=1", Clock: back.Status.Played + 5_000})
		if !strings.Contains(end.Status.Result, "0:50") {
			t.Errorf("the result is %q", end.Status.Result)
		}
	})
}

func TestTheRulesAreToldInSentences(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	p := variant.BarePuzzle(16, variant.Grid{1})
	p.Rules = []variant.Rule{{ID: variant.Diagonal, Cells: []variant.Cell{0, 17}}}
	_, token := s.game(t, "ada", p)
	const want = "No digit repeats on a marked diagonal.\nThe letters A to G stand for 10 to 16."
	if _, u := s.open(token); u.Welcome.Rules != want {
		t.Errorf("the rules are %q", u.Welcome.Rules)
	}
}

package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strconv"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/testing/sharedtest"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

// runNode runs a script of testdata, whose input gets the page's words, and returns what it prints.
func runNode(t *testing.T, script string, input map[string]any) []byte {
	t.Helper()
	if exec.CommandContext(t.Context(), "node", "--experimental-websocket", "--eval", "WebSocket").Run() != nil {
		t.Skip("skipped: it needs Node.js 20.10 or later")
	}
	input["words"] = pageWords()
	data, err := json.Marshal(input)
	check(t, err)
	var faults bytes.Buffer
	node := exec.CommandContext(t.Context(), "node", "--experimental-websocket", "--no-warnings", "testdata/"+script)
	node.Stdin, node.Stderr = bytes.NewReader(data), &faults
	out, err := node.Output()
	if err != nil {
		t.Fatalf("%v\n%s\n%s", err, out, &faults)
	}
	return out
}

func TestThePagesState(t *testing.T) { runNode(t, "state.js", map[string]any{}) }

func TestRandomPlayKeepsThePageTrue(t *testing.T) {
	batches, each := 1, 60
	if sharedtest.Full() {
		batches, each = 4, 510
	}
	for batch := range batches {
		t.Run(fmt.Sprint("from ", batch*each), func(t *testing.T) {
			t.Parallel()
			playAtRandom(t, batch*each, each)
		})
	}
}

func playAtRandom(t *testing.T, first, sequences int) {
	killer, err := deal.New(t.Context(), 1, deal.Options{Size: 6, Difficulty: solver.Hard, Kinds: []deal.Kind{"killer"}})
	check(t, err)
	r := &referee{site: newSite(t, storetest.SQLiteURL(t)), puzzles: []*variant.Puzzle{
		puzzleOf(4, "1234.4.2.1.3....", smallAnswer), puzzleOf(9, needsRemovals, needsRemovalsAnswer),
		killer, withZeros(), underFog(), nil,
	}}
	mux := http.NewServeMux()
	mux.HandleFunc("/deal", r.deal)
	mux.HandleFunc("/judge", r.judge)
	server := httptest.NewServer(mux)
	defer server.Close()
	socket := "ws" + r.URL[len("http"):] + "/socket"
	input := map[string]any{"socket": socket, "referee": server.URL, "first": first, "sequences": sequences}
	out := runNode(t, "random.js", input)
	var seen map[string]int
	check(t, json.Unmarshal(out, &seen))
	t.Logf("%d sequences: %v", sequences, seen)
	for what, count := range seen {
		if count == 0 && what != "overtaken" { // That one depends on how quick the socket is.
			t.Errorf("no sequence had any %s", what)
		}
	}
}

// needsRemovals has no single to begin with.
const (
	needsRemovals       = "945871236..2934517173256984419625378328497651756318492.31......2....316.5..1....3"
	needsRemovalsAnswer = "945871236682934517173256984419625378328497651756318492831562749294783165567149823"
)

// referee deals the boards of testdata/random.js, one at a time, and holds each to the stored log.
type referee struct {
	*site
	// puzzles take turns. Nil stands for a co-op round with two players.
	puzzles []*variant.Puzzle
	pass    store.Pass
	night   store.NightID
}

func (r *referee) deal(w http.ResponseWriter, req *http.Request) {
	name := req.FormValue("seed")
	seed, _ := strconv.Atoi(name)
	p, tokens := r.puzzles[seed%len(r.puzzles)], make([]store.Token, 1)
	if r.night = (store.NightID{}); p == nil {
		p = puzzleOf(6, "12.4.6.5.12.2.1.64.6.2.13.2.4..4.3.2", sixAnswer)
		r.night, tokens = r.site.night(r.t, name, game.Coop, p, chat.UserID("a"+name), chat.UserID("b"+name))
	} else {
		r.pass, tokens[0] = r.game(r.t, chat.UserID(name), p)
	}
	answer := variant.Position{Puzzle: p, Entries: p.Answer}.Scene().Entries
	writeJSON(w, http.StatusOK, map[string]any{"tokens": tokens, "answer": answer, "plain": p.IsPlain()})
}

// played is what a page has done, and what it showed after so many of its turns.
type played struct {
	Turns []string
	Shown []struct {
		Turns             int
		Digits            []scene.Digit
		Candidates, Notes []scene.Digits
	}
}

func (r *referee) judge(w http.ResponseWriter, req *http.Request) {
	var page played
	check(r.t, json.NewDecoder(req.Body).Decode(&page))
	if r.night != (store.NightID{}) {
		writeJSON(w, http.StatusOK, map[string]any{"fault": "", "shared": r.endNight()})
		return
	}
	g, err := r.games.Store.Game(req.Context(), r.pass.Server, store.GameID(r.pass.Board.ID))
	check(r.t, err)
	writeJSON(w, http.StatusOK, map[string]any{"fault": page.faultAgainst(g)})
}

// endNight returns the digits of the shared board.
func (r *referee) endNight() []scene.Digit {
	n, err := r.games.Store.ChangeNight(r.t.Context(), r.night, func(_ *store.Store, n *store.Night) error {
		n.Rounds[0].Stop(r.games.Now())
		n.State, n.Rounds[0].State = store.NightEnded, game.Closed
		return nil
	})
	check(r.t, err)
	acts, err := r.games.Store.RoundActs(r.t.Context(), r.night, 1)
	check(r.t, err)
	shared := n.Rounds[0].Shared(acts)
	return variant.Position{Puzzle: shared.Puzzle, Entries: shared.Digits()}.Scene().Entries
}

func (page played) faultAgainst(g store.Game) string {
	log := slices.DeleteFunc(g.Log, func(t game.Turn) bool { return t[0].Action == game.Hint })
	if len(log) > len(page.Turns) || (len(log) < len(page.Turns) && !g.Over()) {
		return fmt.Sprintf("the log is %v", log)
	}
	for i, stored := range log {
		if sent, _ := game.ReadTurn(page.Turns[i]); !slices.Equal(sent, stored) {
			return fmt.Sprintf("turn %d is stored as %v", i, stored)
		}
	}
	for _, shown := range page.Shown {
		if shown.Turns > len(log) {
			continue // The game was solved before the page knew.
		}
		p := game.Board{Puzzle: g.Puzzle, Log: log[:shown.Turns]}.Position()
		digits := p.Digits()
		for c := range p.Zeros.All() {
			digits[c] = game.Zero
		}
		// A page that is offline cannot know yet what the fog has given away.
		for c := range g.Puzzle.Start().Open().All() {
			i, all := p.SceneCell(c), scene.Digits(p.AllDigits())
			marksAgree := shown.Candidates[i]&all == scene.Digits(p.Marks[c]) && shown.Notes[i]&all == scene.Digits(p.Notes[c])
			if shown.Digits[i] != scene.Digit(digits[c]) || (!marksAgree && !p.Fog) {
				return fmt.Sprintf("%v differs after %d turns", c, shown.Turns)
			}
		}
	}
	return ""
}

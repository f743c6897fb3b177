package web

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

func TestTheFirstLoadIsSmallAndStrict(t *testing.T) {
	server, err := New(Options{URL: "https://board.test"})
	check(t, err)
	total := 0
	for pattern := range pageFiles() {
		req, resp := httptest.NewRequest(http.MethodGet, strings.TrimSuffix(pattern, "{$}"), nil), httptest.NewRecorder()
		req.Header.Set("Accept-Encoding", "gzip")
		server.ServeHTTP(resp, req)
		policy := resp.Header().Get("Content-Security-Policy")
		if resp.Code != http.StatusOK || !strings.HasPrefix(policy, "default-src 'none'") || !strings.HasSuffix(policy, "frame-ancestors 'none'") ||
			strings.Contains(policy, "unsafe") || resp.Header().Get("Referrer-Policy") != "no-referrer" {
			t.Errorf("%s: %d %v", pattern, resp.Code, resp.Header())
		}
		total += resp.Body.Len()
	}
	t.Logf("%d files, %d bytes", len(pageFiles()), total)
	if total > 100_000 {
		t.Error("that is over 100 KB")
	}
}

func TestThePageAndTheCatalogueNameTheSameWords(t *testing.T) {
	names, err := fs.Glob(source, "page/*")
	check(t, err)
	var all []byte
	for _, name := range names {
		data, _ := source.ReadFile(name)
		all = append(all, data...)
	}
	words := locale.For("en").PageWords()
	for _, used := range regexp.MustCompile(`(?:word\(|data-word=|data-label=)"([\w.-]+)"`).FindAllSubmatch(all, -1) {
		if words[string(used[1])] == "" {
			t.Errorf("%s is not in the catalogue", used[1])
		}
	}
	values := regexp.MustCompile(`\{\w+\}`)
	for key, german := range locale.For("de").PageWords() {
		family, _, _ := strings.Cut(key, ".")
		if !bytes.Contains(all, []byte(`"`+key+`"`)) && !bytes.Contains(all, []byte("`"+family+".$")) {
			t.Errorf("the page never says %s", key)
		}
		if !slices.Equal(values.FindAllString(german, -1), values.FindAllString(words[key], -1)) {
			t.Errorf("%s takes other values in German", key)
		}
	}
}

func randomTurn(r *rand.Rand, size variant.Size) (turn game.Turn) {
	if r.IntN(4) == 0 {
		return game.Turn{{Action: []game.Action{game.Undo, game.Undo, game.Redo, game.Redo, game.ToggleAuto, game.Hint}[r.IntN(6)]}}
	}
	for range 1 + r.IntN(3) {
		m := game.Move{Action: game.Action(r.IntN(int(game.RemoveColours) + 1)), Cell: variant.CellAt(r.IntN(3), r.IntN(size.Columns))}
		first := 1 + r.IntN(int(size.Highest)-1)
		switch m.Action {
		case game.Enter:
			m.Digits = variant.Digit(first).Set()
		case game.Erase:
		default:
			m.Digits = variant.Digit(first).Set() | variant.Digit(first+1).Set()
		}
		turn = append(turn, m)
	}
	return turn
}

func TestThePageReplaysALogAsTheServerDoes(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("skipped: it needs Node.js")
	}
	type replay struct {
		Log   []string    `json:"log"`
		Scene scene.Scene `json:"scene"`
	}
	var replays []replay
	r := rand.New(rand.NewPCG(1, 6))
	for i := range 200 {
		size := variant.Square([]int{4, 6, 9, 16}[i%4])
		board, log := game.Board{Puzzle: &variant.Puzzle{Size: size, Regions: size.Boxes(), Givens: variant.Grid{1, 0, 3}}}, []string{}
		for range r.IntN(80) {
			turn := randomTurn(r, size)
			if read, err := game.ReadTurn(turn.String()); err != nil || !slices.Equal(read, turn) {
				t.Fatalf("%v reads as %v: %v", turn, read, err)
			}
			board, log = board.With(turn), append(log, turn.String())
		}
		replays = append(replays, replay{log, board.Position().Scene()})
	}
	data, err := json.Marshal(replays)
	check(t, err)
	node := exec.CommandContext(t.Context(), "node", "testdata/replay.js")
	node.Stdin = bytes.NewReader(data)
	if out, err := node.CombinedOutput(); err != nil || string(out) != "200 alike\n" {
		t.Errorf("%v\n%s", err, out)
	}
}

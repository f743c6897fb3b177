package bot

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/web"
)

// openPage is a web board that was opened before its player joined the contest.
type openPage struct {
	url   string
	token store.Token
}

func (w *walk) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *walk) openBoard() openPage {
	server, err := web.New(web.Options{Games: w.app.games, Log: slog.Default(), URL: "https://board.test"})
	w.check(err)
	site := httptest.NewServer(server)
	w.t.Cleanup(site.Close)
	pass := store.Pass{Server: "away", Channel: "away", User: "bob"}
	own := store.Game{Board: game.Board{Puzzle: &w.secret}}
	own, err = w.app.games.Start(w.t.Context(), pass.Actor("page", w.now), own, nil)
	w.check(err)
	pass.Board = store.GameBoard(own.ID)
	token, err := w.app.games.Invite(w.t.Context(), pass)
	w.check(err)
	return openPage{"ws" + strings.TrimPrefix(site.URL, "http") + "/socket", token}
}

var socketVerb = regexp.MustCompile(`verb += "([\w-]+)"`)

// sendEveryMessage takes the verbs from where package web declares them.
func (w *walk) sendEveryMessage(page openPage) {
	source, err := os.ReadFile("internal/web/wire.go")
	w.check(err)
	verbs := socketVerb.FindAllStringSubmatch(string(source), -1)
	if len(verbs) < 9 {
		w.t.Fatalf("only the verbs %q were found", verbs)
	}
	for _, verb := range verbs {
		w.sendMessage(page, verb[1])
	}
}

func (w *walk) sendMessage(page openPage, verb string) {
	conn, response, err := websocket.DefaultDialer.Dial(page.url, http.Header{"Origin": {"https://board.test"}})
	w.check(err)
	defer conn.Close()
	w.check(response.Body.Close())
	w.check(conn.SetReadDeadline(time.Now().Add(time.Minute)))
	for _, message := range []map[string]any{
		{"verb": "hello", "token": page.token}, {"verb": "sync"},
		{"verb": verb, "id": "tried", "moves": "r1c1^+1"}, {"verb": "no such verb"},
	} {
		_ = conn.WriteJSON(message) // A refusal may have closed it, as the last message does.
	}
	for {
		var update struct {
			Help    json.RawMessage
			Say     string
			Refused string
		}
		if conn.ReadJSON(&update) != nil || update.Refused != "" {
			return
		}
		if w.inspect("the socket's "+verb, update.Say); update.Help != nil {
			w.leaks = append(w.leaks, "the socket's "+verb+" gives help")
		}
	}
}

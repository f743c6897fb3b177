package bot

import (
	"log/slog"
	"strconv"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store/storetest"
)

// BenchmarkSolve is the plain /solve, from the request to the reply.
func BenchmarkSolve(b *testing.B) { benchmarkSolve(b, func() chat.UserID { return "ada" }) }

// BenchmarkSolveForACrowd has a new asker each time, so that each request leaves a conversation to be written.
func BenchmarkSolveForACrowd(b *testing.B) {
	askers := 0
	benchmarkSolve(b, func() chat.UserID {
		askers++
		return chat.UserID(strconv.Itoa(askers))
	})
}

func benchmarkSolve(b *testing.B, asker func() chat.UserID) {
	b.Helper()
	a, err := newApp(b.Context(), surroundings{databaseURL: storetest.SQLiteURL(b), log: slog.New(slog.DiscardHandler), now: time.Now})
	if err != nil {
		b.Fatal(err)
	}
	defer a.Close()
	b.ReportAllocs()
	for b.Loop() {
		plan, _ := a.handler.Plan(chat.Request{
			Kind: chat.Slash, Name: "solve", Server: "home", User: chat.User{ID: asker()},
			Options: map[string]string{"puzzle": deck[0]},
		})
		if reply := plan.Run(b.Context()); reply.Private {
			b.Fatal(reply.Text)
		}
	}
}

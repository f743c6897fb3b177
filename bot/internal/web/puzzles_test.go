package web

import (
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

func puzzleOf(side int, givens, answer string) *variant.Puzzle {
	p := variant.BarePuzzle(side, variant.Grid{})
	p.Givens, _ = variant.ParseGrid(givens, p.Size)
	p.Answer, _ = variant.ParseGrid(answer, p.Size)
	return p
}

// withZeros has the digits 0 to 2, which repeat in its rows.
func withZeros() *variant.Puzzle {
	p := puzzleOf(4, "1...............", "11..22....11..22")
	p.Unread, p.Regions = true, nil
	return p
}

const sixAnswer = "123456456123231564564231312645645312"

// underFog shows only r1c1. Each clue has a colour or a text of its own, which clueCells knows.
func underFog() *variant.Puzzle {
	p := puzzleOf(6, "1.............1....................2", sixAnswer)
	p.Unread, p.Fog, p.Text = true, true, "Find the clues."
	p.Rules = []variant.Rule{{ID: variant.Killer, Cells: []variant.Cell{variant.CellAt(5, 0), variant.CellAt(5, 1)}}}
	p.Drawings = []scene.Drawing{
		{Cage: &scene.Cage{Cells: []scene.Cell{30, 31}, Label: "ten"}},
		{Shape: &scene.Shape{Centre: scene.Point{X: 2.5, Y: 0.5}, Width: 1, Height: 1, Fill: 0xaaaa01ff}},
		{Text: &scene.Text{Centre: scene.Point{X: 4.5, Y: 4.5}, Label: scene.Label{Text: "odd", Size: 0.3}}},
		{Line: &scene.Line{Points: []scene.Point{{X: 0.5, Y: 0.5}, {X: 0.5, Y: 3.5625}}, Colour: 0xaaaa02ff, Width: 0.1}},
		{Fog: p.SceneCells(p.Cells().Minus(variant.CellAt(0, 0).Set()))},
	}
	return p
}

// clueCells says in which cell each clue of underFog is, by what a message would hold of it.
var clueCells = map[string]scene.Cell{`"ten"`: 30, `[30,31]`: 30, "#aaaa01ff": 2, `"odd"`: 28, "3.5625": 18}

// game starts one, and returns its pass.
func (s *site) game(t *testing.T, user chat.UserID, p *variant.Puzzle) (store.Pass, store.Token) {
	pass := store.Pass{Server: "home", Channel: "general", User: user}
	by := pass.Actor("start", s.games.Now().Add(-time.Hour))
	g, err := s.games.Start(t.Context(), by, store.Game{Board: game.Board{Puzzle: p}}, nil)
	check(t, err)
	pass.Board = store.GameBoard(g.ID)
	token, err := s.games.Invite(t.Context(), pass)
	check(t, err)
	return pass, token
}

// night stores one whose first round is running, and returns a token for each player.
func (s *site) night(
	t *testing.T, name string, mode *game.Mode, p *variant.Puzzle, players ...chat.UserID,
) (id store.NightID, tokens []store.Token) {
	now := s.games.Now()
	r, err := game.Round{Number: 1, ID: "first", Mode: mode, Length: time.Hour, Puzzle: p}.Prepared(t.Context())
	check(t, err)
	r.State, r.DueAt, r.StartsAt, r.EndsAt = game.Live, now, now, now.Add(r.Length)
	n := store.Night{NightID: store.NightID{Server: chat.ServerID(name), ID: name}, Rounds: []game.Round{r}}
	n.State = store.NightOn
	check(t, s.games.Store.AddNight(t.Context(), n, nil))
	for _, user := range players {
		pass := store.Pass{Server: n.Server, User: user, Name: string(user), Board: store.RoundBoard(name, 0)}
		token, err := s.games.Invite(t.Context(), pass)
		check(t, err)
		tokens = append(tokens, token)
	}
	return n.NightID, tokens
}

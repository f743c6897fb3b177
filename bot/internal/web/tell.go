package web

import (
	"context"
	"reflect"
	"slices"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// told is what a page has.
type told struct {
	welcomed       bool
	turns          int
	shared         variant.Grid
	covered        variant.Cells
	status         status
	players, teams []play.Player
	standings      *play.Standings
}

// tell sends what the page does not have yet. With answer it sends an update even if that is empty.
func (s *session) tell(ctx context.Context, afresh, answer bool) error {
	view, err := s.look(ctx, afresh)
	if err != nil {
		return err
	}
	u, setting := s.next, s.table.Setting()
	s.next = update{}
	if !s.told.welcomed {
		u.Welcome = welcomeTo(setting, s.pass, s.say.Language(), s.Games.Now())
	} else if view.Covered != s.told.covered {
		u.Scene = &setting.Scene
	}
	if len(view.Log) != s.told.turns || u.Welcome != nil {
		u.Log = tailOf(view.Log, s.told.turns)
	}
	if view.Shared != s.told.shared || (u.Welcome != nil && setting.Format == play.Together) {
		for c := range s.size.Cells().All() {
			u.Shared = append(u.Shared, scene.Digit(view.Shared[c]))
		}
	}
	s.addPlayers(&u, &view)
	now := statusOf(&view)
	if now != s.told.status {
		u.Status = &now
	}
	s.told = told{
		welcomed: true, turns: len(view.Log), shared: view.Shared, covered: view.Covered, status: now,
		players: view.Players, teams: view.Teams, standings: view.Standings,
	}
	if !answer && reflect.ValueOf(u).IsZero() {
		return nil
	}
	return s.send(u)
}

// look moves on to the next table, if this one is out of date.
func (s *session) look(ctx context.Context, afresh bool) (play.View, error) {
	view, err := s.table.Look(ctx, afresh)
	if err != nil || view.Next == (store.BoardID{}) {
		return view, err
	}
	if err := s.open(ctx, view.Next); err != nil {
		return view, err
	}
	s.next.Help = nil
	return s.table.Look(ctx, false)
}

// tailOf returns the turns after those that a page has, or all if the game was begun anew.
func tailOf(log []game.Turn, has int) *logTail {
	if len(log) < has {
		has = 0
	}
	tail := &logTail{From: has, Turns: []string{}}
	for _, t := range log[has:] {
		tail.Turns = append(tail.Turns, t.String())
	}
	return tail
}

func (s *session) addPlayers(u *update, view *play.View) {
	if !slices.Equal(view.Players, s.told.players) {
		u.Players = playersOf(view.Players)
	}
	if !slices.Equal(view.Teams, s.told.teams) {
		u.Teams = playersOf(view.Teams)
	}
	if view.Standings != nil && !reflect.DeepEqual(view.Standings, s.told.standings) {
		u.Standings = standingsOf(view.Standings)
	}
	for _, p := range view.Pointers {
		u.Pointers = append(u.Pointers, pointer{Key: p.Key, Name: p.Name, Cells: s.size.SceneCells(p.Cells)})
	}
}

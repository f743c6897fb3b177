package play

import (
	"context"
	"errors"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
)

// Invite issues the pass that a player asks for. Who asks for another's game gets a copy of their own.
func (s *Service) Invite(ctx context.Context, pass store.Pass) (store.Token, error) {
	var err error
	switch by := pass.Actor("", s.Now()); {
	case pass.Board.Kind == store.OfGame:
		pass.Board, err = s.ownGame(ctx, by, store.GameID(pass.Board.ID))
	case pass.Board.Kind == store.OfRound:
		err = s.joinRound(ctx, by, pass.Board)
	case pass.Board.Kind != store.OfDrill || s.Drills == nil:
		err = errNotOffered
	}
	if err != nil {
		return "", goneIfMissing(err)
	}
	pass.Expires = s.Now().Add(store.PassLife)
	return s.Store.IssuePass(ctx, pass)
}

// InviteToAnother issues a pass for a new game or drill like that of a table. That of a link
// ends when the old one does, so that no link can be kept alive for ever.
func (s *Service) InviteToAnother(
	ctx context.Context, pass store.Pass, like Table, request string,
) (store.Token, error) {
	board, err := like.Another(ctx, request)
	if err != nil {
		return "", err
	}
	if pass.Board = board; pass.InDiscord { // It must be the player's latest, or the page would follow another.
		return s.Invite(ctx, pass)
	}
	return s.Store.IssuePass(ctx, pass)
}

func (s *Service) ownGame(ctx context.Context, by store.Actor, id store.GameID) (store.BoardID, error) {
	g, err := s.Store.Game(ctx, by.Server, id)
	if err == nil && g.User != by.User.ID {
		if g.Private() || by.Server == "" {
			return store.BoardID{}, store.ErrNotFound
		}
		g, err = s.Copy(ctx, by, g)
	}
	return store.GameBoard(g.ID), err
}

// justAsked is how long a press of a button says which board a player means.
const justAsked = 2 * time.Minute

// InviteToAny issues a pass to a player who has not named a board. It is for the one that they have
// just asked for in the channel, or else for its running round, their game there, or a new game.
func (s *Service) InviteToAny(ctx context.Context, pass store.Pass) (store.Token, error) {
	asked, err := s.Store.LatestPass(ctx, pass.User, pass.Channel, s.Now().Add(store.PassLife-justAsked))
	if err == nil {
		asked.InDiscord = pass.InDiscord
		return s.Invite(ctx, asked)
	}
	if errors.Is(err, store.ErrNotFound) {
		pass.Board, err = s.liveRound(ctx, pass)
	}
	if errors.Is(err, store.ErrNotFound) {
		pass.Board, err = s.gameHere(ctx, pass)
	}
	if err != nil {
		return "", err
	}
	return s.Invite(ctx, pass)
}

// InviteOnward issues a pass for the board that a player has asked for since they got this one, if there is such
// a board. Only a page inside Discord gets it: a link opens its own board and no other.
func (s *Service) InviteOnward(ctx context.Context, pass store.Pass) (token store.Token, err error) {
	if !pass.InDiscord {
		return "", nil
	}
	next, err := s.Store.PassAfter(ctx, pass)
	if err == nil && next.Board != pass.Board {
		next.InDiscord = true
		token, err = s.Invite(ctx, next)
	}
	if _, refused := errors.AsType[game.Refusal](err); refused || errors.Is(err, store.ErrNotFound) {
		return "", nil
	}
	return token, err
}

func (s *Service) gameHere(ctx context.Context, pass store.Pass) (store.BoardID, error) {
	g, err := s.Store.GameIn(ctx, pass.Server, pass.Channel, pass.User)
	if !errors.Is(err, store.ErrNotFound) {
		return store.GameBoard(g.ID), err
	}
	puzzle, err := s.Deal(ctx, Order{Difficulty: solver.Medium})
	if err != nil {
		return store.BoardID{}, err
	}
	g = store.Game{Board: game.Board{Puzzle: puzzle}, Difficulty: solver.Medium}
	g, err = s.Start(ctx, pass.Actor(s.Now().Format(time.RFC3339), s.Now()), g, nil)
	if err == nil {
		err = s.Store.NoteChannel(ctx, g, pass.Channel)
	}
	return store.GameBoard(g.ID), err
}

// Outcome returns how the board of a pass stands, without keeping it open.
func (s *Service) Outcome(ctx context.Context, pass store.Pass) (Setting, View, error) {
	t, err := s.Open(ctx, pass, func() {})
	if err != nil {
		return Setting{}, View{}, err
	}
	defer t.Close()
	view, err := t.Look(ctx, false)
	return t.Setting(), view, err
}

// Share posts a solved board's result in the channel of a pass, once, or says why it could not.
func (s *Service) Share(ctx context.Context, pass store.Pass) error {
	if _, view, err := s.Outcome(ctx, pass); err != nil {
		return err
	} else if !view.Solved {
		return game.Refusal(locale.NothingToShare)
	}
	ctx, cancel := context.WithTimeout(ctx, sharePatience)
	defer cancel()
	switch err := s.DoNow(ctx, store.ShareJob(pass)); {
	case errors.Is(err, schedule.ErrRefused):
		return game.Refusal(locale.ShareForbidden)
	case err != nil:
		return game.Refusal(locale.ShareFailed)
	}
	return nil
}

// sharePatience is how long a player waits to hear whether their result was posted.
const sharePatience = 20 * time.Second

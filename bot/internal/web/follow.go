package web

import (
	"context"

	"example.com/sudokubot/bot/internal/store"
)

// watchPasses tells when the player has got a new link, or has lost theirs.
func (s *session) watchPasses() (changed <-chan struct{}, stop func()) {
	notes := make(chan struct{}, 1)
	return notes, s.Games.Store.Follow(store.PlayerTopic(s.pass.User), func(string) {
		select {
		case notes <- struct{}{}:
		default:
		}
	})
}

// followPlayer ends a page whose link is gone. Discord does not open an open Activity anew, so a page
// in there is led to the board that its player has asked for last.
func (s *session) followPlayer(ctx context.Context) error {
	if err := s.checkPass(ctx); err != nil || !s.synced || s.moved {
		return err
	}
	token, err := s.Games.InviteOnward(ctx, s.pass)
	if err != nil || token == "" {
		return err
	}
	s.moved = true
	return s.send(update{Moved: token})
}

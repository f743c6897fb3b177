package play

import (
	"cmp"
	"context"
	"strconv"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// ErrSecret refuses help with a puzzle that waits for a daily or a round.
const ErrSecret = game.Refusal(locale.QueuedSecret)

// ErrOwnSecret keeps a setter from showing such a puzzle to others.
const ErrOwnSecret = game.Refusal(locale.OwnQueuedSecret)

// EntryGameID names a player's game of one draft of a puzzle in the library.
func EntryGameID(c store.Card, by store.Actor) store.GameID {
	return gameID("library", strconv.Itoa(c.Number), strconv.Itoa(c.Version), string(by.User.ID))
}

// StartEntry begins a player's game of a puzzle in the library, or returns the one that they have.
func (s *Service) StartEntry(ctx context.Context, by store.Actor, e store.Entry) (store.Game, error) {
	return s.startGame(ctx, by, store.Game{
		Server: by.Server, ID: EntryGameID(e.Card, by), User: by.User.ID,
		Board: game.Board{Puzzle: e.Puzzle}, Entry: e.Number, Difficulty: e.Difficulty, Started: by.At,
	})
}

// refuseSecret refuses a puzzle that hosts have queued, to all in their server but its setter in private. Any
// more would let a member, or the host of another server, keep a well-known puzzle from everyone. So whoever
// else asks about a puzzle of any library gets their answer, and is not ranked on it.
func (m *matcher) refuseSecret(ctx context.Context, by store.Actor, secrets []store.Secret) error {
	if by.Server == "" {
		return nil
	}
	var own, others []contest
	for _, secret := range secrets {
		p := secret.Puzzle
		c := store.Contest{ContestID: store.ContestID{Round: "queued"}, Puzzle: p}
		waiting := contest{Contest: c, solution: p.Answer, signature: game.SignatureOf(p.Size, p.Answer)}
		if secret.Setter != by.User.ID {
			others = append(others, waiting)
		} else if !by.Alone {
			own = append(own, waiting)
		}
	}
	if found, err := m.among(ctx, others); err != nil || len(found) > 0 {
		return cmp.Or(err, error(ErrSecret))
	}
	if found, err := m.among(ctx, own); err != nil || len(found) > 0 {
		return cmp.Or(err, error(ErrOwnSecret))
	}
	return nil
}

func noteSolve(ctx context.Context, tx *store.Store, g store.Game, r store.Result) error {
	if g.Entry == 0 {
		return nil
	}
	return tx.NoteSolve(ctx, g.EntryID(), g.Puzzle, store.Solve{User: g.User, At: r.At, Took: r.Took, Hints: r.Hints})
}

// whyUnranked is for a live daily that was solved, and has no result.
func whyUnranked(ctx context.Context, db *store.Store, g store.Game) (locale.Phrase, error) {
	knew, err := db.KnewEntry(ctx, g.EntryID(), g.User)
	if knew {
		return locale.KnewTheDaily, err
	}
	return locale.SolvedWithHelp, err
}

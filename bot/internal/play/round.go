package play

import (
	"context"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// Gather is how long a night's changes are collected for one edit of its messages.
const Gather = 2 * time.Second

// Join adds a player to a night.
func (s *Service) Join(ctx context.Context, by store.Actor, n *store.Night) error {
	if n.State != store.NightOn {
		return game.Refusal(locale.NightOver)
	}
	return s.Store.InTx(ctx, func(tx *store.Store) error {
		if err := enrol(ctx, tx, by, n.NightID); err != nil {
			return err
		}
		return tx.Wake(ctx, store.NightJob(store.AnnounceKind, n.NightID), s.Now().Add(Gather))
	})
}

func enrol(ctx context.Context, tx *store.Store, by store.Actor, id store.NightID) error {
	if err := refuseForfeiter(ctx, tx, by, id.ID); err != nil {
		return err
	}
	disqualified, err := tx.JoinNight(ctx, id, by.User)
	if disqualified {
		return game.Refusal(locale.YouAreDisqualified)
	}
	return err
}

// AnswerRound has a round's mode judge an answer, and returns what to tell the player.
func (s *Service) AnswerRound(ctx context.Context, by store.Actor, say locale.Voice, id store.NightID, round int, answer string) (string, error) {
	return s.enter(ctx, by, say, id, round, func(e *game.Entry) (string, error) { return e.Mode.Answer(e, answer) })
}

// HintRound charges for a hint in a round, and returns what to tell the player.
func (s *Service) HintRound(ctx context.Context, by store.Actor, say locale.Voice, id store.NightID, round int) (string, error) {
	return s.enter(ctx, by, say, id, round, func(e *game.Entry) (string, error) {
		switch {
		case e.Mode.Hint == nil:
			return "", game.Refusal(locale.Outdated)
		case !e.Round.Takes(by.At):
			return "", game.Refusal(locale.RoundMissed)
		}
		return e.Mode.Hint(e)
	})
}

// enter joins the player to a night, and stores the acts that judge adds. Once it has returned
// without an error they are safe, and only then may they be confirmed.
func (s *Service) enter(ctx context.Context, by store.Actor, say locale.Voice, id store.NightID, round int, judge func(*game.Entry) (string, error)) (words string, err error) {
	_, err = s.Store.ChangeNight(ctx, id, func(tx *store.Store, n *store.Night) (err error) {
		if n.State == store.NightCancelled {
			return game.Refusal(locale.NightCalledOff)
		}
		if err := enrol(ctx, tx, by, id); err != nil {
			return err
		}
		e := game.Entry{Mode: n.Mode(), Round: &n.Rounds[round-1], Say: say, Now: s.Now(), Sent: game.Act{
			Round: round, Player: game.Player(by.User.ID), Request: string(by.Request), At: by.At, Typed: by.Typed,
		}}
		if e.Mode.Shared {
			e.Earlier, err = tx.SharedActs(ctx, id, round, by.User.ID)
		} else {
			e.Earlier, err = tx.PlayerActs(ctx, id, round, by.User.ID)
		}
		if err != nil {
			return err
		}
		words, err = judge(&e)
		if err != nil || len(e.Added) == 0 {
			return err
		}
		if err := tx.AddActs(ctx, id, e.Added...); err != nil {
			return err
		}
		return tx.Wake(ctx, store.RoundJob(id, round), s.Now().Add(Gather))
	})
	return words, err
}

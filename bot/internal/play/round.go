package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// Gather is how long a night's changes are collected for one edit of its messages.
const Gather = 2 * time.Second

// Join adds a player to a night, and returns their team. They get the team that they wish for, unless
// the night has begun and they have one. Without a wish they are dealt to the smallest.
func (s *Service) Join(ctx context.Context, by store.Actor, id store.NightID, wish game.Team) (team game.Team, err error) {
	_, err = s.Store.ChangeNight(ctx, id, func(tx *store.Store, n *store.Night) error {
		if n.State != store.NightOn {
			return game.Refusal(locale.NightOver)
		}
		team, err = s.enrol(ctx, tx, by, n, wish)
		if err != nil {
			return err
		}
		return tx.Wake(ctx, store.NightJob(store.AnnounceKind, id), s.Now().Add(Gather))
	})
	return team, err
}

// Leave takes a player out of a night that has not begun. Later, that would let them change team.
func (s *Service) Leave(ctx context.Context, by store.Actor, id store.NightID) error {
	_, err := s.Store.ChangeNight(ctx, id, func(tx *store.Store, n *store.Night) error {
		switch {
		case n.State != store.NightOn:
			return game.Refusal(locale.NightOver)
		case n.Begun():
			return game.Refusal(locale.TooLateToLeave)
		}
		if err := tx.LeaveNight(ctx, id, by.User.ID); err != nil {
			return err
		}
		return tx.Wake(ctx, store.NightJob(store.AnnounceKind, id), s.Now().Add(Gather))
	})
	return err
}

// TeamOf tells which shared board a player is on: that of team.Acts. In a night with teams, one who
// has none yet joins it and is dealt to the smallest, so that nobody sees two teams' boards.
func (s *Service) TeamOf(ctx context.Context, by store.Actor, n *store.Night) (game.Team, error) {
	if n.Teams == 0 {
		return game.NoTeam, nil
	}
	p, err := s.Store.NightPlayer(ctx, n.NightID, by.User.ID)
	if p.Team != game.NoTeam || (err != nil && !errors.Is(err, store.ErrNotFound)) {
		return p.Team, err
	}
	return s.Join(ctx, by, n.NightID, game.NoTeam)
}

func (s *Service) enrol(ctx context.Context, tx *store.Store, by store.Actor, n *store.Night, wish game.Team) (game.Team, error) {
	if err := refuseForfeiter(ctx, tx, by, n.ID); err != nil {
		return game.NoTeam, err
	}
	p, err := tx.JoinNight(ctx, n.NightID, by.User)
	if p.Disqualified {
		return game.NoTeam, game.Refusal(locale.YouAreDisqualified)
	}
	if err == nil && !p.Invited && n.Thread != "" {
		err = tx.Wake(ctx, store.NightJob(store.InviteKind, n.NightID), s.Now())
	}
	wished := slices.Contains(game.Teams(n.Teams), wish)
	if err != nil || n.Teams == 0 || (p.Team != game.NoTeam && (n.Begun() || !wished)) {
		return p.Team, err
	}
	p.Team = wish
	if !wished {
		sizes, err := tx.TeamSizes(ctx, n.NightID)
		if err != nil {
			return game.NoTeam, err
		}
		p.Team = game.SmallestTeam(n.Teams, sizes)
	}
	return p.Team, tx.SaveNightPlayer(ctx, n.NightID, p)
}

// AnswerRound has a round's mode judge an answer, and returns what to tell the player.
func (s *Service) AnswerRound(ctx context.Context, by store.Actor, say locale.Voice, id store.NightID, round int, answer string) (string, error) {
	return s.enter(ctx, by, say, id, round, func(e *game.Entry) (string, error) { return e.Round.Mode.Answer(e, answer) })
}

// HintRound charges for a hint in a round, and returns what to tell the player.
func (s *Service) HintRound(
	ctx context.Context, by store.Actor, say locale.Voice, id store.NightID, r game.Round, sheet game.Sheet,
) (string, error) {
	if err := s.gateInRound(ctx, by, id, r); err != nil {
		return "", err
	}
	return s.enter(ctx, by, say, id, r.Number, func(e *game.Entry) (string, error) {
		e.Sheet = sheet
		switch {
		case e.Round.Mode.Hint == nil || e.Round.Hard.Empty():
			return "", game.Refusal(locale.Outdated)
		case !e.Round.Takes(by.At):
			return "", game.Refusal(locale.RoundMissed)
		}
		return e.Round.Mode.Hint(e)
	})
}

// RaceHint is HintRound for a player in chat, who may also have filled cells on the web board.
func (s *Service) RaceHint(
	ctx context.Context, by store.Actor, say locale.Voice, id store.NightID, r game.Round,
) (string, error) {
	log, err := s.Store.SheetTurns(ctx, store.Sheet{Night: id, Round: r.Number, User: by.User.ID}, 0)
	if err != nil {
		return "", err
	}
	board := game.Board{Puzzle: r.Puzzle, Log: log}
	return s.HintRound(ctx, by, say, id, r, game.Sheet{Entries: board.Position().Entries})
}

// KeepTime notes that the bot is there for a night's running round, and gives it back what an outage took.
func (s *Service) KeepTime(ctx context.Context, id store.NightID) (store.Night, error) {
	return s.Store.ChangeNight(ctx, id, func(tx *store.Store, n *store.Night) error { return s.attend(ctx, tx, n) })
}

func (s *Service) attend(ctx context.Context, tx *store.Store, n *store.Night) error {
	if r := n.Current(); r.Attend(s.Now()) {
		return tx.Wake(ctx, store.RoundJob(n.NightID, r.Number), s.Now())
	}
	return nil
}

// enter joins the player to a night, and stores the acts that judge adds. Once it has returned
// without an error they are safe, and only then may they be confirmed.
func (s *Service) enter(ctx context.Context, by store.Actor, say locale.Voice, id store.NightID, round int, judge func(*game.Entry) (string, error)) (words string, err error) {
	_, err = s.Store.ChangeNight(ctx, id, func(tx *store.Store, n *store.Night) (err error) {
		if n.State == store.NightCancelled {
			return game.Refusal(locale.NightCalledOff)
		}
		if round < 1 || round > len(n.Played()) {
			return game.Refusal(locale.NoRoundRunning)
		}
		team, err := s.enrol(ctx, tx, by, n, game.NoTeam)
		if err == nil && !n.Current().Takes(by.At) { // The answer may be back before the round's own job is.
			err = s.attend(ctx, tx, n)
		}
		if err != nil {
			return err
		}
		e := game.Entry{Round: &n.Rounds[round-1], Say: say, Now: s.Now(), Sent: game.Act{
			Round: round, Player: game.Player(by.User.ID), Team: team, Request: string(by.Request), At: by.At, Typed: by.Typed,
		}}
		if err := recall(ctx, tx, by, id, &e); err != nil {
			return err
		}
		words, err = judge(&e)
		if err != nil || len(e.Added) == 0 {
			return err
		}
		if err := tx.AddActs(ctx, id, e.Added...); err != nil {
			return err
		}
		if err := checkPlayer(ctx, tx, by, id, *e.Round); err != nil {
			return err
		}
		insiders, err := tx.Insiders(ctx, id)
		if err != nil {
			return err
		}
		if why := (game.Judge{Insiders: insiders}).Knew(*e.Round, e.Sent.Player); why != "" {
			words += "\n" + say.Unranked(string(why))
		}
		return tx.Wake(ctx, store.RoundJob(id, round), s.Now().Add(Gather))
	})
	return words, err
}

// recall gives an entry what was done in its round before.
func recall(ctx context.Context, tx *store.Store, by store.Actor, id store.NightID, e *game.Entry) (err error) {
	if !e.Round.Mode.Shared {
		e.Earlier, err = tx.PlayerActs(ctx, id, e.Round.Number, by.User.ID)
		return err
	}
	acts, err := tx.SharedActs(ctx, id, e.Round.Number, by.User.ID)
	e.Earlier = e.Sent.Team.Acts(acts)
	if err != nil || e.Sent.Team == game.NoTeam {
		return err
	}
	sizes, err := tx.TeamSizes(ctx, id)
	for team := range sizes {
		if team != e.Sent.Team && !e.Round.Shared(team.Acts(acts)).ToFill().Empty() {
			e.OthersAtWork = true
		}
	}
	return err
}

package night

import (
	"context"
	"slices"
	"strconv"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
)

const (
	// callSize is how many mentions fit in a message beside a title.
	callSize = 75
	// roleCall is the argument of the job that pings the role. That of any other is a number.
	roleCall = "role"
)

// callIn schedules a message that mentions the players who were not called yet, and one that pings the role.
// Each is scheduled once, in the transaction that records who is called.
func callIn(ctx context.Context, tx *store.Store, n *store.Night, players []store.NightPlayer, now time.Time) error {
	players = slices.DeleteFunc(players, func(p store.NightPlayer) bool { return p.CalledIn > 0 || p.Disqualified })
	for batch := range slices.Chunk(players, callSize) {
		n.Calls++
		for _, p := range batch {
			p.CalledIn = n.Calls
			if err := tx.SaveNightPlayer(ctx, n.NightID, p); err != nil {
				return err
			}
		}
		if err := tx.Schedule(ctx, store.NightJob(callKind, n.NightID, strconv.Itoa(n.Calls)), now); err != nil {
			return err
		}
	}
	if n.Ping == "" {
		return nil
	}
	return tx.Schedule(ctx, store.NightJob(callKind, n.NightID, roleCall), now)
}

// postCall posts the call that is the job's first argument. These are the only messages of a night that ping.
func (s *nightJob) postCall(ctx context.Context) (next time.Time, err error) {
	v, err := s.view(ctx, noRound)
	if err != nil || s.State != store.NightOn {
		return next, err
	}
	key, title := s.postKey("call/"+s.args.At(0), 0), chat.Clip(v.shownTitle(), 100)
	call := chat.Reply{Text: s.say.NightCall(title, chat.Countdown(s.Start()), s.Begun())}
	if s.args.At(0) == roleCall {
		call.Text, call.Pings.Roles = s.Ping.Mention()+" "+call.Text+" "+placeOf(&s.Night).Mention(), []chat.RoleID{s.Ping}
		_, err = s.send.Post(ctx, s.Channel, key, call)
		return next, err
	}
	call.Text += "\n"
	for _, p := range v.players {
		if strconv.Itoa(p.CalledIn) == s.args.At(0) {
			call.Text, call.Pings.Users = call.Text+chat.UserID(p.ID).Mention()+" ", append(call.Pings.Users, chat.UserID(p.ID))
		}
	}
	if len(call.Pings.Users) == 0 {
		return next, nil
	}
	_, err = s.send.Post(ctx, placeOf(&s.Night), key, call)
	if chat.Lasting(err) && placeOf(&s.Night) != s.Channel {
		_, err = s.send.Post(ctx, s.Channel, key, call)
	}
	return next, err
}

// invite adds the players to the thread, so that it shows in their lists. If the thread is archived, that
// fails, and their mention at the start adds them.
func (s *nightJob) invite(ctx context.Context) (next time.Time, err error) {
	players, err := s.c.Store.NightPlayers(ctx, s.NightID)
	i := slices.IndexFunc(players, func(p store.NightPlayer) bool { return !p.Invited })
	if i < 0 || s.State != store.NightOn || s.Thread == "" || s.Stage != s.Thread {
		return next, err
	}
	if err := s.send.AddToThread(ctx, s.Thread, chat.UserID(players[i].ID)); err != nil && !chat.Lasting(err) {
		return next, err
	}
	return s.c.Now(), s.c.Store.NoteInvited(ctx, s.NightID, players[i].ID)
}

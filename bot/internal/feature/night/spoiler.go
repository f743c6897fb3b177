package night

import (
	"context"
	"errors"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// spoils schedules the removal of an answer that was posted for all to see. The answer does not count, so that
// nobody learns whether it was right.
func (c *commands) spoils(ctx context.Context, req *route.Call, n *store.Night, r game.Round) (bool, error) {
	if !r.Takes(c.Now()) || !r.ShowsAnswer(req.Message.Text) {
		return false, nil
	}
	return true, c.Store.Schedule(ctx, store.NightJob(spoilerKind, n.NightID, string(req.User.ID), string(req.Channel), string(req.Message.ID)), c.Now())
}

// removeSpoiler takes its author, channel and message from the job's arguments.
func (s *nightJob) removeSpoiler(ctx context.Context) (next time.Time, err error) {
	author, channel, message := chat.UserID(s.args.At(0)), chat.ChannelID(s.args.At(1)), s.args.At(2)
	word := locale.SpoilerRemoved
	switch err := s.send.Remove(ctx, channel, chat.MessageID(message)); {
	case errors.Is(err, chat.ErrForbidden):
		word = locale.SpoilerStays
	case err != nil:
		return next, err
	}
	_, err = s.send.Post(ctx, channel, s.postKey("spoiler/"+message, 0), chat.Reply{Text: author.Mention() + " " + s.say.Text(word)})
	return next, err
}

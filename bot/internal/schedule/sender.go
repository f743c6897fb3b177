package schedule

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
)

// gone is the digest of a message that was deleted.
const gone = "gone"

// A sender sends the messages of a running job. The chat service forgets a post's key within minutes, so the
// key is also stored in the database.
type sender struct {
	*Scheduler
	job Lease
}

// Post implements [chat.Sender].
func (s *sender) Post(ctx context.Context, channel chat.ChannelID, key string, message chat.Reply) (chat.MessageID, error) {
	id, err := s.Queue.PostedMessage(ctx, s.job.Server, channel, key)
	if !errors.Is(err, ErrNotFound) {
		return id, err
	}
	if err := s.awaitTurn(ctx, channel); err != nil {
		return "", err
	}
	id, err = s.Sender.Post(ctx, channel, key, message)
	if err != nil {
		return "", err
	}
	post := Post{Server: s.job.Server, Channel: channel, Key: key, Message: id}
	// After a failed run, this may be the message from that run, with older content.
	if s.job.Attempts == 1 {
		post.Digest = digest(message)
	}
	return id, s.persist(ctx, func(ctx context.Context) error { return s.Queue.RecordPost(ctx, post, s.Now()) })
}

// Edit implements [chat.Sender].
func (s *sender) Edit(ctx context.Context, channel chat.ChannelID, id chat.MessageID, message chat.Reply) error {
	wanted := digest(message)
	switch shown, err := s.Queue.PostDigest(ctx, id); {
	case err != nil || shown == wanted:
		return err
	case shown == gone:
		return chat.ErrMessageGone
	}
	if err := s.awaitTurn(ctx, channel); err != nil {
		return err
	}
	err := s.Sender.Edit(ctx, channel, id, message)
	if errors.Is(err, chat.ErrMessageGone) {
		wanted = gone
	} else if err != nil {
		wanted = "" // The edit may have arrived despite the error.
	}
	return errors.Join(err, s.persist(ctx, func(ctx context.Context) error { return s.Queue.SetPostDigest(ctx, id, wanted) }))
}

// StartThread implements [chat.Sender].
func (s *sender) StartThread(ctx context.Context, channel chat.ChannelID, under chat.MessageID, name string) (chat.ChannelID, error) {
	if err := s.awaitTurn(ctx, channel); err != nil {
		return "", err
	}
	return s.Sender.StartThread(ctx, channel, under, name)
}

// DirectChannel implements [chat.Sender].
func (s *sender) DirectChannel(ctx context.Context, user chat.UserID) (chat.ChannelID, error) {
	return s.Sender.DirectChannel(ctx, user)
}

// Remove implements [chat.Sender]. A post's key stays taken, as that of one which someone else deleted.
func (s *sender) Remove(ctx context.Context, channel chat.ChannelID, id chat.MessageID) error {
	if shown, err := s.Queue.PostDigest(ctx, id); err != nil || shown == gone {
		return err
	}
	if err := s.awaitTurn(ctx, channel); err != nil {
		return err
	}
	if err := s.Sender.Remove(ctx, channel, id); err != nil {
		return err
	}
	return s.persist(ctx, func(ctx context.Context) error { return s.Queue.SetPostDigest(ctx, id, gone) })
}

// AddToThread implements [chat.Sender]. It waits its turn like a post, as it leaves a line in the thread.
func (s *sender) AddToThread(ctx context.Context, thread chat.ChannelID, user chat.UserID) error {
	if err := s.awaitTurn(ctx, thread); err != nil {
		return err
	}
	return s.Sender.AddToThread(ctx, thread, user)
}

// SaveEvent implements [chat.Sender].
func (s *sender) SaveEvent(ctx context.Context, event chat.Event) (chat.EventID, error) {
	return s.Sender.SaveEvent(ctx, event)
}

// RemoveEvent implements [chat.Sender].
func (s *sender) RemoveEvent(ctx context.Context, server chat.ServerID, id chat.EventID) error {
	return s.Sender.RemoveEvent(ctx, server, id)
}

func (s *sender) awaitTurn(ctx context.Context, channel chat.ChannelID) error {
	if s.Gap == 0 {
		return nil
	}
	turn, err := s.Queue.TakeTurn(ctx, channel, s.Now(), s.Gap)
	if err != nil {
		return err
	}
	return sleep(ctx, turn.Sub(s.Now()))
}

func digest(message chat.Reply) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(message) // Neither a Reply nor a hash can make it fail.
	return base64.RawURLEncoding.EncodeToString(hash.Sum(nil)[:12])
}

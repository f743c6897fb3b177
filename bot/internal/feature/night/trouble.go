package night

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
)

// report tells the host of a failure that will last, and passes it on.
func (s *nightJob) report(ctx context.Context, failure error) error {
	if !chat.Lasting(failure) {
		return failure
	}
	trouble := store.Forbidden
	if errors.Is(failure, chat.ErrChannelGone) {
		trouble = store.ChannelGone
	}
	return cmp.Or(s.tellHost(ctx, trouble), failure)
}

// tellHost writes to the host, once for each kind of trouble, or else to the channel. If both fail, /night
// status still shows it.
func (s *nightJob) tellHost(ctx context.Context, trouble store.Trouble) error {
	if s.Trouble == trouble {
		return nil
	}
	key, text := "trouble/"+string(trouble), s.say.NightTrouble(string(trouble), s.Channel.Mention())
	err := s.whisper(ctx, s.Host, key, chat.Reply{Text: text})
	if chat.Lasting(err) && s.Host != "" {
		_, err = s.send.Post(ctx, s.Channel, s.postKey(key, 0), chat.Reply{Text: s.Host.Mention() + " " + text})
	}
	if err != nil && !chat.Lasting(err) {
		return err
	}
	return s.change(ctx, func(_ *store.Store, n *store.Night) error {
		n.Trouble = trouble
		return nil
	})
}

func (s *nightJob) whisper(ctx context.Context, user chat.UserID, key string, message chat.Reply) error {
	if user == "" { // The host has had their data deleted.
		return chat.ErrForbidden
	}
	channel, err := s.send.DirectChannel(ctx, user)
	if err == nil {
		_, err = s.send.Post(ctx, channel, s.postKey(key, 0), message)
	}
	return err
}

// reportHelp tells the host of those who played a round that the bot had helped them with elsewhere.
// If the host takes no direct messages, /night status shows it: the channel is no place for it.
func (s *nightJob) reportHelp(ctx context.Context, r game.Round) error {
	helped, err := s.c.Store.UntoldHelp(ctx, s.NightID, r)
	for _, in := range helped {
		player := chat.UserID(in.Player)
		mark := sha256.Sum256([]byte(s.ID + string(player))) // A post's key outlives /mydata delete.
		text := s.say.PlayerWasHelped(player.Mention(), r.Number, placeOf(&s.Night).Mention())
		if err := s.whisper(ctx, s.Host, roundKey(r, "helped", hex.EncodeToString(mark[:4])), chat.Reply{Text: text}); err != nil && !chat.Lasting(err) {
			return err
		}
		if err := s.c.Store.NoteTold(ctx, s.NightID, in); err != nil {
			return err
		}
	}
	return err
}

package store

import (
	"cmp"
	"context"
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

// PostedMode is what a puzzle gets that someone posts without asking the bot.
type PostedMode string

// The answers to a posted puzzle.
const (
	PostedSpoiler PostedMode = "spoiler" // the solution, hidden until tapped
	PostedOpen    PostedMode = "open"    // the solution
	PostedBoard   PostedMode = "board"   // the bare board, with buttons
	PostedNothing PostedMode = "nothing"
)

// PictureMode says whether pictures that are posted unasked are searched for a puzzle.
type PictureMode string

// What happens to a posted picture.
const (
	PicturesRead    PictureMode = "read"
	PicturesIgnored PictureMode = "ignore"
)

// VariantMode says whether a variant that is posted unasked gets a reply.
type VariantMode string

// What happens to a posted variant.
const (
	VariantsAnswered VariantMode = "answer"
	VariantsIgnored  VariantMode = "ignore"
)

// ChannelSettings are a channel's settings. What is empty is inherited.
type ChannelSettings struct {
	Posted   PostedMode
	Pictures PictureMode
	Variants VariantMode
}

// Settings are a server's settings. The zero value holds the defaults.
type Settings struct {
	// Language is that of what the bot posts for everyone. Empty: the server's own.
	Language string
	HostRole chat.RoleID
	// PingRole is the one that any host may have a night ping.
	PingRole chat.RoleID
	// Removed is when the bot was removed from the server, if it has not been back since.
	Removed time.Time
	// Channels holds the whole server's settings under the empty id.
	Channels map[chat.ChannelID]ChannelSettings
}

// In returns what holds in a channel, which is a thread if it has a parent.
func (s Settings) In(channel, parent chat.ChannelID) ChannelSettings {
	own, inherited, general := s.Channels[channel], s.Channels[parent], s.Channels[""]
	return ChannelSettings{
		Posted:   cmp.Or(own.Posted, inherited.Posted, general.Posted, PostedSpoiler),
		Pictures: cmp.Or(own.Pictures, inherited.Pictures, general.Pictures, PicturesIgnored),
		Variants: cmp.Or(own.Variants, inherited.Variants, general.Variants, VariantsIgnored),
	}
}

// Settings returns a server's settings.
func (s *Store) Settings(ctx context.Context, server chat.ServerID) (Settings, error) {
	var settings Settings
	err := s.one(ctx, `SELECT language, host_role, ping_role, removed_at FROM servers WHERE server_id = $1`, server).
		scan(&settings.Language, &settings.HostRole, &settings.PingRole, &settings.Removed)
	if orNone(err) != nil {
		return Settings{}, err
	}
	type channel struct {
		id chat.ChannelID
		ChannelSettings
	}
	channels, err := all(ctx, s, func(c *channel) []any { return []any{&c.id, &c.Posted, &c.Pictures, &c.Variants} },
		`SELECT channel_id, posted, pictures, variants FROM channels WHERE server_id = $1`, server)
	if len(channels) > 0 {
		settings.Channels = map[chat.ChannelID]ChannelSettings{}
	}
	for _, c := range channels {
		settings.Channels[c.id] = c.ChannelSettings
	}
	return settings, err
}

// SetLanguage sets a server's language.
func (s *Store) SetLanguage(ctx context.Context, server chat.ServerID, language string) error {
	_, err := s.exec(ctx, `INSERT INTO servers (server_id, language) VALUES ($1, $2)
		ON CONFLICT (server_id) DO UPDATE SET language = excluded.language`, server, language)
	return err
}

// SetHostRole sets the role whose holders may host nights.
func (s *Store) SetHostRole(ctx context.Context, server chat.ServerID, role chat.RoleID) error {
	_, err := s.exec(ctx, `INSERT INTO servers (server_id, host_role) VALUES ($1, $2)
		ON CONFLICT (server_id) DO UPDATE SET host_role = excluded.host_role`, server, role)
	return err
}

// SetPingRole sets the role that hosts may ping.
func (s *Store) SetPingRole(ctx context.Context, server chat.ServerID, role chat.RoleID) error {
	_, err := s.exec(ctx, `INSERT INTO servers (server_id, ping_role) VALUES ($1, $2)
		ON CONFLICT (server_id) DO UPDATE SET ping_role = excluded.ping_role`, server, role)
	return err
}

// SetChannel changes those of a channel's settings that are not empty in change.
func (s *Store) SetChannel(ctx context.Context, server chat.ServerID, channel chat.ChannelID, change ChannelSettings) error {
	_, err := s.exec(ctx, `INSERT INTO channels (server_id, channel_id, posted, pictures, variants) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (server_id, channel_id) DO UPDATE SET
			posted = COALESCE(NULLIF(excluded.posted, ''), channels.posted),
			pictures = COALESCE(NULLIF(excluded.pictures, ''), channels.pictures),
			variants = COALESCE(NULLIF(excluded.variants, ''), channels.variants)`, server, channel, change.Posted, change.Pictures, change.Variants)
	return err
}

// ResetChannel makes a channel inherit all its settings again.
func (s *Store) ResetChannel(ctx context.Context, server chat.ServerID, channel chat.ChannelID) error {
	_, err := s.exec(ctx, `DELETE FROM channels WHERE server_id = $1 AND channel_id = $2`, server, channel)
	return err
}

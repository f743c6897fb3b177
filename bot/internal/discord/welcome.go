package discord

import (
	"cmp"
	"slices"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
)

// mostWelcomes bounds the channels that are tried, as Discord bans a bot that is refused too often.
const mostWelcomes = 5

// listedChannel is a channel in its server's list.
type listedChannel struct {
	channel
	Position int `json:"position"`
}

// welcomes returns where a server may be greeted: where Discord greets new members, and then its first text channels.
func (g *guild) welcomes() (channels []chat.ChannelID) {
	if g.SystemChannel != "" {
		channels = append(channels, g.SystemChannel)
	}
	slices.SortStableFunc(g.Channels, func(a, b listedChannel) int { return cmp.Compare(a.Position, b.Position) })
	for _, c := range g.Channels {
		if c.Type == discordgo.ChannelTypeGuildText && c.ID != g.SystemChannel && len(channels) < mostWelcomes {
			channels = append(channels, c.ID)
		}
	}
	return channels
}

// meet notes that the bot is in a server, and reports whether that is news.
func (d *directory) meet(id chat.ServerID) (isNew bool) {
	d.edit(id, func(s *server) { isNew, s.met = !s.met, true })
	return isNew
}

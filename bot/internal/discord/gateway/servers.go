package gateway

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
)

// Servers lists all the servers of one shard that the bot is in.
type Servers struct {
	shard, shards int
	guilds        []*discordgo.Guild
}

// Absent returns a test for a server that belongs to the shard, and is not listed.
func (s Servers) Absent() func(chat.ServerID) bool {
	listed := map[chat.ServerID]bool{}
	for _, g := range s.guilds {
		listed[chat.ServerID(g.ID)] = true
	}
	return func(server chat.ServerID) bool {
		const timeShift = 22
		id, err := strconv.ParseInt(string(server), 10, 64)
		return err == nil && !listed[server] && int(id>>timeShift%int64(s.shards)) == s.shard
	}
}

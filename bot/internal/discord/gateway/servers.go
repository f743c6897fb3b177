package gateway

import (
	"encoding/json"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
)

// ServersEvent is handed on in place of READY. Its data is a [Servers].
const ServersEvent = "SERVERS"

// Servers lists all the servers of one shard that the bot is in.
type Servers struct {
	Shard, Shards int
	Guilds        []stub
}

type stub struct {
	ID chat.ServerID `json:"id"`
}

// Absent returns a test for a server that belongs to the shard, and is not listed.
func (s *Servers) Absent() func(chat.ServerID) bool {
	listed := map[chat.ServerID]bool{}
	for _, g := range s.Guilds {
		listed[g.ID] = true
	}
	return func(server chat.ServerID) bool {
		const timeShift = 22
		id, err := strconv.ParseInt(string(server), 10, 64)
		return err == nil && !listed[server] && int(id>>timeShift%int64(s.Shards)) == s.Shard
	}
}

// listServers says nothing if READY had no list, which is not the same as an empty one.
func (c *connection) listServers(guilds []stub) {
	if data, err := json.Marshal(Servers{c.shard, c.shardCount, guilds}); err == nil && guilds != nil {
		c.onEvent(ServersEvent, data)
	}
}

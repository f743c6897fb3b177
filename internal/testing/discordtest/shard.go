package discordtest

import (
	"cmp"
	"time"
)

const guildsPerShard = 2500

// shard is a session's number, and how many the bot says there are.
type shard [2]int

func (d shard) valid() bool { return d[0] >= 0 && d[0] < d[1] }

// holds reports whether the guild's events go here. Those of no guild go to shard 0.
func (d shard) holds(guild ID) bool { return int(uint64(guild>>22)%uint64(d[1])) == d[0] }

// RequireShards sets how many shards Discord advises, and insists on. It closes with 4011 the
// sessions of a bot that has fewer, as if it had outgrown them.
func (s *Server) RequireShards(n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requiredShards = n
	for c := range s.conns {
		if c.session != nil && c.session.shard[1] < n {
			s.endSession(c)
			s.closeConn(c, closeShardingRequired, "Sharding required.")
		}
	}
}

func (s *Server) leastShards() int {
	return max(1, s.requiredShards, (len(s.guilds)+guildsPerShard-1)/guildsPerShard)
}

func (s *Server) maxConcurrency() int { return cmp.Or(s.cfg.IdentifyLimit.Requests, 1) }

// mayIdentify allows one Identify in each window for each key.
func (s *Server) mayIdentify(d shard) bool {
	key, now := d[0]%s.maxConcurrency(), s.cfg.Now()
	if now.Before(s.nextIdentify[key]) {
		return false
	}
	s.nextIdentify[key] = now.Add(s.cfg.IdentifyLimit.Per)
	return true
}

func (s *Server) identifiesLeft() int { return dailyIdentifies - s.cfg.IdentifiesUsed - s.identifies }

func (s *Server) getGatewayBot(*call) (any, *denial) {
	return object{"url": s.gatewayURL(), "shards": s.leastShards(), "session_start_limit": object{
		"total": dailyIdentifies, "remaining": max(0, s.identifiesLeft()),
		"reset_after": (24 * time.Hour).Milliseconds(), "max_concurrency": s.maxConcurrency(),
	}}, nil
}

// newGuildID gives each guild a millisecond of its own, so that guilds spread over the shards.
func (s *Server) newGuildID() ID {
	const founded = 1 << 36 // milliseconds after Discord's epoch
	s.guildsMade++
	return ID(founded+s.guildsMade) << 22
}

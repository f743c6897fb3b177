package discordtest

import (
	"math"
	"net/http"
	"strconv"
	"time"
)

// RateLimit allows so many requests in a window that opens with the first.
// The zero value allows any number.
type RateLimit struct {
	Requests int
	Per      time.Duration
}

type bucket struct {
	used  int
	reset time.Time
}

func (b *bucket) take(limit RateLimit, now time.Time) bool {
	if limit.Requests == 0 {
		return true
	}
	if !now.Before(b.reset) {
		*b = bucket{reset: now.Add(limit.Per)}
	}
	if b.used == limit.Requests {
		return false
	}
	b.used++
	return true
}

// limit applies the global limit, from which interactions are exempt, and then that of the route.
func (s *Server) limit(c *call) *denial {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.cfg.Now()
	if c.route.needsBotToken() {
		if now.Before(s.pausedUntil) {
			return rateLimited(c, s.pausedUntil.Sub(now), true)
		}
		if !s.global.take(s.cfg.GlobalLimit, now) {
			return rateLimited(c, s.global.reset.Sub(now), true)
		}
	}
	if until := s.blockedUntil[c.Method+c.URL.Path]; now.Before(until) {
		return rateLimited(c, until.Sub(now), false)
	}
	if ch := s.channels[c.id("channel_id")]; ch != nil && c.Method != http.MethodGet {
		return limitRoute(c, "channel-writes", &ch.writes, s.cfg.ChannelLimit, now)
	}
	if in := s.interactions[c.PathValue("webhook_token")]; in != nil {
		return limitRoute(c, "webhook", &in.calls, s.cfg.WebhookLimit, now)
	}
	return nil
}

func limitRoute(c *call, name string, b *bucket, limit RateLimit, now time.Time) *denial {
	if limit.Requests == 0 {
		return nil
	}
	allowed := b.take(limit, now)
	c.reply.Set("X-RateLimit-Bucket", name)
	c.reply.Set("X-RateLimit-Limit", strconv.Itoa(limit.Requests))
	c.reply.Set("X-RateLimit-Remaining", strconv.Itoa(limit.Requests-b.used))
	c.reply.Set("X-RateLimit-Reset", strconv.FormatFloat(float64(b.reset.UnixMilli()+1)/1000, 'f', 3, 64))
	c.reply.Set("X-RateLimit-Reset-After", strconv.FormatFloat(seconds(b.reset.Sub(now)), 'f', 3, 64))
	if allowed {
		return nil
	}
	return rateLimited(c, b.reset.Sub(now), false)
}

func rateLimited(c *call, wait time.Duration, global bool) *denial {
	c.reply.Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	c.reply.Set("X-RateLimit-Scope", "user")
	if global {
		c.reply.Set("X-RateLimit-Scope", "global")
		c.reply.Set("X-RateLimit-Global", "true")
	}
	return &denial{status: http.StatusTooManyRequests, message: "You are being rate limited.", retryAfter: seconds(wait), global: global}
}

// seconds rounds up, so that a client that waits as told is never early.
func seconds(d time.Duration) float64 { return math.Ceil(d.Seconds()*1000) / 1000 }

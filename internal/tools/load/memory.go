package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	heapMetric       = "go_gc_heap_live_bytes"
	goroutinesMetric = "go_goroutines"
	residentMetric   = "process_resident_memory_bytes"
	megabyte         = 1e6
)

// measureLeak compares the bot after 200,000 commands with itself after 20,000.
func measureLeak(ctx context.Context, o options) error {
	return o.withBot(ctx, func(s *stage, p *process, easy []puzzle) error {
		t := solves(easy)
		var states []map[string]float64
		fmt.Fprint(o.out, "| After | Live heap | Goroutines | Resident |\n|---|---|---|---|\n")
		for _, upTo := range []int{o.count(20_000), o.count(200_000)} {
			t.flatOut(ctx, s, upTo-t.sent, inFlight)
			m, err := settle(ctx, s, p, t)
			if err != nil {
				return err
			}
			states = append(states, m)
			fmt.Fprintf(o.out, "| %d commands | %.1f MB | %.0f | %.1f MB |\n", t.sent, m[heapMetric]/megabyte, m[goroutinesMetric], m[residentMetric]/megabyte)
		}
		kept := func(metric string) bool { return states[1][metric] <= 1.1*states[0][metric] }
		return errors.Join(target(t.answered == t.sent, "every command answered"),
			target(kept(heapMetric) && kept(goroutinesMetric), "heap and goroutines within 10% of where they were"))
	})
}

// settle sends commands one at a time until the garbage has been collected thrice, so that the
// live heap holds nothing of the rush before, not even in pools.
func settle(ctx context.Context, s *stage, p *process, t *traffic) (map[string]float64, error) {
	const collections = "go_gc_duration_seconds_count"
	before, err := p.metrics(ctx)
	now := before
	for err == nil && now[collections] < before[collections]+3 {
		t.flatOut(ctx, s, 50, 1)
		now, err = p.metrics(ctx)
	}
	return now, err
}

// measureIdle reads the memory of a bot that has connected to 2,500 servers, and has nothing to do.
func measureIdle(ctx context.Context, o options) error {
	const shards, channels, threads = 3, 50, 3 // Discord advises about one shard for 1,000 servers.
	s, err := newStage(discordtest.Config{IdentifyLimit: discordtest.RateLimit{Requests: shards}}, o.count(2500))
	if err != nil {
		return err
	}
	defer s.close()
	s.RequireShards(shards)
	for i, guild := range s.guilds {
		for range channels - 1 {
			guild.AddChannel("chat")
		}
		for range threads {
			s.channels[i].AddThread("talk")
		}
	}
	p, err := s.start(ctx, o.bot)
	if err != nil {
		return err
	}
	if err := s.WaitGateway(ctx, func(g discordtest.GatewayStats) bool { return g.Connected == shards }); err != nil {
		return err
	}
	if err := pause(ctx, o.time(20*time.Second)); err != nil {
		return err
	}
	m, err := p.metrics(ctx)
	if err != nil {
		return err
	}
	fmt.Fprintf(o.out, "With %d servers of %d channels and %d threads, on %d shards: %.1f MB resident, %.1f MB of live heap, %.0f goroutines.\n",
		len(s.guilds), channels, threads, shards, m[residentMetric]/megabyte, m[heapMetric]/megabyte, m[goroutinesMetric])
	return target(m[residentMetric] > 0 && m[residentMetric] < 60*megabyte, "under 60 MB")
}

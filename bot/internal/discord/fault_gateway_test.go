package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/sudokubot/bot/internal/discord/gateway"
	"example.com/sudokubot/internal/testing/discordtest"
)

type (
	config    = discordtest.Config
	injection = discordtest.GatewayFault
)

func gatewayFaults() []fault {
	var faults []fault
	const closed = "Discord closes the socket with 1000, 1001, 4000 to 4003, 4005 or 4008"
	for _, code := range []int{1000, 1001, 4000, 4001, 4002, 4003, 4005, 4008} {
		faults = append(faults, fault{
			name: fmt.Sprint("Close ", code), family: closed, does: resumes(discordtest.Close(code)),
		})
	}
	const badToken, update = "token is not valid", "update it"
	return slices.Concat(faults, []fault{
		{name: "Close 4007", does: identifiesAgain(discordtest.Close(4007))},
		{name: "Close 4009", does: identifiesAgain(discordtest.Close(4009))},
		{name: "Close 4004", does: stops(4004, badToken)},
		{name: "Close 4010", does: stops(4010, "discord.shard_count")},
		{name: "Close 4011, with no more shards advised", does: stops(4011, "discord.shard_count")},
		{name: "Close 4011, with more shards advised", does: conduct{"Starts that many shards, and hears every server", reshards}},
		{name: "Close 4012", does: stops(4012, update)},
		{name: "Close 4013", does: stops(4013, update)},
		{name: "Close 4014", does: dropsTheIntent},
		{name: "Close 4004 on three shards", does: sharded(stops(4004, badToken))},
		{name: "Close 4014 on three shards", does: sharded(dropsTheIntent)},
		{name: "Close 4009 on three shards", does: sharded(resumesInVain(discordtest.Close(4009)))},
		{name: "Socket cut without a close frame", does: resumes(discordtest.Drop())},
		{name: "Op 7", does: resumes(discordtest.Reconnect())},
		{name: "Op 7 instead of Hello", does: outwaits(discordtest.BeforeHello, discordtest.Reconnect())},
		{name: "Op 7 right after Identify", does: outwaits(discordtest.AfterLogin, discordtest.Reconnect())},
		{name: "Op 7 right after Resume", does: conduct{givesTheSocketUp, outwaitsAResume}},
		{name: "Op 9, resumable", does: resumes(discordtest.InvalidSession(true))},
		{name: "Op 9, not resumable", does: resumesInVain(discordtest.InvalidSession(false))},
		{name: "Op 9 on a socket that stays open", does: resumes(discordtest.Frame(`{"op": 9, "d": true}`))},
		{name: "Op 9 instead of Hello", does: connects(discordtest.BeforeHello, discordtest.InvalidSession(false), 1)},
		{name: "Op 9 right after Identify", does: connects(discordtest.AfterLogin, discordtest.InvalidSession(false), 2)},
		{name: "Op 9 right after Resume", does: identifiesAgain(discordtest.Drop(), discordtest.InvalidSession(false))},
		{name: "Five Resumes fail in a row", does: identifiesAgain(slices.Repeat([]injection{discordtest.Drop()}, 1+gateway.MaxResumes)...)},
		{name: "Op 11 right after Identify", does: outwaits(discordtest.AfterLogin, discordtest.Frame(`{"op": 11}`))},
		{name: "Op 1 from Discord", does: conduct{"Sends a heartbeat at once", beatsOnDemand}, cfg: config{Heartbeat: time.Hour}},
		{name: "A frame that is not JSON", does: conduct{"Ignores them, and goes on", ignoresNonsense}},
		{name: "No Hello", does: outwaits(discordtest.BeforeHello, discordtest.Silence())},
		{name: "No answer to Identify", does: outwaits(discordtest.AfterLogin, discordtest.Silence())},
		{name: "A silent socket", does: afterFiveBeats(resumes(discordtest.Silence())), cfg: config{Heartbeat: 2 * time.Second}},
		{name: "No heartbeat acks, while events flow", does: afterFiveBeats(resumesInVain(discordtest.MissedAcks())), cfg: config{Heartbeat: 2 * time.Second}},
		{name: "Frames compressed with zlib, op 7 too", does: resumes(discordtest.Reconnect()), cfg: config{Compress: true}},
		{name: "Every event comes twice", does: conduct{"Answers once", answersOnce}, cfg: config{RepeatEvents: true}},
		{name: "Unknown opcodes, events and components", does: conduct{"Ignores them, and goes on", ignoresTheUnknown}},
		{name: "Op 9 for every Identify", does: conduct{"Slows to 720 Identifies a day, after a burst of 21", pacesIdentifies}},
		{name: "Restart with 200 Identifies left", does: conduct{"Identifies at once", (*rig).start}, cfg: config{IdentifiesUsed: 800}},
		{name: "Restart with 100 Identifies left", does: holdsBack("Waits for its share of the day", "15m"), cfg: config{IdentifiesUsed: 900}},
		{name: "Restart with 3 Identifies left", does: holdsBack("Waits until there are more", "24h"), cfg: config{IdentifiesUsed: 997}},
		{name: "Four shards, two Identifies at a time", does: conduct{"Keeps the spacing, and hears every server", startsShards}, cfg: twoAtATime},
		{name: "The same, in two processes", does: conduct{"Takes turns, and hears every server once", splitsShards}, cfg: twoAtATime},
		{name: "A command during shutdown", does: conduct{"Answers it, and the one in hand; is no longer ready", drains}},
	})
}

// strike injects the first fault at once, and each further one into the next Identify or Resume.
func (r *rig) strike(faults []injection) {
	for _, f := range faults[1:] {
		r.InjectGateway(discordtest.AfterLogin, f)
	}
	r.InjectGateway(discordtest.Now, faults[0])
}

func resumes(faults ...injection) conduct {
	return conduct{"Resumes, and answers what came meanwhile, once", func(r *rig) {
		r.start()
		r.strike(faults)
		r.hears()
		r.awaitLog("resumed")
		r.awaitReady()
		r.hears()
		r.wantSaid(2)
		r.wantIdentifies(1)
		r.wantRefusals(0)
	}}
}

// renews strikes, and waits until every shard has identified once more.
func (r *rig) renews(faults ...injection) {
	r.start()
	shards := r.Gateway().Connected
	r.strike(faults)
	r.check(r.WaitGateway(r.ctx, func(g discordtest.GatewayStats) bool {
		return g.Identifies == 2*shards && g.Connected == shards
	}))
	r.hears()
	r.wantIdentifies(2 * shards)
}

func identifiesAgain(faults ...injection) conduct {
	return conduct{"Starts a new session", func(r *rig) {
		r.renews(faults...)
		r.wantRefusals(0)
	}}
}

func resumesInVain(f injection) conduct {
	return conduct{"Tries to resume, and then starts a new session", func(r *rig) {
		r.renews(f)
		if refused := len(r.Refusals()); refused > r.Gateway().Connected {
			r.Errorf("Discord refused %v, want at most one Resume for each shard", r.Refusals())
		}
	}}
}

func sharded(c conduct) conduct {
	return conduct{c.words, func(r *rig) {
		r.RequireShards(3)
		c.test(r)
	}}
}

func afterFiveBeats(c conduct) conduct {
	return conduct{"Notices after five heartbeats. " + c.words, c.test}
}

func connects(when discordtest.Moment, f injection, identifies int) conduct {
	return conduct{"Connects all the same", func(r *rig) {
		r.InjectGateway(when, f)
		r.start()
		r.hears()
		r.wantIdentifies(identifies)
	}}
}

const givesTheSocketUp = "Gives the socket up after 15 seconds, and starts a new session"

func outwaits(when discordtest.Moment, f injection) conduct {
	return conduct{givesTheSocketUp, func(r *rig) {
		r.timing.Patience = 8 * time.Second
		r.InjectGateway(when, f)
		r.start()
		r.awaitLog("did not get ready in time")
		r.hears()
	}}
}

func outwaitsAResume(r *rig) {
	r.timing.Patience = 8 * time.Second
	r.start()
	before := r.Gateway().Identifies
	r.strike([]injection{discordtest.Drop(), discordtest.Reconnect()})
	r.check(r.WaitGateway(r.ctx, func(g discordtest.GatewayStats) bool { return g.Identifies > before }))
	r.awaitReady()
	r.hears()
}

func stops(code int, reason string) conduct {
	return conduct{"Stops, and says what to do", func(r *rig) {
		r.start()
		shards := r.Gateway().Connected
		r.Disconnect(code)
		r.wantStop(reason)
		r.wantIdentifies(shards)
	}}
}

func holdsBack(words, wait string) conduct {
	return conduct{words + ", and is not ready", func(r *rig) {
		r.launch()
		r.awaitLog("wait=" + wait)
		r.wantIdentifies(0)
		if r.client.Ready() == nil {
			r.Error("ready without a connection")
		}
	}}
}

var dropsTheIntent = conduct{"Identifies without Message Content, and says how to switch it on", func(r *rig) {
	identifiesAgain(discordtest.Close(4014)).test(r)
	r.awaitLog("Message Content Intent")
	r.ada.Say("unseen")
	r.awaitReply(r.user.DM(), r.user.In(r.user.DM()).Say("seen"))
	r.wantSaid(1)
}}

func beatsOnDemand(r *rig) {
	r.start()
	for beats := 1; beats <= 2; beats++ {
		r.check(r.WaitGateway(r.ctx, func(g discordtest.GatewayStats) bool { return g.Heartbeats >= beats }))
		r.InjectGateway(discordtest.Now, discordtest.Frame(`{"op": 1}`))
	}
}

func answersOnce(r *rig) {
	r.start()
	r.awaitReply(r.room, r.ada.Say("hello"))
	r.hears()
	r.wantSaid(2)
	r.wantRefusals(0)
}

func ignoresTheUnknown(r *rig) {
	r.start()
	r.InjectGateway(discordtest.Now, discordtest.Frame(`{"op": 99, "d": []}`))
	for name, data := range map[string]string{
		"NOVELTY": `{}`, "GUILD_CREATE": `{"id": 7}`, "MESSAGE_CREATE": `{"author": 7}`, "INTERACTION_CREATE": `{"type": 99}`,
	} {
		r.check(r.Dispatch(name, json.RawMessage(data)))
	}
	r.awaitReply(r.room, r.ada.Post(discordtest.Post{Content: "odd", Components: []discordtest.Component{{Type: 99}}}))
	r.wantIdentifies(1)
}

func ignoresNonsense(r *rig) {
	r.start()
	r.InjectGateway(discordtest.Now, discordtest.Frame("<html>"))
	r.hears()
	r.wantIdentifies(1)
}

func pacesIdentifies(r *rig) {
	r.timing.Reconnect.Longest = r.timing.Reconnect.First
	for range 2 * gateway.IdentifyBurst {
		r.InjectGateway(discordtest.AfterLogin, discordtest.InvalidSession(false))
	}
	r.launch()
	r.check(r.WaitGateway(r.ctx, func(g discordtest.GatewayStats) bool { return g.Identifies > gateway.IdentifyBurst }))
	time.Sleep(time.Second)
	r.wantIdentifies(gateway.IdentifyBurst + 1)
}

var twoAtATime = config{IdentifyLimit: discordtest.RateLimit{Requests: 2, Per: 200 * time.Millisecond}}

// hearsEveryServer adds enough servers to reach four shards.
func (r *rig) hearsEveryServer() {
	rooms := []*discordtest.Channel{r.user.DM()}
	for range 4 {
		rooms = append(rooms, r.AddGuild("more").AddChannel("general"))
	}
	for _, room := range rooms {
		r.wantAnswer(r.sent(r.user.In(room).Slash("quick")), "done")
	}
	r.wantRefusals(0)
}

func reshards(r *rig) {
	r.start()
	r.RequireShards(3)
	r.check(r.WaitGateway(r.ctx, func(g discordtest.GatewayStats) bool { return g.Connected == 3 }))
	r.hearsEveryServer()
}

func startsShards(r *rig) {
	r.timing.IdentifySpacing = 6 * time.Second
	r.RequireShards(4)
	r.start()
	r.hearsEveryServer()
	r.wantIdentifies(4)
}

func splitsShards(r *rig) {
	var mu sync.Mutex
	next := map[int]time.Time{}
	book := func(_ context.Context, key int, gap time.Duration) (time.Time, error) {
		mu.Lock()
		defer mu.Unlock()
		turn := time.Now().Add(max(0, time.Until(next[key])))
		next[key] = turn.Add(gap)
		return turn, nil
	}
	r.timing.IdentifySpacing = 6 * time.Second
	for _, ids := range [][]int{{0, 1}, {2, 3}} {
		r.service.Shards = Shards{Count: 4, IDs: ids, Turn: book}
		r.launch()
	}
	r.check(r.WaitGateway(r.ctx, func(g discordtest.GatewayStats) bool { return g.Connected == 4 }))
	r.awaitReady()
	r.hearsEveryServer()
	r.wantIdentifies(4)
}

func drains(r *rig) {
	r.start()
	r.answersWhileStopping()
}

func (r *rig) answersWhileStopping() {
	inHand := r.deferred()
	r.stop()
	r.until("the end of readiness", func() bool { return r.client.Ready() != nil })
	r.hears()
	close(r.release)
	r.wantAnswer(inHand, "done")
	r.wantSaid(2)
}

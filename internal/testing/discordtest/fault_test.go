package discordtest

import (
	"testing"
	"time"
)

func (r *rig) identifyAs(part shard) {
	r.dial(opIdentify, object{"token": r.token, "intents": allMessages, "properties": object{}, "shard": part})
}

func TestShardsAreHeldToTheRules(t *testing.T) {
	r := newRig(t, Config{IdentifyLimit: RateLimit{Requests: 2, Per: 5 * time.Second}})
	r.RequireShards(4)
	for _, tc := range []struct {
		part shard
		want string
	}{{shard{4, 4}, "close 4010"}, {shard{0, 3}, "close 4011"}, {shard{0, 4}, "READY"}, {shard{2, 4}, `"op":9`}, {shard{3, 4}, `"guilds":[]`}} {
		r.identifyAs(tc.part)
		r.hear(tc.want)
	}
	if _, err := r.ada.Slash("solve"); err == nil { // The first guild belongs to shard 1.
		t.Error("another shard took the command")
	}
}

func TestGlobalLimitSparesInteractions(t *testing.T) {
	r := newRig(t, Config{GlobalLimit: RateLimit{Requests: 1, Per: time.Second}, WebhookLimit: RateLimit{Requests: 1, Per: time.Second}})
	r.connect(allMessages)
	r.equal(r.want(429, "POST", r.messagesURL(), `{"content":"x"}`).Get("X-RateLimit-Global"), "true")
	in := must(r.ada.Slash("solve"))
	r.want(0, "POST", callbackURL(in), `{"type":5}`)
	for _, code := range []int{0, 429} {
		r.want(code, "POST", "/webhooks/"+r.bot.ID.String()+"/"+in.Token, `{"content":"x"}`)
	}
}

func TestComingBackEarlyAfterAnInjected429IsARefusal(t *testing.T) {
	for _, global := range []bool{false, true} {
		r := newRig(t, Config{})
		r.InjectREST(RESTFault{Status: 429, RetryAfter: time.Second, Global: global})
		for _, code := range []int{429, 429, 0} {
			r.want(code, "POST", r.messagesURL(), `{"content":"x"}`)
			r.elapsed.Add(int64(600 * time.Millisecond))
		}
		r.equal(len(r.Refusals()), "1")
	}
}

func TestClientWithoutHeartbeatsIsTimedOut(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{Heartbeat: time.Millisecond})
	r.dial(opHeartbeat, nil)
	for heard := ""; heard == "" || heard[0] == '{'; {
		heard = r.hear("")
	}
	r.equal(r.Refusals()[0].Code, "4009")
}

func TestDeliveryStaysOnLoopback(t *testing.T) {
	r := newRig(t, Config{})
	r.equal(r.DeliverTo(t.Context(), "no address"), `"no address" is no address on loopback`)
}

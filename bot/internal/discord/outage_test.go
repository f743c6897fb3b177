package discord

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest/resttest"
)

func outlastsOutage(r *rig) {
	r.timing.Reconnect.Longest = 20 * time.Millisecond
	r.service.Handler = secretive{parrot{r.release}} // That takes an edit, a follow-up and a deletion.
	r.start()
	in := r.deferred()
	for _, method := range []string{http.MethodPatch, http.MethodPost, http.MethodDelete} {
		r.InjectREST(wrong{Method: method, Path: "/webhooks/", Status: 503, Times: 12})
	}
	r.InjectREST(wrong{Path: "/channels/", Status: 503, Times: 12})
	close(r.release)
	r.awaitReply(r.room, r.ada.Say("hello"))
	r.until("the end of the outage", func() bool { return r.PendingREST() == 0 })
	r.wantSaid(2)
	if left := in.Messages(); len(left) != 1 || left[0].Content != "done" {
		r.Errorf("left %+v", left)
	}
	r.wantNoLoss()
}

func logsTheField(r *rig) {
	r.InjectREST(wrong{Method: http.MethodPut, Status: 400, Code: 50035, Field: "1.options.0.name", Times: 2})
	r.launch()
	r.awaitLog(`{\"1\":{\"options\":{\"0\":{\"name\":`)
	r.awaitLog("could not register")
	if r.logged("without User Install") || r.PendingREST() != 1 {
		r.Error("User Install was blamed")
	}
}

func TestARepeatAfterALongOutageLooksForTheFirstPost(t *testing.T) {
	const reply = `{"author": {"id": "1", "bot": true}, "referenced_message": {"id": "9"}}`
	for history, want := range map[string]int{"[]": 1, "[" + reply + "]": 0} {
		synctest.Test(t, func(t *testing.T) {
			client, _ := newMockClient(t)
			client.botID = "1"
			back, posts := time.Now().Add(10*time.Minute), 0
			client.api.Network = resttest.Transport(func(r *http.Request) (*http.Response, error) {
				switch {
				case time.Now().Before(back):
					return resttest.Answer(http.StatusBadGateway, "").Result(), nil
				case r.Method == http.MethodGet:
					return resttest.Answer(http.StatusOK, history).Result(), nil
				}
				posts++
				return resttest.Answer(http.StatusOK, "{}").Result(), nil
			})
			err := client.answer(t.Context(), chat.Request{Channel: "6", Message: chat.Message{ID: "9"}}, chat.Reply{Text: "hi"})
			if err != nil || posts != want {
				t.Errorf("with %s in the channel: %v, and %d posts", history, err, posts)
			}
		})
	}
}

func TestANoteIsShownOnceAndReplacedByTheReply(t *testing.T) {
	mention := chat.Request{Kind: chat.Posted, Server: "5", Channel: "6", Message: chat.Message{MentionsBot: true}}
	for want, tc := range map[string]struct {
		req      chat.Request
		delivery chat.Delivery
	}{
		"callback 5; PATCH @original wait; PATCH @original hi":          {req: chat.Request{Kind: chat.Slash}},
		"callback 6; POST hook-secret private wait; PATCH @original hi": {chat.Request{Kind: chat.Press}, chat.InPlace},
		"POST messages reply wait; PATCH 77 hi":                         {req: mention},
		"POST messages reply hi":                                        {req: chat.Request{Kind: chat.Posted, Server: "5", Channel: "6"}},
	} {
		synctest.Test(t, func(t *testing.T) {
			client, api := newMockClient(t)
			d := newTestDispatcher(client, planFunc(func(req chat.Request) (chat.Plan, bool) {
				return chat.Plan{Delivery: tc.delivery, Run: func(context.Context) chat.Reply {
					time.Sleep(2 * time.Second)
					req.Meanwhile("wait")
					req.Meanwhile("wait again")
					return chat.Reply{Text: "hi"}
				}}, true
			}))
			dispatch(d, tc.req)
			d.drain(func() {})
			if got := strings.Join(api.calls, "; "); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

func TestPicturesDoNotPileUpInAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, _ := newMockClient(t)
		sizes := make(chan int64, 3)
		client.api.Network = resttest.Transport(func(r *http.Request) (*http.Response, error) {
			size, err := io.Copy(io.Discard, r.Body)
			sizes <- size
			time.Sleep(time.Second)
			return resttest.Answer(http.StatusNoContent, "").Result(), err
		})
		heavy := chat.Reply{Fallback: "plain", Files: []chat.File{{Name: "a.png", Data: make([]byte, maxUploads/2)}}}
		d := newTestDispatcher(client, always(chat.Public, func(context.Context) chat.Reply { return heavy }))
		for i := range cap(sizes) {
			id := strconv.Itoa(i)
			hook := newWebhook(client.api, &interaction{ID: id, Token: hookToken})
			d.interaction(chat.Request{ID: chat.RequestID(id), Kind: chat.Slash, Can: chat.Abilities{Attach: true}}, hook, hook.callback)
		}
		d.drain(func() {})
		if all := <-sizes + <-sizes + <-sizes; all < maxUploads || all > maxUploads+4096 {
			t.Errorf("%d bytes were on their way", all)
		}
	})
}

func TestNobodyHasAllTheRequestsInHand(t *testing.T) {
	s := newShares()
	taken := func(user chat.UserID, server chat.ServerID) (n int) {
		for n < maxInteractions && s.take(chat.Request{User: chat.User{ID: user}, Server: server}) {
			n++
		}
		return n
	}
	if user, server, other := taken("ada", ""), taken("", "club"), taken("bob", "other"); user != userShare || server != serverShare || other != userShare {
		t.Errorf("a user took %d, a server %d, and another user %d", user, server, other)
	}
}

func TestTheBotsRoleIsAMention(t *testing.T) {
	d := newDecoder("1", nil)
	r := router{decoder: d, work: &dispatcher{}}
	r.route("GUILD_ROLE_CREATE", []byte(`{"guild_id": "5", "role": {"id": "8", "tags": {"bot_id": "1"}}}`))
	for content, role := range map[string]chat.RoleID{"<@&8> hi": "8", "": "8", "<@&9> hi": "9"} {
		req, _ := d.posted(&message{GuildID: "5", Author: discordgo.User{ID: "2"}, Content: content, MentionRoles: []chat.RoleID{role}})
		if m := req.Message; m.MentionsBot != (role == "8") || m.Withheld != (content == "") {
			t.Errorf("%q: %+v", content, m)
		}
	}
}

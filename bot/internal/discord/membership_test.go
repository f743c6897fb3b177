package discord

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/testing/discordtest"
)

func TestMembershipIsToldInOrderAndAnOutageIsNot(t *testing.T) {
	var got []chat.Request
	client, api := newMockClient(t)
	work := newTestDispatcher(client, planFunc(func(req chat.Request) (chat.Plan, bool) {
		return chat.Plan{Run: func(context.Context) chat.Reply {
			got = append(got, chat.Request{Kind: req.Kind, Server: req.Server})
			return chat.Reply{Text: "to nobody"}
		}}, true
	}))
	r := router{decoder: newDecoder("1", client.downloads), work: work, log: client.log}
	r.route("GUILD_CREATE", json.RawMessage(`{"id": "5"}`))
	r.route("GUILD_DELETE", json.RawMessage(`{"id": "6", "unavailable": true}`))
	r.route("GUILD_DELETE", json.RawMessage(`{"id": "5"}`))
	r.route("GUILD_CREATE", json.RawMessage(`{"id": "5"}`))
	work.drain(func() {})
	want := []chat.Request{{Kind: chat.Added, Server: "5"}, {Kind: chat.Removed, Server: "5"}, {Kind: chat.Added, Server: "5"}}
	if diff := cmp.Diff(want, got); diff != "" || len(api.calls) > 0 {
		t.Errorf("sent %v; %s", api.calls, diff)
	}
}

func TestThreadEventsKeepTheParentKnown(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.Config{})
	r.service.Handler = planFunc(func(req chat.Request) (chat.Plan, bool) {
		reply := chat.Reply{Text: "in:" + string(req.Parent)}
		return chat.Plan{Run: func(context.Context) chat.Reply { return reply }}, true
	})
	r.launch()
	r.check(r.WaitReady(r.ctx))
	thread := fmt.Sprintf(`{"id": "%s", "guild_id": "%s", "parent_id": "6"`, r.room.ID, r.guild.ID)
	for _, step := range []struct{ event, data, want string }{
		{"THREAD_CREATE", thread + `}`, "in:6"},
		{"THREAD_UPDATE", thread + `, "thread_metadata": {"archived": true}}`, "in:"},
		{"THREAD_LIST_SYNC", fmt.Sprintf(`{"guild_id": "%s", "threads": [%s}]}`, r.guild.ID, thread), "in:6"},
		{"THREAD_DELETE", thread + `}`, "in:"},
	} {
		r.check(r.Dispatch(step.event, json.RawMessage(step.data)))
		said := r.ada.Say("where?")
		answer := must(r.room.WaitMessage(r.ctx, func(m discordtest.Message) bool {
			return m.Reference != nil && m.Reference.MessageID == said.ID
		}))
		if answer.Content != step.want {
			t.Errorf("after %s: %q, want %q", step.event, answer.Content, step.want)
		}
	}
}

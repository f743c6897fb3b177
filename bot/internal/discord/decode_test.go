package discord

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"example.com/sudokubot/bot/internal/chat"
)

func TestEventsBecomeRequests(t *testing.T) {
	const (
		server = `{"id": "5", "preferred_locale": "de", "threads": [{"id": "7", "parent_id": "6"}],
			"roles": [{"id": "3", "tags": {"bot_id": "1"}}]}`
		direct = `"user": {"id": "2", "username": "ada"}, `
		author = `"author": {"id": "2", "username": "ada"}, `
	)
	ada := chat.User{ID: "2", Name: "ada", Handle: "ada"}
	can := chat.Abilities{Post: true, Attach: true, Launch: true}
	for name, tc := range map[string]struct {
		event, fields string
		want          chat.Request
	}{
		"subcommand in a thread": {"INTERACTION_CREATE", `"type": 2, "guild_id": "5", "locale": "fr", "guild_locale": "de",
			"channel": {"id": "8", "type": 11, "parent_id": "6"}, "app_permissions": "3072",
			"member": {"user": {"id": "2"}, "nick": "Ada", "roles": ["4"], "permissions": "32"},
			"data": {"type": 1, "name": "night", "resolved": {"attachments": {"9": {"filename": "a.png", "size": 3}}},
			"options": [{"type": 1, "name": "create", "options": [{"type": 4, "name": "rounds", "value": 3},
			{"type": 5, "name": "private", "value": true}, {"type": 11, "name": "image", "value": "9"}]}]}`,
			chat.Request{Kind: chat.Slash, Name: "night create", Server: "5", Channel: "8", Parent: "6", Locale: "fr", ServerLocale: "de",
				User: chat.User{ID: "2", Name: "Ada", Roles: []chat.RoleID{"4"}, ManagesServer: true},
				Lacks: []chat.Permission{
					"embed", "attach", "history", "send-in-threads", "start-threads", "create-events", "manage-messages",
				},
				Options: map[string]string{"rounds": "3", "private": "true"},
				Files:   map[string]chat.Attachment{"image": {Name: "a.png", Size: 3}}}},
		"menu of a user install": {"INTERACTION_CREATE", direct + `"type": 2, "authorizing_integration_owners": {"1": "2"},
			"data": {"type": 3, "name": "Solve sudoku", "target_id": "9",
			"resolved": {"messages": {"9": {"id": "9", "content": "123", "components": [{"type": 99}]}}}}`,
			chat.Request{Kind: chat.Menu, Name: "Solve sudoku", User: ada, Visiting: true, Can: chat.Abilities{Attach: true, Launch: true},
				Message: chat.Message{ID: "9", Text: "123"}}},
		"select": {"INTERACTION_CREATE", direct + `"type": 3, "data": {"custom_id": "jump", "values": ["4"]},
			"message": {"id": "9", "flags": 64, "author": {"id": "1"}}`,
			chat.Request{Kind: chat.Press, Name: "jump", Chosen: []string{"4"}, User: ada, Can: can,
				Message: chat.Message{ID: "9", Author: "1", FromBot: true, Private: true}}},
		"form in both shapes": {"INTERACTION_CREATE", direct + `"type": 5, "data": {"custom_id": "moves", "components": [
			{"type": 1, "components": [{"custom_id": "a", "value": "x"}]}, {"type": 18, "component": {"custom_id": "b", "value": "y"}}]}`,
			chat.Request{Kind: chat.Submit, Name: "moves", Options: map[string]string{"a": "x", "b": "y"}, User: ada, Can: can}},
		"typing": {"INTERACTION_CREATE", direct + `"type": 4,
			"data": {"name": "play", "options": [{"type": 3, "name": "technique", "value": "x-", "focused": true}]}`,
			chat.Request{Kind: chat.Typing, Name: "play", Focused: "technique", Options: map[string]string{"technique": "x-"}, User: ada, Can: can}},
		"reply that mentions the bot's role": {"MESSAGE_CREATE", author + `"type": 19, "guild_id": "5", "channel_id": "7",
			"content": "<@&3>", "referenced_message": {"id": "9", "message_snapshots": [{"message": {"content": "<@1> 123"}}]}`,
			chat.Request{Kind: chat.Posted, User: ada, Can: chat.Abilities{Post: true, Attach: true}, Server: "5", Channel: "7", Parent: "6", Locale: "de", ServerLocale: "de",
				Message: chat.Message{ID: "4194304", Author: "2", MentionsBot: true, RepliesTo: &chat.Message{ID: "9", Text: "123"}}}},
		"bot":       {event: "MESSAGE_CREATE", fields: `"author": {"id": "2", "bot": true}`},
		"webhook":   {event: "MESSAGE_CREATE", fields: author + `"webhook_id": "9"`},
		"notice":    {event: "MESSAGE_CREATE", fields: author + `"type": 18`},
		"malformed": {event: "MESSAGE_CREATE", fields: `"author": 7`},
	} {
		t.Run(name, func(t *testing.T) {
			var got chat.Request
			client, _ := newMockClient(t)
			work := newTestDispatcher(client, planFunc(func(req chat.Request) (chat.Plan, bool) {
				if req.Kind != chat.Added {
					got = req
				}
				return chat.Plan{Run: func(context.Context) chat.Reply { return chat.Reply{} }}, true
			}))
			r := router{decoder: newDecoder("1", client.downloads), work: work, log: client.log}
			r.route("GUILD_CREATE", json.RawMessage(server))
			r.route(tc.event, json.RawMessage(`{"id": "4194304", "token": "t", `+tc.fields+`}`))
			work.drain(func() {})
			if tc.want.Kind != 0 {
				tc.want.ID, tc.want.At = "4194304", time.Date(2015, 1, 1, 0, 0, 0, 1e6, time.UTC)
			}
			if diff := cmp.Diff(tc.want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(chat.Attachment{}, "Fetch"), cmpopts.IgnoreFields(chat.Request{}, "Meanwhile")); diff != "" {
				t.Error(diff)
			}
		})
	}
}

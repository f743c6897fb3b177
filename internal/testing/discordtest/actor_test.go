package discordtest

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"testing"
)

func failed(_ *Interaction, err error) bool { return err != nil }

func TestCommandsAreCheckedAsTheClientWould(t *testing.T) {
	r := newRig(t, Config{})
	_, err := r.ada.Slash("solve")
	r.equal(errors.Is(err, ErrOffline), "true")
	r.connect(1)
	r.want(0, "PUT", r.commandsURL(), `[{"type":3,"name":"Hint for it"},
		{"name":"night","description":"d","default_member_permissions":"32","options":[{"type":1,"name":"create","description":"d",
		"options":[{"type":4,"name":"rounds","description":"d","required":true,"max_value":5}]}]}]`)
	r.equal(failed(r.ada.Slash("night create", Int("rounds", 2))), "true")
	r.ch.guild.SetMember(r.ada.user, Member{Permissions: ManageGuild})
	r.equal([]bool{
		failed(r.ada.Slash("solve")), failed(r.ada.Slash("night")), failed(r.ada.Slash("night create")),
		failed(r.ada.Slash("night create", Int("rounds", 6))), failed(r.ada.Slash("night create", String("rounds", "2"))),
	}, "[true true true true true]")
	must(r.ada.Slash("night create", Int("rounds", 2)))
	r.hear(`"name":"create","options":[{"name":"rounds","type":4,"value":2}]`)
	must(r.ada.MessageMenu("Hint for it", r.ada.Say("target")))
	r.hear(`"content":"target"`)
}

func TestAutocomplete(t *testing.T) {
	r := newRig(t, Config{})
	r.connect(1)
	in := must(r.ada.Autocomplete("solve", "puzzle", "12"))
	r.hear(`"focused":true`)
	r.want(50035, "POST", callbackURL(in), `{"type":8,"data":{}}`)
	r.want(0, "POST", callbackURL(in), `{"type":8,"data":{"choices":[{"name":"n","value":"123"}]}}`)
	r.equal(must(in.Ack(t.Context())).Choices[0].Text(), "123")
}

func TestSelectAndPrivateFollowUp(t *testing.T) {
	r := newRig(t, Config{})
	r.connect(1)
	r.want(0, "POST", r.messagesURL(), `{"components":[{"type":1,"components":[
		{"type":3,"custom_id":"page","options":[{"label":"One","value":"1"}]}]}]}`)
	m := must(r.ch.WaitReply(t.Context(), Message{}))
	r.equal(failed(r.ada.Choose(m, "page", "Two")), "true")
	in := must(r.ada.Choose(m, "page", "One"))
	r.hear(`"values":["1"]`)
	r.want(0, "POST", callbackURL(in), `{"type":6}`)
	r.want(0, "POST", fmt.Sprintf("/webhooks/%v/%s", r.bot.ID, in.Token), `{"content":"yours","flags":64}`)
	private := must(in.Answer(t.Context()))
	r.equal(private.VisibleTo, r.ada.user.ID.String())
	r.equal(failed(r.AddUser("bo").In(r.ch).PressForged(private, "x")), "true")
	r.want(10008, "GET", r.messagesURL()+"/"+private.ID.String(), "")
}

func TestWrongTokenIsRefusedAndItsLeakRecorded(t *testing.T) {
	r := newRig(t, Config{})
	get := func(url string) string {
		req := must(http.NewRequestWithContext(t.Context(), http.MethodGet, url, http.NoBody))
		req.Header = http.Header{"Authorization": {"Bot wrong"}, "User-Agent": {"DiscordBot (x, 1)"}}
		resp, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = resp.Body.Close() }()
		return string(must(io.ReadAll(resp.Body)))
	}
	m := r.ada.Post(Post{Files: []File{{Name: "a b.txt", Data: []byte("cells")}}})
	r.equal(get(m.Attachments[0].URL), "cells")
	r.equal(r.Downloads(), "[{a b.txt true}]")
	get(r.APIURL() + "/v10/gateway/bot")
	r.equal(r.Refusals(), "[GET /api/v10/gateway/bot: status 401, code 0: 401: Unauthorized]")
}

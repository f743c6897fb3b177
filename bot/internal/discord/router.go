package discord

import (
	"encoding/json"
	"log/slog"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/gateway"
)

// router sends each gateway event to where it is needed.
type router struct {
	decoder *decoder
	work    *dispatcher
	log     *slog.Logger
}

// route runs on the connection's reading goroutine, so it never waits.
func (r *router) route(name string, data json.RawMessage) {
	defer r.work.client.survive()
	var err error
	servers := r.decoder.servers
	switch name {
	case "INTERACTION_CREATE":
		err = decodeTo(r.interaction, data)
	case "MESSAGE_CREATE":
		err = decodeTo(r.posted, data)
	case "GUILD_CREATE":
		err = decodeTo(r.added, data)
	case "GUILD_UPDATE":
		err = decodeTo(servers.putServer, data)
	case "GUILD_ROLE_CREATE", "GUILD_ROLE_UPDATE":
		err = decodeTo(servers.putRole, data)
	case "GUILD_DELETE":
		err = decodeTo(r.removed, data)
	case "THREAD_CREATE", "THREAD_UPDATE":
		err = decodeTo(servers.putThread, data)
	case "THREAD_LIST_SYNC":
		err = decodeTo(servers.putThreads, data)
	case "THREAD_DELETE":
		err = decodeTo(servers.removeThread, data)
	}
	if err != nil {
		r.log.Warn("ignored an event that could not be read", "event", name, "error", err)
	}
}

func decodeTo[Event any](use func(*Event), data json.RawMessage) error {
	var event Event
	if err := json.Unmarshal(data, &event); err != nil {
		return err
	}
	use(&event)
	return nil
}

func (r *router) interaction(in *interaction) {
	if req, ok := r.decoder.interaction(in); ok {
		hook := newWebhook(r.work.client.api, in)
		r.work.interaction(req, hook, hook.callback)
	}
}

func (r *router) posted(m *message) {
	if req, ok := r.decoder.posted(m); ok {
		r.work.posted(req)
	}
}

func (r *router) listed(list gateway.Servers) {
	r.work.membership(chat.Request{Kind: chat.Listed, Absent: list.Absent()})
}

func (r *router) added(g *guild) {
	if g.ID != "" && !g.Unavailable {
		r.decoder.servers.putServer(g)
		r.work.membership(chat.Request{Kind: chat.Added, Server: g.ID})
	}
}

func (r *router) removed(g *guild) {
	if g.ID != "" && !g.Unavailable { // An unavailable server has an outage, and the bot is still in it.
		r.decoder.servers.removeServer(g.ID)
		r.work.membership(chat.Request{Kind: chat.Removed, Server: g.ID})
	}
}

package discord

import (
	"encoding/json"
	"log/slog"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
)

// router sends each gateway event to where it is needed.
type router struct {
	decoder *decoder
	work    *dispatcher
	log     *slog.Logger
}

// handle takes what the library decodes well. It runs on a socket's reader, so it never waits.
func (r *router) handle(s *discordgo.Session, event *discordgo.Event) {
	defer r.work.client.survive()
	servers := r.decoder.servers
	switch e := event.Struct.(type) {
	case *discordgo.Ready:
		r.listed(e.Guilds, s.Identify.Shard[0], s.Identify.Shard[1])
	case *discordgo.ThreadCreate:
		servers.putThreads(e.GuildID, e.Channel)
	case *discordgo.ThreadUpdate:
		servers.putThreads(e.GuildID, e.Channel)
	case *discordgo.ThreadListSync:
		servers.putThreads(e.GuildID, e.Threads...)
	case *discordgo.ThreadDelete:
		servers.removeThread(e.Channel)
	case *discordgo.MessageCreate:
		if fromBot := e.Message != nil && e.Author != nil && e.Author.Bot; !fromBot { // Each answer comes back as one.
			r.route(event.Type, event.RawData)
		}
	default:
		r.route(event.Type, event.RawData)
	}
}

// route decodes the events for which the library's types do not do.
func (r *router) route(name string, data json.RawMessage) {
	var err error
	switch name {
	case "INTERACTION_CREATE":
		err = decodeTo(r.interaction, data)
	case "MESSAGE_CREATE":
		err = decodeTo(r.posted, data)
	case "GUILD_CREATE":
		err = decodeTo(r.added, data)
	case "GUILD_UPDATE":
		err = decodeTo(r.decoder.servers.putServer, data)
	case "GUILD_ROLE_CREATE", "GUILD_ROLE_UPDATE":
		err = decodeTo(r.decoder.servers.putRole, data)
	case "GUILD_DELETE":
		err = decodeTo(r.removed, data)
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

// listed tells which of a shard's servers the bot is not in. No list is not the same as an empty one.
func (r *router) listed(guilds []*discordgo.Guild, shard, shards int) {
	if guilds == nil {
		return
	}
	present := map[chat.ServerID]bool{}
	for _, g := range guilds {
		present[chat.ServerID(g.ID)] = true
		r.decoder.servers.meet(chat.ServerID(g.ID))
	}
	r.work.membership(chat.Request{Kind: chat.Listed, Absent: func(server chat.ServerID) bool {
		const timeShift = 22
		id, err := strconv.ParseInt(string(server), 10, 64)
		return err == nil && !present[server] && int(id>>timeShift%int64(shards)) == shard
	}})
}

func (r *router) added(g *guild) {
	if g.ID != "" && !g.Unavailable {
		r.decoder.servers.putServer(g)
		notice := chat.Request{Kind: chat.Added, Server: g.ID, ServerLocale: g.Locale}
		if r.decoder.servers.meet(g.ID) {
			notice.Welcomes = g.welcomes()
		}
		r.work.membership(notice)
	}
}

func (r *router) removed(g *guild) {
	if g.ID != "" && !g.Unavailable { // An unavailable server has an outage, and the bot is still in it.
		r.decoder.servers.removeServer(g.ID)
		r.work.membership(chat.Request{Kind: chat.Removed, Server: g.ID})
	}
}

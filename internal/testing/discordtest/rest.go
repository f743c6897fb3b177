package discordtest

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"strings"
)

// route is one endpoint. Its path is spelt as in Discord's OpenAPI file.
type route struct {
	method, path string
	// handle runs under the lock. A nil result is answered with 204.
	handle func(*Server, *call) (any, *denial)
}

const (
	globalCommandsPath = "/applications/{application_id}/commands"
	guildCommandsPath  = "/applications/{application_id}/guilds/{guild_id}/commands"
	channelPath        = "/channels/{channel_id}"
	messagePath        = channelPath + "/messages/{message_id}"
	callbackPath       = "/interactions/{interaction_id}/{interaction_token}/callback"
	webhookPath        = "/webhooks/{webhook_id}/{webhook_token}"
	webhookMessagePath = webhookPath + "/messages/{message_id}"
)

var routes = []route{
	{http.MethodGet, "/gateway", (*Server).getGateway},
	{http.MethodGet, "/gateway/bot", (*Server).getGatewayBot},
	{http.MethodGet, "/applications/@me", (*Server).getApplication},
	{http.MethodGet, "/oauth2/applications/@me", (*Server).getApplication},
	{http.MethodGet, "/users/@me", (*Server).getCurrentUser},
	{http.MethodGet, instancePath, (*Server).getInstance},
	{http.MethodPost, "/users/@me/channels", (*Server).createDM},
	{http.MethodGet, globalCommandsPath, (*Server).getCommands},
	{http.MethodPut, globalCommandsPath, (*Server).putCommands},
	{http.MethodGet, guildCommandsPath, (*Server).getCommands},
	{http.MethodPut, guildCommandsPath, (*Server).putCommands},
	{http.MethodGet, channelPath, (*Server).getChannel},
	{http.MethodPost, channelPath + "/typing", (*Server).startTyping},
	{http.MethodPost, channelPath + "/threads", (*Server).createThread},
	{http.MethodPost, channelPath + "/messages", (*Server).createMessage},
	{http.MethodGet, messagePath, (*Server).getMessage},
	{http.MethodPatch, messagePath, (*Server).editMessage},
	{http.MethodDelete, messagePath, (*Server).deleteMessage},
	{http.MethodPost, messagePath + "/threads", (*Server).createThread},
	{http.MethodPut, channelPath + "/thread-members/{user_id}", (*Server).addThreadMember},
	{http.MethodGet, guildPath, inGuild((*Guild).get)},
	{http.MethodGet, guildPath + "/channels", inGuild((*Guild).listChannels)},
	{http.MethodGet, memberPath, inGuild((*Guild).getMember)},
	{http.MethodPut, memberRolePath, inGuild((*Guild).setMemberRole)},
	{http.MethodDelete, memberRolePath, inGuild((*Guild).setMemberRole)},
	{http.MethodGet, eventsPath, (*Server).listEvents},
	{http.MethodPost, eventsPath, (*Server).createEvent},
	{http.MethodPatch, eventPath, (*Server).changeEvent},
	{http.MethodDelete, eventPath, (*Server).changeEvent},
	{http.MethodPost, callbackPath, (*Server).respond},
	{http.MethodPost, webhookPath, (*Server).followUp},
	{http.MethodGet, webhookMessagePath, (*Server).getResponse},
	{http.MethodPatch, webhookMessagePath, (*Server).editResponse},
	{http.MethodDelete, webhookMessagePath, (*Server).deleteResponse},
}

// gate is what a request passes, without the lock, before its handler.
type gate func(*Server, *call) *denial

func (r route) takesBody() bool {
	return r.method != http.MethodGet && r.method != http.MethodDelete && !strings.HasSuffix(r.path, "/typing") &&
		!strings.Contains(r.path, "/thread-members/") && r.path != memberRolePath
}

func (r route) needsBotToken() bool {
	return r.path != "/gateway" && !strings.Contains(r.path, "_token}")
}

// call is one request on its way through the gates.
type call struct {
	*http.Request
	route   route
	reply   http.Header
	body    []byte
	uploads []upload
}

func (c *call) id(name string) ID { return parseID(c.PathValue(name)) }

func decode(data []byte, into any) *denial {
	if err := json.Unmarshal(data, into); err != nil {
		return invalid("", "%v", err)
	}
	return nil
}

func (s *Server) router() http.Handler {
	mux := http.NewServeMux()
	for _, r := range routes {
		for _, version := range []string{"v9", "v10"} {
			mux.HandleFunc(r.method+" /api/"+version+r.path, func(w http.ResponseWriter, req *http.Request) {
				s.serve(w, &call{Request: req, route: r, reply: w.Header()})
			})
		}
	}
	mux.HandleFunc("POST /api/v10/oauth2/token", s.serveToken)
	mux.HandleFunc("GET /ws/", s.serveGateway)
	mux.HandleFunc("GET /ws", s.serveGateway)
	mux.HandleFunc("GET /attachments/{channel}/{id}/{name}", s.serveAttachment)
	mux.HandleFunc("/", func(w http.ResponseWriter, req *http.Request) { s.refuse(w, req, unknownRoute) })
	return mux
}

func (s *Server) serve(w http.ResponseWriter, c *call) {
	if fault, ok := s.takeFault(c); ok {
		s.serveFault(w, c, fault)
		return
	}
	result, d := s.handle(c)
	switch {
	case d != nil:
		s.refuse(w, c.Request, d)
	case result == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		writeJSON(w, http.StatusOK, result)
	}
}

func (s *Server) handle(c *call) (any, *denial) {
	return s.pass(c, (*Server).checkHeaders, (*Server).limit, (*Server).readBody, (*Server).checkSchema)
}

func (s *Server) pass(c *call, gates ...gate) (any, *denial) {
	for _, gate := range gates {
		if d := gate(s, c); d != nil {
			return nil, d
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return c.route.handle(s, c)
}

func (s *Server) refuse(w http.ResponseWriter, req *http.Request, d *denial) {
	s.record(req, d)
	writeJSON(w, d.status, d.body())
}

// clientGone is no refusal: a bot may be killed in the middle of a request.
var clientGone = invalid("", "the request was cut off")

func (s *Server) record(req *http.Request, d *denial) {
	if d == clientGone {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusals = append(s.refusals, Refusal{req.Method + " " + req.URL.Path, d.status, d.code, d.reason()})
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the client may have gone
}

func (s *Server) checkHeaders(c *call) *denial {
	if !strings.HasPrefix(c.UserAgent(), "DiscordBot (") {
		return deny(http.StatusForbidden, 40333, "the User-Agent must be DiscordBot (url, version)")
	}
	if _, isBearer := c.bearer(); !isBearer && c.route.needsBotToken() && (c.Header.Get("Authorization") != "Bot "+s.token || s.revoked.Load()) {
		return unauthorized
	}
	return nil
}

func (s *Server) readBody(c *call) *denial {
	if !c.route.takesBody() {
		return nil
	}
	body, err := io.ReadAll(http.MaxBytesReader(nil, c.Body, maxRequestBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return requestTooLarge
	}
	if err != nil {
		return clientGone
	}
	switch kind, _, _ := mime.ParseMediaType(c.Header.Get("Content-Type")); kind {
	case "application/json":
		c.body = body
	case "multipart/form-data":
		c.Body = io.NopCloser(bytes.NewReader(body))
		err = c.readMultipart()
	default:
		return invalid("", "Content-Type %q is not supported", kind)
	}
	if err != nil {
		return invalid("", "%v", err)
	}
	return checkUploads(c.uploads)
}

func (s *Server) application() object {
	const contentToggle = 1 << 19
	flags := contentToggle
	if s.cfg.DenyMessageContent {
		flags = 0
	}
	if s.cfg.Activity {
		flags |= flagEmbedded
	}
	installs := object{"0": object{}, "1": object{}}
	if s.cfg.InstallScopes != nil {
		installs["0"] = object{"oauth2_install_params": object{"scopes": s.cfg.InstallScopes, "permissions": "0"}}
	}
	if s.cfg.DenyUserInstall {
		delete(installs, "1")
	}
	app := object{
		"id": s.bot.ID, "name": s.bot.Username, "flags": flags, "bot": s.bot, "integration_types_config": installs,
		"verify_key": hex.EncodeToString(s.key[ed25519.SeedSize:]), "interactions_endpoint_url": nil,
	}
	if len(s.endpoints) > 0 {
		app["interactions_endpoint_url"] = s.endpoints[0]
	}
	return app
}

func (s *Server) getApplication(*call) (any, *denial) { return s.application(), nil }

func (s *Server) getGateway(*call) (any, *denial) { return object{"url": s.gatewayURL()}, nil }

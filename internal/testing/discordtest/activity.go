package discordtest

import (
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
)

const (
	commandEntryPoint = 4
	flagEmbedded      = 1 << 17
	instancePath      = "/applications/{application_id}/activity-instances/{instance_id}"
)

// activities is what the stand-in knows of those who have the application open in a frame.
type activities struct {
	// codes can each be traded once for a bearer token.
	codes, bearers map[string]*User
	instances      map[string]Actor
}

// ClientSecret is the one client secret that the stand-in accepts.
func (s *Server) ClientSecret() string { return "secret." + s.token }

// OpenActivity puts the actor in a new instance of the Activity, in their channel. The code is what
// Discord's window gives to a page that asks to authorize.
func (a Actor) OpenActivity() (instance, code string) {
	s := a.user.srv
	s.mu.Lock()
	defer s.mu.Unlock()
	instance, code = "i-"+s.newID().String()+"-gc-"+a.channel.ID.String(), rand.Text()
	s.activities.instances[instance], s.activities.codes[code] = a, a.user
	return instance, code
}

// enableActivities does what the switch in the Developer Portal does.
func (s *Server) enableActivities() {
	s.activities = activities{codes: map[string]*User{}, bearers: map[string]*User{}, instances: map[string]Actor{}}
	if s.cfg.Activity {
		launch := Naming{Name: "launch", Description: "Launch an activity", NameLocalizations: map[string]string{"de": "starten"}}
		s.entryPoint = &Command{Naming: launch, ID: s.newID(), ApplicationID: s.bot.ID, Type: commandEntryPoint, Handler: 2}
	}
}

func isEntryPoint(c Command) bool { return c.Type == commandEntryPoint }

// checkEntryPoint refuses global commands that would replace the Entry Point command.
func (s *Server) checkEntryPoint(scope ID, commands []Command) *denial {
	if scope == 0 && s.entryPoint != nil && !slices.ContainsFunc(commands, isEntryPoint) {
		return deny(http.StatusBadRequest, 50240, "a bulk update cannot remove the Entry Point command")
	}
	return nil
}

func (s *Server) getInstance(c *call) (any, *denial) {
	a, running := s.activities.instances[c.PathValue("instance_id")]
	if !running || c.id("application_id") != s.bot.ID {
		return nil, deny(http.StatusNotFound, 0, "no such instance")
	}
	location := object{"kind": "pc", "channel_id": a.channel.ID}
	if guild := a.channel.guild; guild != nil {
		location["kind"], location["guild_id"] = "gc", guild.ID
	}
	return object{"instance_id": c.PathValue("instance_id"), "users": []ID{a.user.ID}, "location": location}, nil
}

// serveToken trades a code. Unlike the rest of the API it takes a form, and no bot token.
func (s *Server) serveToken(w http.ResponseWriter, req *http.Request) {
	code, token := req.PostFormValue("code"), rand.Text()
	var d *denial
	s.mu.Lock()
	switch user := s.activities.codes[code]; {
	case req.PostFormValue("client_id") != s.bot.ID.String() || req.PostFormValue("client_secret") != s.ClientSecret():
		d = deny(http.StatusUnauthorized, 0, "invalid_client")
	case user == nil || req.PostFormValue("grant_type") != "authorization_code":
		d = deny(http.StatusBadRequest, 0, "invalid_grant")
	default:
		delete(s.activities.codes, code)
		s.activities.bearers[token] = user
	}
	s.mu.Unlock()
	if d != nil {
		s.refuse(w, req, d)
		return
	}
	writeJSON(w, http.StatusOK, object{"access_token": token, "token_type": "Bearer", "scope": "identify"})
}

func (c *call) bearer() (token string, is bool) {
	token, is = strings.CutPrefix(c.Header.Get("Authorization"), "Bearer ")
	return token, is && c.route.path == "/users/@me"
}

func (s *Server) getCurrentUser(c *call) (any, *denial) {
	token, isBearer := c.bearer()
	if !isBearer {
		return s.bot, nil
	}
	if user := s.activities.bearers[token]; user != nil {
		return object{"id": user.ID, "username": user.Username, "locale": user.Locale}, nil
	}
	return nil, unauthorized
}

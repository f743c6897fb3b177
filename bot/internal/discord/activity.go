package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"sync/atomic"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
	"example.com/sudokubot/bot/internal/discord/retry"
)

const (
	flagEmbedded      = 1 << 17
	entryPointCommand = 4
	// errCodeEntryPointMissing refuses a list of commands that lacks the Entry Point command.
	errCodeEntryPointMissing = 50240
)

func (a application) hasActivity() bool { return a.Flags&flagEmbedded != 0 }

// entryPoints returns the command with which Discord launches the Activity, if there is one, in the
// form in which it is registered again.
func (c *Client) entryPoints(ctx context.Context, app application) ([]command, error) {
	var all []command
	err := c.api.Do(ctx, rest.Get(discordgo.EndpointApplicationGlobalCommands(app.ID)+"?with_localizations=true"), &all)
	return slices.DeleteFunc(all, func(cmd command) bool { return cmd.Type != entryPointCommand }), err
}

// Activity signs in those who open the board inside Discord.
type Activity struct {
	Client       *Client
	ClientSecret string
	id           atomic.Pointer[string]
}

// ApplicationID asks Discord the first time.
func (a *Activity) ApplicationID(ctx context.Context) (string, error) {
	if known := a.id.Load(); known != nil {
		return *known, nil
	}
	app, err := a.Client.application(ctx)
	if err == nil {
		a.id.Store(&app.ID)
	}
	return app.ID, err
}

var instanceID = regexp.MustCompile(`^[\w-]{1,150}$`)

// SignIn trades a page's code for its user, and makes sure that they are in the instance. All that a
// page says can be forged, so the place also comes from Discord.
func (a *Activity) SignIn(ctx context.Context, code, instance string) (v chat.Visitor, err error) {
	if !instanceID.MatchString(instance) {
		return v, chat.ErrForbidden
	}
	app, err := a.ApplicationID(ctx)
	if err != nil {
		return v, err
	}
	token, me, err := a.trade(ctx, app, code)
	if err != nil {
		return v, err
	}
	var running struct {
		Users    []chat.UserID `json:"users"`
		Location struct {
			Server  chat.ServerID  `json:"guild_id"`
			Channel chat.ChannelID `json:"channel_id"`
		} `json:"location"`
	}
	// How soon Discord lists a newcomer is not documented, so it is asked more than once.
	for attempt := 1; !slices.Contains(running.Users, chat.UserID(me.ID)); attempt++ {
		if attempt > listingAttempts {
			return v, chat.ErrForbidden
		} else if attempt > 1 && retry.Sleep(ctx, a.Client.api.Backoff.After(attempt)) != nil {
			return v, ctx.Err()
		}
		call := rest.Get(discordgo.EndpointApplication(app) + "/activity-instances/" + instance)
		call.Bucket = "activity-instances"
		if err := a.Client.api.Do(ctx, call, &running); rest.Transient(err) {
			return v, err
		} else if err != nil {
			return v, errors.Join(chat.ErrForbidden, err)
		}
	}
	return chat.Visitor{
		User:   chat.User{ID: chat.UserID(me.ID), Name: cmp.Or(me.GlobalName, me.Username), Handle: me.Username},
		Server: running.Location.Server, Channel: running.Location.Channel, Locale: me.Locale, AccessToken: token,
	}, nil
}

const listingAttempts = 3

var errBadClientSecret = errors.New("discord.client_secret was refused: copy it again from OAuth2 at " + rest.PortalURL)

// trade gets the access token for a code, and its user.
func (a *Activity) trade(ctx context.Context, app, code string) (token string, me discordgo.User, err error) {
	var grant struct {
		AccessToken string `json:"access_token"`
	}
	form := url.Values{
		"client_id": {app}, "client_secret": {a.ClientSecret}, "grant_type": {"authorization_code"}, "code": {code},
	}
	call := rest.Call{Method: http.MethodPost, URL: discordgo.EndpointOAuth2 + "token", Body: form, Once: true}
	call.With = rest.Secret(a.ClientSecret)
	err = a.Client.api.Do(ctx, call, &grant)
	if rest.Refusal(err).Status == http.StatusUnauthorized {
		return "", me, errBadClientSecret
	}
	if err == nil {
		call = rest.Get(discordgo.EndpointUser("@me"))
		call.With = rest.Bearer(grant.AccessToken)
		err = a.Client.api.Do(ctx, call, &me)
	}
	if status := rest.Refusal(err).Status; status == http.StatusBadRequest || status == http.StatusUnauthorized {
		err = chat.ErrForbidden
	}
	return grant.AccessToken, me, err
}

package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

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
	err := c.api.Do(ctx, rest.Get("/applications/"+app.ID+"/commands?with_localizations=true"), &all)
	return slices.DeleteFunc(all, func(cmd command) bool { return cmd.Type != entryPointCommand }), err
}

// Activity signs in those who open the board inside Discord.
type Activity struct {
	Client *Client
	// APIURL is as in Options.
	APIURL, ClientSecret string
	id                   atomic.Pointer[string]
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
	var grant struct {
		AccessToken string `json:"access_token"`
	}
	form := url.Values{"client_id": {app}, "client_secret": {a.ClientSecret}, "grant_type": {"authorization_code"}, "code": {code}}
	if err := a.call(ctx, http.MethodPost, "/oauth2/token", "", form, &grant); err != nil {
		return v, err
	}
	var me struct {
		ID         chat.UserID `json:"id"`
		Username   string      `json:"username"`
		GlobalName string      `json:"global_name"`
		Locale     string      `json:"locale"`
	}
	if err := a.call(ctx, http.MethodGet, "/users/@me", "Bearer "+grant.AccessToken, nil, &me); err != nil {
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
	for attempt := 1; !slices.Contains(running.Users, me.ID); attempt++ {
		if attempt > listingAttempts {
			return v, chat.ErrForbidden
		} else if attempt > 1 && retry.Sleep(ctx, a.Client.api.Backoff.After(attempt)) != nil {
			return v, ctx.Err()
		}
		call := rest.Get("/applications/" + app + "/activity-instances/" + instance)
		call.Bucket = "activity-instances"
		if err := a.Client.api.Do(ctx, call, &running); rest.Transient(err) {
			return v, err
		} else if err != nil {
			return v, errors.Join(chat.ErrForbidden, err)
		}
	}
	return chat.Visitor{
		User:   chat.User{ID: me.ID, Name: cmp.Or(me.GlobalName, me.Username), Handle: me.Username},
		Server: running.Location.Server, Channel: running.Location.Channel, Locale: me.Locale, AccessToken: grant.AccessToken,
	}, nil
}

const listingAttempts = 3

var errBadClientSecret = errors.New("discord.client_secret was refused: copy it again from OAuth2 at " + rest.PortalURL)

// call makes a call without the bot's token, which must not be blamed if it is refused.
func (a *Activity) call(ctx context.Context, method, path, authorization string, form url.Values, result any) error {
	req, err := http.NewRequestWithContext(ctx, method, a.APIURL+"/v"+rest.Version+path, strings.NewReader(form.Encode()))
	if err != nil {
		return err
	}
	req.Header.Set("User-Agent", rest.UserAgent)
	if form != nil {
		req.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	} else {
		req.Header.Set("Authorization", authorization)
	}
	resp, err := a.Client.api.HTTP.Do(req)
	if err != nil {
		return rest.WithoutURL(err)
	}
	defer resp.Body.Close()
	switch resp.StatusCode {
	case http.StatusOK:
		return json.NewDecoder(io.LimitReader(resp.Body, 1<<20)).Decode(result)
	case http.StatusBadRequest:
		return chat.ErrForbidden
	case http.StatusUnauthorized:
		if form != nil {
			return errBadClientSecret
		}
		return chat.ErrForbidden
	}
	return fmt.Errorf("%s %s: %s", method, path, resp.Status)
}

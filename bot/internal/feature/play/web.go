package play

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// verbLaunch opens the board inside Discord. Its arguments are those of a store.BoardID.
const verbLaunch route.Verb = "board-launch"

func passFor(req *route.Call) store.Pass {
	return store.Pass{
		Server: req.Server, Channel: req.Channel, User: req.User.ID, Name: req.User.Name, Handle: req.User.Handle,
		Language: string(req.Say.Language()), Board: store.BoardIDOf(req.Args),
	}
}

func (c *commands) open(ctx context.Context, req *route.Call) (chat.Reply, error) {
	if c.WebURL == "" {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	token, err := c.Games.Invite(ctx, passFor(req))
	buttons := []chat.Button{{Label: req.Say.Text(locale.OpenBoardButton), URL: token.Link(c.WebURL)}}
	text := req.Say.Text(locale.YourLink)
	switch {
	case c.Activity && req.Can.Launch:
		buttons = append(buttons, chat.Button{Label: req.Say.Text(locale.LaunchButton), ID: verbLaunch.ID(req.Args...)})
	case c.Activity && req.Parent != "" && store.BoardIDOf(req.Args).Kind == store.OfRound:
		text += "\n" + req.Say.LaunchIn(req.Parent.Mention())
	}
	return chat.Reply{Text: text, Rows: chat.ButtonRows(buttons...)}, err
}

// launch issues a pass as well, since that is how the Activity learns which board was meant.
func (c *commands) launch(ctx context.Context, req *route.Call) (chat.Reply, error) {
	reply, err := c.open(ctx, req)
	reply.Launch = c.Activity && req.Can.Launch
	return reply, err
}

func (c *commands) share(ctx context.Context, req *route.Call) (chat.Reply, error) {
	return chat.Reply{Text: req.Say.Text(locale.Shared)}, c.Games.Share(ctx, passFor(req))
}

func (c *commands) postResult(ctx context.Context, job schedule.Job, send chat.Sender) (time.Time, error) {
	pass := store.SharedPass(job)
	setting, view, err := c.Games.Outcome(ctx, pass)
	if _, gone := errors.AsType[route.Refused](err); gone {
		return time.Time{}, nil
	} else if err != nil {
		return time.Time{}, err
	}
	heading := slices.DeleteFunc([]string{pass.User.Mention(), setting.Heading, chat.Escape(chat.Clip(setting.Title, 80))},
		func(part string) bool { return part == "" })
	text := strings.TrimSpace(strings.Join(heading, " · ") + "\n" + view.Result + "\n" + view.Mosaic)
	// The key is stored for a week, so it names nobody.
	key := fmt.Sprintf("share:%.12x", sha256.Sum256(fmt.Append(nil, pass.User, pass.Board)))
	_, err = send.Post(ctx, pass.Channel, key, chat.Reply{Text: text})
	return time.Time{}, err
}

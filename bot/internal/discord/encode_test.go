package discord

import (
	"context"
	"slices"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/testing/discordtest"
)

// everything offers each kind of option, and answers with each kind of control.
type everything struct{}

func (everything) Commands() []chat.Command {
	text := chat.Translated{"en": "English", "de": "Deutsch"}
	return []chat.Command{
		{Name: "From the menu", InMenu: true, Reach: chat.Anywhere},
		{Name: "settings", Description: text, Reach: chat.InServers, ForManagers: true},
		{Name: "night", Description: text, Subcommands: []chat.Command{{Name: "create", Description: text, Options: []chat.Option{
			{Name: "image", Description: text, Type: chat.ImageOption},
			{Name: "rounds", Description: text, Type: chat.NumberOption, Max: 9},
			{Name: "minutes", Description: text, Type: chat.NumberOption, Choices: []chat.OptionChoice{{Value: "5", Label: text}}},
			{Name: "technique", Description: text, Suggests: true},
		}}}},
	}
}

func (everything) Plan(req chat.Request) (chat.Plan, bool) {
	return chat.Plan{Delivery: chat.InPlace, Run: func(ctx context.Context) chat.Reply {
		switch req.Kind {
		case chat.Typing:
			return chat.Reply{Suggestions: []chat.Choice{{Label: "X-Wing", Value: "x-wing"}}}
		case chat.Press:
			return chat.Reply{Form: &chat.Form{ID: "form", Title: "Moves", Fields: []chat.Field{{Name: "moves", Label: "Moves", Multiline: true}}}}
		case chat.Submit:
			return chat.Reply{Text: req.Options["moves"]}
		default:
			data, err := req.Files["image"].Fetch(ctx, 100)
			if err != nil {
				return chat.Reply{Text: err.Error()}
			}
			return withAllControls(data)
		}
	}}, true
}

func withAllControls(file []byte) chat.Reply {
	return chat.Reply{
		Text:  "@everyone",
		Files: []chat.File{{Name: "board.png", Data: file, AltText: "a board", Spoiler: true}},
		Rows: []chat.Row{
			{Buttons: []chat.Button{{Label: "Move", ID: "move", Style: chat.Primary}, {Label: "Open", URL: "https://example.com"}}},
			{Select: &chat.Select{ID: "jump", Choices: []chat.Choice{{Label: "One", Value: "1", Selected: true}}}},
		},
	}
}

// must fails the test with a panic, so that a conversation reads without interruptions.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestStandInAcceptsEveryKindOfBody(t *testing.T) {
	t.Parallel()
	srv := newRig(t, discordtest.Config{})
	srv.service.Handler = everything{}
	srv.start()
	defer srv.wantRefusals(0)
	ctx, client, room, user := srv.ctx, srv.client, srv.room, srv.user
	ada := user.In(room)
	if ack := must(must(ada.Autocomplete("night create", "technique", "x")).Ack(ctx)); len(ack.Choices) != 1 {
		t.Errorf("suggested %v", ack.Choices)
	}
	image := discordtest.FileOption("image", discordtest.File{Name: "a.png", Data: []byte("pixels")})
	board := must(must(ada.Slash("night create", image)).Answer(ctx))
	if len(board.Attachments) != 1 || string(board.Attachments[0].Data) != "pixels" || !board.Attachments[0].Spoiler ||
		len(board.Pinged()) > 0 || board.Flags&discordtest.SuppressEmbeds == 0 {
		t.Errorf("answered %+v", board)
	}
	if got := srv.Downloads(); !slices.Equal(got, []discordtest.Download{{Filename: "a.png"}}) {
		t.Errorf("downloaded %+v", got)
	}
	form := must(must(ada.Press(board, "Move")).Ack(ctx)).Modal
	after := must(must(ada.Submit(form, map[string]string{"moves": "r1c1=5"})).Answer(ctx))
	if after.ID != board.ID || after.Content != "r1c1=5" || len(after.Attachments)+len(after.Components) > 0 {
		t.Errorf("the update left %+v", after)
	}

	channel := must(client.DirectChannel(ctx, chat.UserID(user.ID.String())))
	posted := must(client.Post(ctx, channel, "key", withAllControls([]byte("old"))))
	must(client.Post(ctx, channel, "key", withAllControls([]byte("old"))))
	err := client.Edit(ctx, channel, posted, withAllControls([]byte("new")))
	if got := user.DM().Messages(); err != nil || len(got) != 1 || len(got[0].Attachments) != 1 || string(got[0].Attachments[0].Data) != "new" {
		t.Errorf("a repeated post and an edit gave %+v, %v", got, err)
	}
	thread, err := client.StartThread(ctx, chat.ChannelID(room.ID.String()), chat.MessageID(board.ID.String()), "Night")
	if err != nil || string(thread) != room.Threads()[0].ID.String() {
		t.Errorf("started thread %q, %v", thread, err)
	}
}

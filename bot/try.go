package bot

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/terminal"
	"example.com/sudokubot/bot/internal/web"
	"example.com/sudokubot/internal/locale"
)

// Try chats with the bot's real commands on in and out, in a language such as "de". It needs no
// token and no network, serves the web board on loopback, and keeps nothing: its database and pictures go when it ends.
func Try(ctx context.Context, in io.Reader, out io.Writer, language string) error {
	dir, err := os.MkdirTemp("", "sudokubot-try-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	room := terminal.NewRoom(out)
	s := surroundings{databaseURL: filepath.Join(dir, "try.db"), log: slog.Default(), now: time.Now, sender: room, roles: room}
	invitation := "Start with /help, or paste a puzzle."
	listener, err := listen(ctx, "the web board", "127.0.0.1:0")
	if err == nil { // Without it there is still the chat.
		defer listener.Close()
		s.webURL = "http://" + listener.Addr().String()
		invitation += "\nTo play in your browser, type /play, and then: press " + locale.For(language).Text(locale.OpenBoardButton)
	}
	a, err := newApp(ctx, s)
	if err != nil {
		return err
	}
	defer a.Close()
	if s.webURL != "" {
		server, err := web.New(web.Options{Games: a.games, Log: s.log, URL: s.webURL})
		if err != nil {
			return err
		}
		defer server.Serve(listener)()
	}
	room.Handler, room.Save = a.handler, saveIn(ctx, dir)
	room.Forgiving, room.Locale = true, language
	_, err = fmt.Fprintf(out, "This is the real bot, without Discord. %s\n\n%s\n:as NAME            be someone else\nquit                leave\n\n", invitation, terminal.Usage)
	if err != nil {
		return err
	}
	defer a.runJobs(ctx)()
	return room.Converse(ctx, in)
}

// saveIn numbers the files that the bot sends, and shows where each can be opened.
func saveIn(ctx context.Context, dir string) func(chat.File) string {
	saved := 0
	return func(f chat.File) string {
		saved++
		path := filepath.Join(dir, fmt.Sprintf("%d-%s", saved, filepath.Base(f.Name)))
		data, err := f.Content(ctx)
		if err == nil {
			err = os.WriteFile(path, data, 0o600)
		}
		if err != nil {
			return fmt.Sprintf("%s (not saved: %v)", f.Name, err)
		}
		return path
	}
}

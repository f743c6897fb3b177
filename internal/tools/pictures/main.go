// Pictures redraws the pictures of the README and the manual. It asks the real bot, through the
// stand-in for Discord, so they show what a player gets.
//
//	go run ./internal/tools/pictures docs/images
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"example.com/sudokubot/bot"
	"example.com/sudokubot/internal/config"
	"example.com/sudokubot/internal/testing/discordtest"
)

// scene is a slash command and the buttons pressed after it.
type scene struct {
	file, command, puzzle string
	presses               []string
	// whole draws the message with its text and buttons, and not only its board.
	whole bool
}

var scenes = []scene{
	{"reply.png", "hint", ".6.517.98.798635.2...9426.7.4.179283821354976397628154...735..993428176575.496..1", []string{"Which technique?", "Why?"}, true},
	{"chain.png", "explain", "...7....6...8..15.3..1...28.1....7...3.5.7.6...4....3.86...9..2.72..1...4....2...", nil, false},
	{"mistakes.png", "check", ":0000:x:53+1.7+8...6..195..+8.98....6.8+5..6...34.+68+53..17...2...6.6....28....419..5....8..79:614::", []string{"Show where"}, false},
}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: pictures FOLDER")
		os.Exit(2)
	}
	if err := run(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "pictures:", err)
		os.Exit(1)
	}
}

func run(folder string) error {
	discord, err := discordtest.Start(discordtest.Config{})
	if err != nil {
		return err
	}
	defer discord.Close()
	scratch, err := os.MkdirTemp("", "sudokubot-pictures")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	player := discord.AddUser("player").In(discord.AddGuild("server").AddChannel("sudoku"))

	ctx, stop := context.WithTimeout(context.Background(), time.Minute)
	served := make(chan error)
	go func() {
		served <- bot.Serve(ctx, config.Config{
			Discord:  config.Discord{Token: config.Token(discord.Token()), APIURL: discord.APIURL()},
			Database: config.Database{URL: config.DatabaseURL(filepath.Join(scratch, "bot.db"))},
		}, slog.New(slog.DiscardHandler))
	}()
	err = errors.Join(discord.WaitReady(ctx), discord.WaitCommands(ctx))
	for _, s := range scenes {
		if err == nil {
			err = s.draw(ctx, player, folder)
		}
	}
	stop()
	return errors.Join(err, <-served)
}

func (s scene) draw(ctx context.Context, player discordtest.Actor, folder string) error {
	answer := func(in *discordtest.Interaction, err error) (discordtest.Message, error) {
		if err != nil {
			return discordtest.Message{}, err
		}
		return in.Answer(ctx)
	}
	message, err := answer(player.Slash(s.command, discordtest.String("puzzle", s.puzzle)))
	for _, label := range s.presses {
		if err == nil {
			message, err = answer(player.Press(message, label))
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", s.file, err)
	}
	if len(message.Attachments) == 0 {
		return fmt.Errorf("%s: no picture came with %q", s.file, message.Content)
	}
	picture := message.Attachments[0].Data
	if s.whole {
		if picture, err = drawMessage(message); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, s.file), picture, 0o644)
}

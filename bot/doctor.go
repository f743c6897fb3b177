package bot

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"time"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/config"
)

const doctorTimeout = 20 * time.Second

// Doctor checks the token, the application's settings, the database and the web board, and writes a line for
// each to out, with the invite link. It reports whether the bot can run. It starts no gateway
// session, so it is safe beside a bot that is running.
func Doctor(ctx context.Context, cfg config.Config, out io.Writer) (healthy bool) {
	d := doctor{out: out}
	d.checkDiscord(ctx, cfg)
	d.checkDatabase(ctx, cfg.Database.URL)
	d.checkBoard(ctx, cfg)
	d.tellSites(cfg.ServedSites())
	fmt.Fprint(out, d.links)
	return !d.failed
}

type doctor struct {
	out    io.Writer
	links  string
	failed bool
}

func (d *doctor) say(verdict, topic, finding string) {
	fmt.Fprintf(d.out, "%-5s %-9s %s\n", verdict, topic, finding)
}

func (d *doctor) fail(topic string, err error) {
	d.failed = true
	d.say("FAIL", topic, err.Error())
}

func (d *doctor) checkDiscord(ctx context.Context, cfg config.Config) {
	ctx, cancel := context.WithTimeout(ctx, doctorTimeout)
	defer cancel()
	client, err := newClient(cfg, slog.New(slog.DiscardHandler), nil)
	if err != nil {
		d.fail("token", err)
		return
	}
	found, err := client.Check(ctx, !cfg.Discord.NoGateway, cfg.Interactions.Addr != "")
	if err != nil {
		d.fail("token", err)
		return
	}
	d.say("ok", "token", "signed in as "+found.Name)
	if found.ReadsMessages {
		d.say("ok", "intent", "Message Content is on")
	}
	for _, advice := range found.Advice {
		d.say("note", "portal", advice)
	}
	d.checkActivity(cfg, found.Activity)
	verdict := "ok"
	if count := cfg.Discord.ShardCount; found.SignInsScarce || (count > 0 && count < found.Shards) {
		verdict = "note"
	}
	d.say(verdict, "gateway", fmt.Sprintf("shards advised: %d; sign-ins left today: %d", found.Shards, found.SignInsLeft))
	d.links = "\nAdd the bot to a server:\n  " + found.InviteURL + "\n"
	if found.UserInstall {
		d.links += "Add it to your account, for lookups anywhere:\n  " + found.UserInstallURL + "\n"
	} else {
		d.say("note", "portal", "User Install is off, so lookups work only where the bot was added. It is under Installation > Installation Contexts")
	}
}

// tellSites tells the settings, and asks no site.
func (d *doctor) tellSites(sites config.Sites) {
	for _, site := range []struct{ name, key, address string }{
		{"SudokuPad", "links.sudokupad_url", sites.SudokuPad}, {"sudoku.coach", "links.coach_url", sites.Coach},
	} {
		if site.address == "" {
			d.say("note", "links", "short links of "+site.name+" are off; "+site.key+" switches them on")
		} else {
			d.say("ok", "links", "short links of "+site.name+" are fetched from "+site.address)
		}
	}
}

var remedies = map[store.Fault]string{
	store.Down:     "Check database.url, and that the database is running",
	store.Full:     "Make room on its disk",
	store.Locked:   "Close the program that holds it",
	store.ReadOnly: "Let this user write to it, and to its folder if it is a file",
	store.Corrupt:  "Stop the bot, and restore a backup",
}

func (d *doctor) checkDatabase(ctx context.Context, url config.DatabaseURL) {
	ctx, cancel := context.WithTimeout(ctx, doctorTimeout)
	defer cancel()
	db, err := store.Open(ctx, url.Reveal())
	if err != nil {
		d.fail("database", err)
		return
	}
	defer db.Close()
	if fault := cmp.Or(db.Probe(ctx), db.Inspect(context.WithoutCancel(ctx))); fault != nil {
		d.fail("database", fmt.Errorf("%w. %s", fault, remedies[fault.Fault]))
		return
	}
	d.say("ok", "database", url.String())
}

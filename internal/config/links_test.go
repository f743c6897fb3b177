package config

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

// Only the settings are looked at. Nothing is fetched.
func TestShortLinksAreOnByDefaultOnlyBesideDiscordItself(t *testing.T) {
	const standIn = "http://127.0.0.1:9"
	for args, want := range map[string]struct{ served, elsewhere Sites }{
		"": {served: Sites{"https://sudokupad.app", "https://sudoku.coach"}},
		"--discord-api-url https://discord.com/api/ --links-coach-url off": {served: Sites{SudokuPad: "https://sudokupad.app"}},
		"--links-sudokupad-url OFF --links-coach-url off":                  {},
		"--discord-api-url " + standIn:                                     {},
		"--discord-api-url " + standIn + " --links-coach-url " + standIn:   {Sites{Coach: standIn}, Sites{Coach: standIn}},
	} {
		flags := new(pflag.FlagSet)
		AddFlags(flags)
		if err := flags.Parse(strings.Fields(args)); err != nil {
			t.Fatal(err)
		}
		c, err := Load(flags)
		if err != nil || c.ServedSites() != want.served || c.Links.Sites() != want.elsewhere {
			t.Errorf("%q: serve has %v and other commands %v (%v), want %v", args, c.ServedSites(), c.Links.Sites(), err, want)
		}
	}
}

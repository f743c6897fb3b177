package chat_test

import (
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/chat"
)

func TestEscapeLeavesNoMarkup(t *testing.T) {
	got := chat.Escape("**a**\n<@1> [b](http://c)\u202e")
	if want := "\\*\\*a\\*\\* \\<@\u200b1\\> \\[b\\]\\(http\\://c\\)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestClipCountsAsTheLimitsDo(t *testing.T) {
	for text, want := range map[string]string{"äöüß": "äöüß", "abcde": "abc…", "🥇🥈🥉": "🥇…"} {
		if got := chat.Clip(text, 4); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestCheckNamesWhatIsPastALimit(t *testing.T) {
	twice := chat.Button{Label: "Next", ID: "next"}
	for want, reply := range map[string]chat.Reply{
		"length of text: 2001": {Text: strings.Repeat("a", 2001)},
		"uses of id next: 2":   {Rows: chat.ButtonRows(twice, twice)},
	} {
		if err := reply.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := (chat.Reply{Text: strings.Repeat("ä", 2000), Rows: chat.ButtonRows(twice)}).Check(); err != nil {
		t.Error(err)
	}
}

func TestEscapeLeavesNoInvite(t *testing.T) {
	for _, text := range []string{
		"discord.gg/abc", "Join DISCORD.GG/abc!", "https://discord.com/invite/abc", "discordapp.com/invite/abc",
		"discord.gg:443/abc", "discord.g\x00g/abc", `discord.gg\abc`,
	} {
		if got := chat.Escape(text); strings.Count(got, ".\u200b") != 1 {
			t.Errorf("%q gives %q", text, got)
		}
	}
	if plain := "Vol. 2, e.g. 1.5/2"; chat.Escape(plain) != plain {
		t.Errorf("%q gives %q", plain, chat.Escape(plain))
	}
}

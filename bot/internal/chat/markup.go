package chat

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf16"
)

// CodeBlock sets the bot's own text in monospace.
func CodeBlock(text string) string {
	return "```\n" + strings.TrimRight(text, "\n") + "\n```"
}

// Spoiler hides text until the reader taps it.
func Spoiler(text string) string { return "||" + text + "||" }

// Mention shows a user's current name, without a ping.
func (id UserID) Mention() string { return "<@" + string(id) + ">" }

// Mention shows a link to the channel.
func (id ChannelID) Mention() string { return "<#" + string(id) + ">" }

// Mention shows a role's current name, without a ping.
func (id RoleID) Mention() string { return "<@&" + string(id) + ">" }

// LocalTime shows a moment in each reader's own time zone.
func LocalTime(t time.Time) string { return fmt.Sprintf("<t:%d:f>", t.Unix()) }

// Countdown shows a moment as a distance from now that keeps itself up to date.
func Countdown(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// webAddress matches the end of a host's name before a path. Discord shows an invite even without "https://".
var webAddress = regexp.MustCompile(`\.(\pL+\.?(\\:\d*)?(/|\\\\))`)

// Escape makes a user's text show as it is, on one line, with no formatting, link or mention.
func Escape(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case unicode.IsSpace(r):
			out.WriteByte(' ')
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
		case r == '@':
			out.WriteString("@\u200b")
		case strings.ContainsRune("\\*_~`|<>#[]()-:", r):
			out.WriteByte('\\')
			out.WriteRune(r)
		default:
			out.WriteRune(r)
		}
	}
	return webAddress.ReplaceAllString(out.String(), ".\u200b$1")
}

// Length measures text against the limits. It counts UTF-16 units, the strictest way in which
// characters are counted.
func Length(text string) int {
	n := 0
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// Clip shortens text to the limit, and marks the cut.
func Clip(text string, limit int) string {
	if Length(text) <= limit {
		return text
	}
	used := 1
	for i, r := range text {
		used += utf16.RuneLen(r)
		if used > limit {
			return text[:i] + "…"
		}
	}
	return text
}

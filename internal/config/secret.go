package config

import (
	"fmt"
	"net/url"
	"strings"
)

const redacted = "[redacted]"

// Token is a bot token, without the prefix "Bot ". It prints, logs and marshals redacted.
type Token string

// Reveal returns the token itself.
func (t Token) Reveal() string { return string(t) }

// String tells only whether there is a token.
func (t Token) String() string {
	if t == "" {
		return ""
	}
	return redacted
}

// Format redacts under every verb, also %#v.
func (t Token) Format(f fmt.State, verb rune) { formatText(f, verb, t.String()) }

// MarshalText redacts in JSON and in log/slog.
func (t Token) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// DatabaseURL is the path of a SQLite file, or a postgres:// URL. It prints,
// logs and marshals without credentials or parameters.
type DatabaseURL string

// Reveal returns the URL as it was given.
func (d DatabaseURL) Reveal() string { return string(d) }

// String names the database and leaves out whatever may be secret.
func (d DatabaseURL) String() string {
	if !strings.Contains(string(d), "://") {
		path, _, _ := strings.Cut(string(d), "?")
		return path
	}
	u, err := url.Parse(string(d))
	// An unescaped / ? or # in a password moves parts of it into other fields.
	if err != nil || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
		return redacted
	}
	if u.User != nil {
		return u.Scheme + "://" + redacted + "@" + u.Host + u.Path
	}
	return u.Scheme + "://" + u.Host + u.Path
}

// Format redacts under every verb, also %#v.
func (d DatabaseURL) Format(f fmt.State, verb rune) { formatText(f, verb, d.String()) }

// MarshalText redacts in JSON and in log/slog.
func (d DatabaseURL) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func formatText(f fmt.State, verb rune, text string) {
	_, _ = fmt.Fprintf(f, fmt.FormatString(f, verb), text)
}

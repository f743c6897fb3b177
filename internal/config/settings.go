package config

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A setting is one key, with its flag and its environment variable.
type setting struct {
	key      string
	alias    string // a second environment variable, which yields to the first
	fallback string
	usage    string // a word in backquotes names the flag's value
	store    func(c *Config, text string) error
}

const (
	tokenKey     = "discord.token"
	databaseKey  = "database.url"
	tokenFileKey = "discord.token_file"
)

var settings = []setting{
	{
		key: tokenKey, alias: "DISCORD_TOKEN",
		usage: "the bot's `token`; prefer DISCORD_TOKEN, since other users can see flags",
		store: into(parseToken, func(c *Config) *Token { return &c.Discord.Token }),
	},
	{
		key:   tokenFileKey,
		usage: "a `file` that holds the token",
		store: into(readToken, func(c *Config) *Token { return &c.Discord.Token }),
	},
	{
		key: "discord.api_url", fallback: discordAPI,
		usage: "the base `URL` of Discord's API, without a version",
		store: into(parseAPIURL, func(c *Config) *string { return &c.Discord.APIURL }),
	},
	{
		key:   "discord.shard_count",
		usage: "the `number` of shards in all processes (default: as Discord advises)",
		store: into(parseNumber, func(c *Config) *int { return &c.Discord.ShardCount }),
	},
	{
		key:   "discord.shard_ids",
		usage: "the `shards` of this process, such as 0,1 or 4-7 (default: all)",
		store: into(parseShardIDs, func(c *Config) *[]int { return &c.Discord.ShardIDs }),
	},
	{
		key: "discord.gateway", fallback: "true",
		usage: "`true` or false; false leaves plain messages to other processes, and needs interactions.addr",
		store: into(parseOff, func(c *Config) *bool { return &c.Discord.NoGateway }),
	},
	{
		key: "discord.user_limit", fallback: "300",
		usage: "the `number` of requests that one person may make in a minute; 0 for no limit",
		store: into(parseNumber, func(c *Config) *int { return &c.Discord.UserLimit }),
	},
	{
		key:   "discord.client_secret",
		usage: "the application's client `secret`, with which the board also opens inside Discord",
		store: into(parseToken, func(c *Config) *Token { return &c.Discord.ClientSecret }),
	},
	{
		key: databaseKey, fallback: "sudokubot.db",
		usage: "a SQLite file or a postgres:// `URL`",
		store: into(ParseDatabaseURL, func(c *Config) *DatabaseURL { return &c.Database.URL }),
	},
	{
		key:   "http.addr",
		usage: "serve /healthz, /readyz and /metrics on this `address`, such as :8080",
		store: into(parseAddr, func(c *Config) *string { return &c.HTTP.Addr }),
	},
	{
		key:   "interactions.addr",
		usage: "receive Discord's POST /interactions on this `address`",
		store: into(parseAddr, func(c *Config) *string { return &c.Interactions.Addr }),
	},
	{
		key:   "web.addr",
		usage: "serve the web board on this `address`, such as :8090",
		store: into(parseAddr, func(c *Config) *string { return &c.Web.Addr }),
	},
	{
		key:   "web.url",
		usage: "the public `URL` of the web board; with it, games get the button Open board",
		store: into(parseWebURL, func(c *Config) *string { return &c.Web.URL }),
	},
	{
		key:   "links.sudokupad_url",
		usage: "expand SudokuPad's short links from this base `URL`, or off (default: its site, if discord.api_url is Discord's)",
		store: into(parseSiteOrOff, func(c *Config) *string { return &c.Links.SudokuPadURL }),
	},
	{
		key:   "links.coach_url",
		usage: "expand sudoku.coach's short links from this base `URL`, or off (default: its site, if discord.api_url is Discord's)",
		store: into(parseSiteOrOff, func(c *Config) *string { return &c.Links.CoachURL }),
	},
	{
		key: "log.level", fallback: "info",
		usage: "the lowest `level` to log: debug, info, warn or error",
		store: into(parseLevel, func(c *Config) *slog.Level { return &c.Log.Level }),
	},
	{
		key: "log.format", fallback: string(LogText),
		usage: "the `format` of the log: text or json",
		store: into(parseLogFormat, func(c *Config) *LogFormat { return &c.Log.Format }),
	},
}

func (s setting) flag() string { return strings.NewReplacer(".", "-", "_", "-").Replace(s.key) }

func (s setting) variable() string {
	return envPrefix + strings.ToUpper(strings.ReplaceAll(s.key, ".", "_"))
}

// into joins a parser to the field that takes its result.
func into[T any](parse func(string) (T, error), field func(*Config) *T) func(*Config, string) error {
	return func(c *Config, text string) (err error) {
		*field(c), err = parse(text)
		return err
	}
}

func parseToken(text string) (Token, error) {
	// Docker's env files keep quotes, and Windows editors add a byte order mark.
	words := strings.Fields(strings.Trim(text, "\ufeff\"' \t\r\n"))
	if len(words) > 0 && strings.EqualFold(words[0], "Bot") {
		words = words[1:]
	}
	if len(words) == 0 {
		return "", errors.New("the token is empty")
	}
	if len(words) > 1 || strings.ContainsFunc(words[0], func(r rune) bool { return r < '!' || r > '~' }) {
		return "", errors.New("the token holds spaces or other stray characters; copy it again")
	}
	return Token(words[0]), nil
}

func readToken(path string) (Token, error) {
	text, err := readText(withHome(path))
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		err = pathErr.Err // the "path" may be the token itself, put in the wrong setting
	}
	if err != nil {
		return "", fmt.Errorf("cannot read the file: %w", err)
	}
	return parseToken(string(text))
}

var apiVersion = regexp.MustCompile(`/v\d+$`)

func parseAPIURL(text string) (string, error) {
	text = strings.TrimRight(text, "/")
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") || strings.ContainsAny(text, "?#") {
		return "", errors.New("expected an http or https URL such as https://discord.com/api")
	}
	if version := apiVersion.FindString(u.Path); version != "" {
		return "", fmt.Errorf("leave out the version %s", version)
	}
	return text, nil
}

// maxWebURL leaves room for a token in the 512 characters of a link button.
const maxWebURL = 400

func parseWebURL(text string) (string, error) {
	text = strings.TrimRight(text, "/")
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.User != nil || (u.Scheme != "http" && u.Scheme != "https") || strings.ContainsAny(text, "?# ") || len(text) > maxWebURL {
		return "", errors.New("expected an http or https URL such as https://sudoku.example.org")
	}
	return text, nil
}

func parseSiteURL(text string) (string, error) {
	text = strings.TrimRight(text, "/")
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || u.User != nil || (u.Scheme != "http" && u.Scheme != "https") || strings.ContainsAny(text, "?#") {
		return "", errors.New("expected a site's http or https URL, with no password and no query")
	}
	return text, nil
}

// maxNumber is far above any bot's need, and keeps a mistyped range from filling memory.
const maxNumber = 1 << 16

func parseNumber(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > maxNumber {
		return 0, fmt.Errorf("%q is not a whole number from 0 to %d", text, maxNumber)
	}
	return n, nil
}

// parseOff reports whether a switch is off.
func parseOff(text string) (bool, error) {
	text = strings.ToLower(text)
	on, err := strconv.ParseBool(cmp.Or(map[string]string{"yes": "1", "on": "1", "no": "0", "off": "0"}[text], text))
	if err != nil {
		return false, fmt.Errorf("%q is not true or false", text)
	}
	return !on, nil
}

func parseShardIDs(text string) ([]int, error) {
	var ids []int
	for part := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, errFirst := parseNumber(from)
		last, errLast := parseNumber(to)
		if errFirst != nil || errLast != nil || first > last {
			return nil, fmt.Errorf("%q is neither a shard such as 0 nor a range such as 4-7", part)
		}
		for id := first; id <= last; id++ {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

// ParseDatabaseURL checks a value of database.url.
func ParseDatabaseURL(text string) (DatabaseURL, error) {
	const want = "expected the path of a SQLite file or a postgres:// URL"
	scheme, _, isURL := strings.Cut(text, "://")
	switch {
	case !isURL && (strings.HasPrefix(text, "host=") || strings.Contains(text, "password=")):
		return "", errors.New(want + ", not key=value pairs")
	case !isURL && (strings.HasPrefix(text, "postgres:") || strings.HasPrefix(text, "postgresql:")):
		return "", errors.New(want + ", with both slashes")
	case !isURL:
		return DatabaseURL(withHome(text)), nil
	case scheme != "postgres" && scheme != "postgresql":
		return "", errors.New(want)
	}
	if _, err := url.Parse(text); err != nil { // its text would quote the password
		return "", errors.New("the URL is malformed; percent-encode special characters in the password")
	}
	return DatabaseURL(text), nil
}

// withHome expands "~/", as only a shell does by itself.
func withHome(path string) string {
	rest, inHome := strings.CutPrefix(path, "~/")
	home, err := os.UserHomeDir()
	if !inHome || err != nil {
		return path
	}
	return filepath.Join(home, rest)
}

func parseAddr(text string) (string, error) {
	_, port, err := net.SplitHostPort(text)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", fmt.Errorf("%q is not an address such as :8080 or 127.0.0.1:8080", text)
	}
	return text, nil
}

func parseLevel(text string) (slog.Level, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(strings.Replace(strings.ToLower(text), "warning", "warn", 1))) != nil {
		return 0, fmt.Errorf("%q is not debug, info, warn or error", text)
	}
	return level, nil
}

func parseLogFormat(text string) (LogFormat, error) {
	format := LogFormat(strings.ToLower(text))
	if format != LogText && format != LogJSON {
		return "", fmt.Errorf("%q is not text or json", text)
	}
	return format, nil
}

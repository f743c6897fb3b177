// Package config loads and checks the settings of the bot.
//
// Flags override the environment, which overrides a config file. The key
// discord.api_url is the flag --discord-api-url and the variable
// SUDOKUBOT_DISCORD_API_URL. The file is named by --config or SUDOKUBOT_CONFIG,
// and is YAML, TOML or JSON. Variables may also stand in a file .env, which
// yields to all of these.
package config

import (
	"errors"
	"log/slog"
)

// Config holds every setting. It is safe to print and to log.
type Config struct {
	Discord      Discord
	Database     Database
	HTTP         HTTP
	Interactions Interactions
	Links        Links
	Log          Log
	Web          Web
}

// Discord says how to reach Discord.
type Discord struct {
	Token      Token
	APIURL     string // without a version or a closing slash
	ShardCount int    // 0: as many as Discord advises
	ShardIDs   []int  // ascending; empty: all of them
	NoGateway  bool   // interactions come over HTTP, and plain messages are left to other processes
	UserLimit  int    // requests a minute for each user; 0: no limit
	// ClientSecret switches the Activity on.
	ClientSecret Token
}

// Database says where games and results are kept.
type Database struct {
	URL DatabaseURL
}

// HTTP says where health checks and metrics are served.
type HTTP struct {
	Addr string // empty: off
}

// Interactions says where Discord's HTTP delivery is received.
type Interactions struct {
	Addr string // empty: off
}

// Web says where the board is served.
type Web struct {
	Addr string // empty: this process does not serve it
	URL  string // its public address, without a closing slash; empty: off
}

// Log says what is logged, and how.
type Log struct {
	Level  slog.Level
	Format LogFormat
}

// LogFormat is the layout of a log line.
type LogFormat string

// The layouts of a log line.
const (
	LogText LogFormat = "text"
	LogJSON LogFormat = "json"
)

// RequireToken says what to do if there is no token. [Load] does not insist on
// one, because not every command talks to Discord.
func (c Config) RequireToken() error {
	if c.Discord.Token != "" {
		return nil
	}
	return errors.New("no bot token: open your application at https://discord.com/developers/applications, " +
		"choose Bot, then Reset Token, and put the token in the environment variable DISCORD_TOKEN")
}

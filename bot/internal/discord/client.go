// Package discord carries chat requests and replies over Discord.
//
// Events come in through package gateway, or over HTTP through the [endpoint]. They are decoded
// into requests and go to the [dispatcher], which runs the handler and has a [responder] deliver
// the reply through package rest. Nothing that these packages log or return as an error holds a
// token or the text of a message.
package discord

import (
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
	"unicode"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/sudokubot/bot/internal/discord/gateway"
	"example.com/sudokubot/bot/internal/discord/rest"
)

// Options says how to reach Discord.
type Options struct {
	Token string
	// APIURL is the base of the API, without a version.
	APIURL string
	Log    *slog.Logger
	// Metrics, if set, is where the client registers its metrics.
	Metrics prometheus.Registerer
}

// Client is one bot's access to Discord. It is a [chat.Sender].
type Client struct {
	api       *rest.Client
	gateway   *gateway.Client
	network   *http.Transport
	downloads *downloader
	log       *slog.Logger
	metrics   metrics
	phase     atomic.Int32
	// botID is known once the client serves.
	botID string
}

// New checks the options and returns a client. It does not contact Discord.
func New(opts Options) (*Client, error) {
	api, err := url.Parse(opts.APIURL)
	if err != nil || api.Host == "" || (api.Scheme != "http" && api.Scheme != "https") {
		return nil, errors.New("the address of Discord's API must be an http or https URL")
	}
	token := strings.TrimPrefix(strings.TrimSpace(opts.Token), "Bot ")
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII }) {
		return nil, rest.ErrBadToken
	}
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 64,
		IdleConnTimeout:     90 * time.Second,
		// All calls share one connection, so a dead one must be noticed.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 10 * time.Second, PingTimeout: 5 * time.Second},
	}
	c := &Client{network: transport, downloads: newDownloader(api, transport), log: opts.Log}
	c.gateway = &gateway.Client{Log: opts.Log, Timing: gateway.LiveTiming}
	c.metrics = newMetrics(opts.Metrics, c.gateway)
	c.api = rest.New(api, token, transport, c.metrics.api)
	c.gateway.API, c.gateway.Logins = c.api, c.metrics.logins
	return c, nil
}

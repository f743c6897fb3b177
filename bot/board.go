package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/gorilla/websocket"
	"github.com/prometheus/client_golang/prometheus"

	"example.com/sudokubot/bot/internal/discord"
	"example.com/sudokubot/bot/internal/web"
	"example.com/sudokubot/internal/config"
)

// serveBoard serves the web board, if this process is to.
func (a *app) serveBoard(ctx context.Context, cfg config.Config, client *discord.Client, log *slog.Logger, m metrics) (stop func(), err error) {
	if cfg.Web.Addr == "" || cfg.Web.URL == "" {
		if cfg.Web.Addr != "" || cfg.Discord.ClientSecret != "" && cfg.Web.URL == "" {
			log.Warn(boardNeedsURL)
		}
		return func() {}, nil
	}
	options := web.Options{Games: a.games, Log: log, URL: cfg.Web.URL}
	if secret := cfg.Discord.ClientSecret; secret != "" {
		options.Activity = &discord.Activity{Client: client, ClientSecret: secret.Reveal()}
	}
	server, err := web.New(options)
	if err != nil {
		return nil, err
	}
	listener, err := listen(ctx, "web.addr", cfg.Web.Addr)
	if err != nil {
		return nil, err
	}
	m.own.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "boards_open", Help: "Web boards that are open."},
		func() float64 { return float64(server.Boards()) }))
	log.Info("serving the web board", "address", listener.Addr(), "url", cfg.Web.URL)
	return server.Serve(listener), nil
}

const boardNeedsURL = "the web board is off until web.url holds its public address"

// checkBoard looks at the board as a player's browser would. A board that does not answer is no
// failure, since the bot may not be running yet.
func (d *doctor) checkBoard(ctx context.Context, cfg config.Config) {
	if cfg.Web.URL == "" {
		d.say("note", "board", boardNeedsURL+": see docs/operating.md")
		return
	}
	ctx, cancel := context.WithTimeout(ctx, doctorTimeout)
	defer cancel()
	if err := probeBoard(ctx, cfg.Web.URL); err != nil {
		d.say("note", "board", fmt.Sprintf("%s does not lead to a running bot's web.addr: %v", cfg.Web.URL, err))
	} else {
		d.say("ok", "board", cfg.Web.URL+" has the page and its websocket")
	}
	if cfg.Web.Addr == "" {
		d.say("note", "board", "web.addr is not set, so another process must serve the board")
	}
	switch public, _ := url.Parse(cfg.Web.URL); {
	case isLocal(public.Hostname()):
		d.say("note", "board", "web.url is not a public address: players cannot open it, and Discord may refuse buttons that lead there")
	case public.Scheme != "https":
		d.say("note", "board", "web.url is not https, so others on a player's network can read their link")
	}
}

// isLocal reports whether a host can be reached only from its own machine or network.
func isLocal(host string) bool {
	if ip := net.ParseIP(host); ip != nil {
		return !ip.IsGlobalUnicast() || ip.IsPrivate()
	}
	host = strings.ToLower(strings.TrimSuffix(host, "."))
	return !strings.Contains(host, ".") || strings.HasSuffix(host, ".localhost") || strings.HasSuffix(host, ".local")
}

func probeBoard(ctx context.Context, base string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, base+"/", nil)
	if err != nil {
		return err
	}
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if page, _ := io.ReadAll(io.LimitReader(resp.Body, 1<<20)); !strings.Contains(string(page), `content="sudokubot"`) {
		return fmt.Errorf("it answers with another page (%s)", resp.Status)
	}
	socket, upgrade, err := websocket.DefaultDialer.DialContext(ctx, strings.Replace(base, "http", "ws", 1)+"/socket", nil)
	if err != nil {
		return fmt.Errorf("the page is there, but websockets do not get through: %w", err)
	}
	return errors.Join(upgrade.Body.Close(), socket.Close())
}

// checkActivity compares the client secret with the Developer Portal.
func (d *doctor) checkActivity(cfg config.Config, enabled bool) {
	switch hasSecret := cfg.Discord.ClientSecret != ""; {
	case hasSecret && enabled:
		d.say("ok", "activity", "it is on; Activities > URL Mappings must point / at the host of web.url")
	case hasSecret:
		d.say("note", "activity", "discord.client_secret is set, but Activities are off under Activities > Settings")
	case enabled:
		d.say("note", "activity", "Activities are on, but the board opens there only with discord.client_secret")
	}
}

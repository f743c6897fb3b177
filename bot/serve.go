package bot

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/config"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/shortlink"
)

// slowJobsAtExit is how long slow jobs may go on once the bot is to stop.
const slowJobsAtExit = 2 * time.Second

// Serve runs the bot on Discord until ctx ends, then finishes the replies in flight and returns
// nil. It outlasts outages; an error, such as a bad token, says what the operator has to do.
func Serve(ctx context.Context, cfg config.Config, log *slog.Logger) error {
	defer work.LimitMemory()()
	metrics := newMetrics()
	client, err := newClient(cfg, log, metrics.own)
	if err != nil {
		return err
	}
	sites := cfg.ServedSites()
	a, err := newApp(ctx, surroundings{
		databaseURL: cfg.Database.URL.Reveal(), log: log, now: time.Now, sender: client, roles: client, channelGap: schedule.ChannelGap,
		webURL: cfg.Web.URL, activity: cfg.Discord.ClientSecret != "", links: shortlink.New(sites.SudokuPad, sites.Coach),
	})
	if err != nil {
		return err
	}
	defer a.Close()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(slowJobsAtExit, a.lanes.Close) })()

	easing, stopEasing := context.WithCancel(ctx)
	defer stopEasing()
	go a.lanes.EaseCollector(easing)

	service := a.service(cfg.Discord)
	if cfg.Interactions.Addr != "" {
		service.Interactions, err = listen(ctx, "interactions.addr", cfg.Interactions.Addr)
		if err != nil {
			return err
		}
		defer service.Interactions.Close()
	}
	if cfg.HTTP.Addr != "" {
		listener, err := listen(ctx, "http.addr", cfg.HTTP.Addr)
		if err != nil {
			return err
		}
		h := &health{store: a.store}
		metrics.watch(a, h)
		defer monitor{ready: client.Ready, health: h, metrics: metrics}.serve(listener, log)()
	}
	stopBoard, err := a.serveBoard(ctx, cfg, client, log, metrics)
	if err != nil {
		return err
	}
	defer stopBoard()
	defer a.runJobs(ctx)()
	return client.Serve(ctx, service)
}

func newClient(cfg config.Config, log *slog.Logger, metrics prometheus.Registerer) (*discord.Client, error) {
	if err := cfg.RequireToken(); err != nil {
		return nil, err
	}
	return discord.New(discord.Options{Token: cfg.Discord.Token.Reveal(), APIURL: cfg.Discord.APIURL, Log: log, Metrics: metrics})
}

func (a *app) service(cfg config.Discord) discord.Service {
	shards := discord.Shards{Count: cfg.ShardCount, IDs: cfg.ShardIDs}
	if len(cfg.ShardIDs) > 0 && len(cfg.ShardIDs) < cfg.ShardCount {
		// Processes take turns at identifying as they do at writing to a channel.
		shards.Turn = func(ctx context.Context, key int, gap time.Duration) (time.Time, error) {
			return a.store.TakeTurn(ctx, chat.ChannelID(fmt.Sprint("identify/", key)), time.Now(), gap)
		}
	}
	return discord.Service{Handler: a.handler, Excuse: excuse, UserLimit: cfg.UserLimit, NoGateway: cfg.NoGateway, Shards: shards}
}

func listen(ctx context.Context, setting, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", setting, err)
	}
	return listener, nil
}

func excuse(req chat.Request, why discord.Trouble) string {
	if why == discord.Busy {
		return locale.For(req.Locale).Text(locale.Busy)
	}
	return locale.For(req.Locale).Text(locale.Fault)
}

package main

import (
	"context"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"example.com/sudokubot/bot"
	"example.com/sudokubot/internal/config"
)

func newServeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Run the bot on Discord",
		Example: "  DISCORD_TOKEN=… sudokubot serve",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, err := config.Load(cmd.Flags())
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // A second signal does not wait for replies in flight.
			log := newLogger(cmd.ErrOrStderr(), cfg.Log)
			if err := bot.Serve(ctx, cfg, log); err != nil {
				return err
			}
			log.Info("stopped")
			return nil
		},
	}
	config.AddFlags(cmd.Flags())
	return cmd
}

func newLogger(out io.Writer, cfg config.Log) *slog.Logger {
	options := &slog.HandlerOptions{Level: cfg.Level}
	if cfg.Format == config.LogJSON {
		return slog.New(slog.NewJSONHandler(out, options))
	}
	return slog.New(slog.NewTextHandler(out, options))
}

package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/sudokubot/bot"
	"example.com/sudokubot/internal/config"
)

func newCopyDatabaseCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "copy-database FROM TO",
		Short:   "Copy all data to an empty database, from SQLite to PostgreSQL or back",
		Long:    "Copy all data to an empty database, and check the copy. FROM and TO are each a SQLite file or a\npostgres:// URL. FROM is only read. Stop the bot first, or what it stores meanwhile is left behind.",
		Example: "  sudokubot copy-database sudokubot.db postgres://sudokubot@localhost/sudokubot",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			from, err := config.ParseDatabaseURL(args[0])
			if err != nil {
				return fmt.Errorf("the source: %w", err)
			}
			to, err := config.ParseDatabaseURL(args[1])
			if err != nil {
				return fmt.Errorf("the target: %w", err)
			}
			return bot.CopyDatabase(cmd.Context(), from, to, cmd.OutOrStdout())
		},
	}
}

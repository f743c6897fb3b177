package main

import (
	"github.com/spf13/cobra"

	"example.com/sudokubot/bot"
	"example.com/sudokubot/internal/config"
)

func newBackupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "backup FILE",
		Short:   "Copy the SQLite database, also while the bot runs",
		Example: "  sudokubot backup sudokubot-2027-01-08.db",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			cfg, err := config.Load(cmd.Flags())
			if err != nil {
				return err
			}
			return bot.Backup(cmd.Context(), cfg, args[0])
		},
	}
	config.AddFlags(cmd.Flags())
	return cmd
}

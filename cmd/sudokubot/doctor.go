package main

import (
	"github.com/spf13/cobra"

	"example.com/sudokubot/bot"
	"example.com/sudokubot/internal/config"
)

func newDoctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "doctor",
		Short:   "Check the token, the intent and the database, and print the invite link",
		Example: "  DISCORD_TOKEN=… sudokubot doctor",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			cfg, err := config.Load(cmd.Flags())
			if err == nil && !bot.Doctor(cmd.Context(), cfg, cmd.OutOrStdout()) {
				return exitUnresolved
			}
			return err
		},
	}
	config.AddFlags(cmd.Flags())
	return cmd
}

package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "sudokubot",
		Short: "Solves sudoku by logic, on Discord and on the command line",
		Example: "  sudokubot solve " + examplePuzzle + "\n" +
			"  sudokubot hint screenshot.png\n" +
			"  sudokubot try\n" +
			"  DISCORD_TOKEN=… sudokubot serve",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	})
	addGroup(root, "The bot:", newServeCommand(), newTryCommand(), newDoctorCommand(), newBackupCommand(), newCopyDatabaseCommand())
	addGroup(root, "Puzzles:",
		newSolveCommand(), newExplainCommand(), newHintCommand(), newWhyCommand(), newCheckCommand(), newCountCommand(),
		newRateCommand(), newReviewCommand(), newGenerateCommand(), newConvertCommand(), newTechniquesCommand())
	return root
}

// addGroup lists commands under a title in the help.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

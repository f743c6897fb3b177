package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
)

// enum is a flag that takes one of a few values, each by the name that it prints as.
type enum[T comparable] struct {
	value   T
	choices []T
}

func addEnum[T comparable](cmd *cobra.Command, name, usage string, value T, choices []T) *enum[T] {
	e := &enum[T]{value, choices}
	if names := e.names(); len(names) <= 8 {
		usage += ": " + strings.Join(names, ", ")
	}
	cmd.Flags().Var(e, name, usage)
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(e.names(), cobra.ShellCompDirectiveNoFileComp))
	return e
}

func (e *enum[T]) names() (names []string) {
	for _, choice := range e.choices {
		names = append(names, fmt.Sprint(choice))
	}
	return names
}

func (e *enum[T]) Set(name string) error {
	i := slices.Index(e.names(), strings.ToLower(name))
	if i < 0 {
		return fmt.Errorf("use one of %s", strings.Join(e.names(), ", "))
	}
	e.value = e.choices[i]
	return nil
}

func (e *enum[T]) String() string { return fmt.Sprint(e.value) }

func (e *enum[T]) Type() string { return "name" }

func addLanguageFlag(cmd *cobra.Command) *enum[locale.Language] {
	return addEnum(cmd, "language", "language of the answers", locale.English, locale.Languages())
}

func addFormatFlag(cmd *cobra.Command, each string, usual format) *enum[format] {
	return addEnum(cmd, "format", "how to print each "+each, usual, []format{formatText, formatLine, formatJSON})
}

func addJobsFlag(cmd *cobra.Command, jobs *int) {
	cmd.Flags().IntVar(jobs, "jobs", 0, "how many puzzles to work on at once (default: all cores)")
}

func addLogicFlags(cmd *cobra.Command, usual technique.Level) func() coach.Options {
	level := addEnum(cmd, "logic", "how far logic may go", usual, technique.Levels())
	budget := cmd.Flags().Int64("budget", 0, "most work for a puzzle, in units of about a microsecond (default: enough for any known)")
	return func() coach.Options { return coach.Options{Level: level.value, Budget: *budget} }
}

func addTechniqueFlag(cmd *cobra.Command, usage string) *enum[technique.ID] {
	var ids []technique.ID
	for _, t := range technique.Ladder(technique.All) {
		ids = append(ids, t.ID)
	}
	return addEnum(cmd, "technique", usage+` (see "sudokubot techniques")`, "", ids)
}

// refuseNegative checks those of the named flags that the command has.
func refuseNegative(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		if flag := cmd.Flags().Lookup(name); flag != nil && strings.HasPrefix(flag.Value.String(), "-") {
			return fmt.Errorf("--%s cannot be negative", name)
		}
	}
	return nil
}

// shieldPuzzles keeps a puzzle that starts with the blank "-" from being taken for a flag.
func shieldPuzzles(args []string) []string {
	shielded := slices.Clone(args)
	for i, arg := range args {
		isBox := len(arg) == 3 && len(args) >= 27
		if (len(arg) >= 9 || isBox) && arg[0] == '-' && strings.Trim(arg[:min(len(arg), 9)], "-0123456789 |+,;\t\n") == "" {
			shielded[i] = " " + arg
		}
	}
	return shielded
}

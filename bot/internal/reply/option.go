package reply

import (
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
)

// PrivateOption asks for a reply that only the requester sees.
func PrivateOption() chat.Option {
	return chat.Option{Name: "private", Description: locale.Translations(locale.AboutPrivateOption), Type: chat.FlagOption}
}

// PuzzleOptions lists the ways to give a puzzle.
func PuzzleOptions() []chat.Option {
	return []chat.Option{
		{Name: "puzzle", Description: locale.Translations(locale.AboutPuzzleOption)},
		{Name: "image", Description: locale.Translations(locale.AboutImageOption), Type: chat.ImageOption},
		FileOption(),
	}
}

// FileOption takes a puzzle in a text file.
func FileOption() chat.Option {
	return chat.Option{Name: "file", Description: locale.Translations(locale.AboutFileOption), Type: chat.FileOption}
}

// DifficultyOption offers the grades of puzzle.
func DifficultyOption() chat.Option {
	grades := chat.Option{Name: "difficulty", Description: locale.Translations(locale.AboutDifficultyOption)}
	for _, d := range solver.Difficulties() {
		grades.Choices = append(grades.Choices, chat.OptionChoice{
			Value: string(d), Label: Translated(func(say locale.Voice) string { return say.Difficulty(d) }),
		})
	}
	return grades
}

// Translated words a text in every language.
func Translated(text func(locale.Voice) string) chat.Translated {
	all := chat.Translated{}
	for _, language := range locale.Languages() {
		all[string(language)] = text(locale.For(string(language)))
	}
	return all
}

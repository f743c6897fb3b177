package night

import (
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/internal/locale"
)

func nightCommand() chat.Command {
	sub := func(name string, about locale.Phrase, options ...chat.Option) chat.Command {
		return chat.Command{Name: name, Description: locale.Translations(about), Options: options}
	}
	plain := func(name string, about locale.Phrase, kind chat.OptionType) chat.Option {
		return chat.Option{Name: name, Description: locale.Translations(about), Type: kind}
	}
	upTo := func(name string, about locale.Phrase, most int) chat.Option {
		o := plain(name, about, chat.NumberOption)
		o.Min, o.Max = 1, most
		return o
	}
	mode, user := plain("mode", locale.AboutNightMode, chat.TextOption), plain("user", locale.AboutNightUser, chat.UserOption)
	user.Required = true
	for _, m := range game.Modes() {
		mode.Choices = append(mode.Choices, chat.OptionChoice{Value: string(m.Name), Label: locale.Translations(locale.ModeName(string(m.Name)))})
	}
	firstMode := mode
	firstMode.Required = true
	minutes := int(maxRoundLength.Minutes())
	teams := upTo("teams", locale.AboutNightTeams, game.MaxTeams)
	teams.Min = 2
	puzzle, file := plain("puzzle", locale.AboutNightPuzzle, chat.TextOption), plain("file", locale.AboutNightPuzzle, chat.FileOption)
	image, length := plain("image", locale.AboutNightImage, chat.ImageOption), upTo("minutes", locale.AboutNightMinutes, minutes)
	answer, question := plain("answer", locale.AboutNightAnswer, chat.TextOption), plain("question", locale.AboutNightQuestion, chat.TextOption)
	queue := plain("queue", locale.AboutNightQueue, chat.FlagOption)
	// The command is not hidden from anyone, as the host role and /night status need it.
	return chat.Command{Name: "night", Description: locale.Translations(locale.AboutNight), Reach: chat.InServers, Subcommands: []chat.Command{
		sub("create", locale.AboutNightCreate, firstMode, puzzle, reply.DifficultyOption(),
			upTo("rounds", locale.AboutNightRounds, maxRounds),
			plain("start", locale.AboutNightStart, chat.TextOption),
			length, reply.ZoneOption(locale.AboutNightZone), file,
			plain("title", locale.AboutNightTitle, chat.TextOption),
			plain("description", locale.AboutNightDescription, chat.TextOption),
			plain("ping", locale.AboutNightPing, chat.RoleOption),
			plain("repeat", locale.AboutNightRepeat, chat.FlagOption),
			teams, image, answer, question, reply.VariantOption(), reply.SizeOption(), queue),
		sub("add", locale.AboutNightAdd, mode, puzzle, image, answer, reply.DifficultyOption(), length, reply.VariantOption(), reply.SizeOption(), question, file,
			upTo("round", locale.AboutNightSwap, maxRounds), upTo("night", locale.AboutNightWhich, maxBooked), queue),
		sub("plan", locale.AboutNightPlan),
		sub("start", locale.AboutNightStartNow),
		sub("status", locale.AboutNightStatus),
		sub("extend", locale.AboutNightExtend, upTo("minutes", locale.AboutNightMoreMinutes, minutes)),
		sub("end", locale.AboutNightEnd, plain("round", locale.AboutNightRoundOnly, chat.FlagOption)),
		sub("cancel", locale.AboutNightCancel),
		sub("disqualify", locale.AboutNightDisqualify, user, plain("undo", locale.AboutNightUndo, chat.FlagOption)),
		sub("export", locale.AboutNightExport),
	}}
}

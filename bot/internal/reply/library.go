package reply

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// VerbEntry shows a puzzle of the library. Its number is the argument, or the choice.
const VerbEntry route.Verb = "library-show"

// EntryButton leads to a puzzle of the library.
func EntryButton(say locale.Voice, number int) chat.Button {
	return chat.Button{Label: say.Text(locale.ToEntryButton), ID: VerbEntry.ID(strconv.Itoa(number))}
}

// Credit names a puzzle of the library, and its setter.
func Credit(say locale.Voice, c store.Card) string {
	return "**" + say.EntryName(c.Number, chat.Escape(c.Title)) + "** " + say.ByAuthor(c.Setter.Mention())
}

// Byline is a Credit without the number, for a daily or a round, which has one of its own.
func Byline(say locale.Voice, c store.Card) string {
	if c.Title == "" {
		return say.ByAuthor(c.Setter.Mention())
	}
	return "**" + chat.Escape(c.Title) + "** " + say.ByAuthor(c.Setter.Mention())
}

// RuleTags are the names by which a library lists a puzzle's rules.
func RuleTags(p *variant.Puzzle) []string {
	if p.Unread {
		return append(p.RuleNames(), locale.OwnRules)
	}
	return p.RuleNames()
}

// Targets names a setter's target times with their badges. It is empty if there are none.
func Targets(say locale.Voice, t game.Targets) string {
	if t.Fast == 0 {
		return ""
	}
	return say.TargetTimes(game.FastBadge, t.Fast, game.GoodBadge, t.Good)
}

// Joined leaves out the parts that are empty.
func Joined(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}

// ShortText returns an option or a field, and refuses one of more than so many characters.
func ShortText(req *route.Call, name string, most int) (string, error) {
	text := strings.TrimSpace(strings.ReplaceAll(req.Options[name], "\x00", ""))
	if utf8.RuneCountInString(text) > most {
		return "", route.Refusal(req.Say.TextTooLong(name, most))
	}
	return text, nil
}

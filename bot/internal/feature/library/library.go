// Package library is /library: a server's own puzzles, from a draft through testing to the queue of dailies.
package library

import (
	"context"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/bring"
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/settings"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

const (
	verbList  route.Verb = "library-list"  // the number to go on before, and the rule, difficulty, setter and unsolved
	verbQueue route.Verb = "library-queue" // none
	verbAct   route.Verb = "library"       // a puzzle's number, and an action
	verbBegin route.Verb = "library-begin" // the same, for an action that answers with a new message or a form
)

// The quotas. docs/setting.md states them.
const (
	megabyte        = 1_000_000
	mostPuzzles     = 10_000
	mostBytes       = 200 * megabyte
	mostOwnPuzzles  = 500
	mostOwnBytes    = 30 * megabyte
	mostOwnSecrets  = 5
	mostQueued      = 30
	mostTesters     = 10
	mostTitleLength = 80
	mostComment     = 500
)

// Needs are all that the feature depends on.
type Needs struct {
	Lanes    *work.Lanes
	Store    *store.Store
	Now      func() time.Time
	Settings *settings.Cache
	Bringer  *bring.Service
	Games    *play.Service
	Boards   *chatboard.Boards
}

type commands struct{ Needs }

// New returns the feature.
func New(needs Needs) route.Feature {
	c := &commands{needs}
	private := func(run route.Handler) route.Route {
		return route.Route{Deliver: route.Privately, Run: c.inLibrary(run)}
	}
	inPlace := func(run route.Handler) route.Route {
		return route.Route{Deliver: route.InPlaceIfPrivate, Run: c.inLibrary(run)}
	}
	list := private(c.list)
	list.Suggest = suggestRules
	return route.Feature{
		Commands: []chat.Command{command()},
		Named: map[string]route.Route{
			"library add": private(c.add), "library list": list, "library show": private(c.show),
			"library queue": private(c.showQueue),
		},
		Controls: map[route.Verb]route.Route{
			verbList: inPlace(c.list), verbQueue: inPlace(c.showQueue), verbAct: inPlace(c.act),
			verbBegin: private(c.act), reply.VerbEntry: private(c.show),
		},
		Jobs: map[schedule.JobKind]schedule.Work{callKind: c.postCall, declinedKind: c.tellDeclined},
	}
}

func command() chat.Command {
	option := func(name string, about locale.Phrase, kind chat.OptionType) chat.Option {
		return chat.Option{Name: name, Description: locale.Translations(about), Type: kind}
	}
	sub := func(name string, about locale.Phrase, options ...chat.Option) chat.Command {
		return chat.Command{Name: name, Description: locale.Translations(about), Options: options}
	}
	rule := option("rule", locale.AboutLibraryRule, chat.TextOption)
	which := option("puzzle", locale.AboutLibraryWhich, chat.TextOption)
	rule.Suggests, which.Required = true, true
	difficulty := reply.DifficultyOption()
	difficulty.Description = locale.Translations(locale.AboutLibraryDifficulty)
	return chat.Command{
		Name: "library", Description: locale.Translations(locale.AboutLibrary), Reach: chat.InServers,
		Subcommands: []chat.Command{
			sub("add", locale.AboutLibraryAdd, append(reply.PuzzleOptions(),
				option("title", locale.AboutLibraryTitle, chat.TextOption),
				option("testers", locale.AboutLibraryTesters, chat.FlagOption),
				option("daily", locale.AboutLibraryDaily, chat.FlagOption),
				option("targets", locale.AboutLibraryTargets, chat.TextOption),
				option("answer", locale.AboutNightAnswer, chat.TextOption),
				option("question", locale.AboutNightQuestion, chat.TextOption),
				option("replace", locale.AboutLibraryReplace, chat.NumberOption))...),
			sub("list", locale.AboutLibraryList, rule, difficulty,
				option("setter", locale.AboutLibrarySetter, chat.UserOption),
				option("unsolved", locale.AboutLibraryUnsolved, chat.FlagOption)),
			sub("show", locale.AboutLibraryShow, which),
			sub("queue", locale.AboutLibraryQueue),
		},
	}
}

// inLibrary brings a server's library up to date before it is looked at.
func (c *commands) inLibrary(run route.Handler) route.Handler {
	return func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		if req.Server == "" || req.Visiting {
			return chat.Reply{}, req.Refuse(locale.LibraryNeedsServer)
		}
		if err := c.Store.SettleLibrary(ctx, req.Server, c.Now()); err != nil {
			return chat.Reply{}, err
		}
		return run(ctx, req)
	}
}

// titleOf is how a puzzle is named in a message.
func titleOf(say locale.Voice, c store.Card) string {
	return say.EntryName(c.Number, chat.Escape(c.Title))
}

// choiceOf is how a puzzle is named in a select.
func choiceOf(say locale.Voice, c store.Card, value string) chat.Choice {
	return chat.Choice{Label: chat.Clip(say.EntryName(c.Number, c.Title), chat.MaxChoiceLabel), Value: value}
}

func joinLines(lines ...string) string { return reply.Joined("\n", lines...) }

// oneLine makes a user's text fit for a title or a comment.
func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "\x00", "")), " ")
}

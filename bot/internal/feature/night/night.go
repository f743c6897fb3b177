// Package night plans, runs and scores puzzle nights.
package night

import (
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/option"
	"example.com/sudokubot/bot/internal/place"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

// A night's requests only change what is stored, and wake a job. The jobs make the messages match
// what is stored, so a crash loses nothing, and many changes make one edit.
const (
	dealKind   schedule.JobKind = "night-deal"
	recapKind  schedule.JobKind = "night-recap"
	amendKind  schedule.JobKind = "night-amend"
	exportKind schedule.JobKind = "night-export"
)

// The first argument of each is the night's id, and the second a round's number.
const (
	verbJoinNight   route.Verb = "night-join"
	verbAnswerNight route.Verb = "night-answer" // and the mode, which shapes the form
	verbHintNight   route.Verb = "night-hint"
	verbPickDigit   route.Verb = "night-pick" // and the digit
)

const (
	maxRounds      = 20
	maxRoundLength = 24 * time.Hour
)

// Needs are all that the feature depends on.
type Needs struct {
	Lanes   *work.Lanes
	Store   *store.Store
	Now     func() time.Time
	Places  *place.Cache
	Thinker *think.Thinker
	Puzzles *puzzle.Desk
	Games   *play.Service
}

type commands struct{ Needs }

// New returns the feature, and what a corrected picture can run again.
func New(needs Needs) (route.Feature, puzzle.Reruns) {
	c := &commands{Needs: needs}
	forHosts := func(run route.Handler) route.Route {
		return route.Route{Deliver: route.Privately, Run: c.hostsOnly(run)}
	}
	return route.Feature{
		Commands: []chat.Command{nightCommand(), {
			Name: "answer", Description: locale.Translations(locale.AboutAnswer), Reach: chat.InServers,
			Options: []chat.Option{
				{Name: "grid", Description: locale.Translations(locale.AboutAnswerGrid)},
				{Name: "image", Description: locale.Translations(locale.AboutAnswerImage), Type: chat.ImageOption},
			},
		}},
		Named: map[string]route.Route{
			"night create":     {Deliver: route.Privately, Run: c.hostsOnly(c.createNight), Suggest: option.SuggestZones},
			"night extend":     forHosts(c.extendNight),
			"night end":        forHosts(c.endNight),
			"night cancel":     forHosts(c.cancelNight),
			"night disqualify": forHosts(c.disqualify),
			"night export":     forHosts(c.exportNight),
			"night status":     {Deliver: route.Privately, Run: c.nightStatus},
			"answer":           {Deliver: route.Privately, Run: c.answerCommand},
		},
		Controls: map[route.Verb]route.Route{
			verbJoinNight:   {Deliver: route.Privately, Run: c.joinNight},
			verbAnswerNight: {Deliver: route.Privately, Run: c.answerControl},
			verbHintNight:   {Deliver: route.Privately, Run: c.nightHint},
			verbPickDigit:   {Deliver: route.Privately, Run: c.pickDigit},
		},
		Listen: c.typedMoves,
		Jobs: map[schedule.JobKind]schedule.Work{
			dealKind:           c.nightWork((*stage).deal),
			store.AnnounceKind: c.nightWork((*stage).announce),
			store.RoundKind:    c.nightWork((*stage).runRound),
			recapKind:          c.nightWork((*stage).recap),
			amendKind:          c.nightWork((*stage).amend),
			exportKind:         c.nightWork((*stage).sendExport),
		},
	}, puzzle.Reruns{answerAgain: c.answerCorrected}
}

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
	mode.Required, user.Required = true, true
	for _, m := range game.Modes() {
		mode.Choices = append(mode.Choices, chat.OptionChoice{Value: string(m.Name), Label: locale.Translations(locale.ModeName(string(m.Name)))})
	}
	minutes := int(maxRoundLength.Minutes())
	// The command is not hidden from anyone, as the host role and /night status need it.
	return chat.Command{Name: "night", Description: locale.Translations(locale.AboutNight), Reach: chat.InServers, Subcommands: []chat.Command{
		sub("create", locale.AboutNightCreate, mode,
			plain("puzzle", locale.AboutNightPuzzle, chat.TextOption),
			option.Difficulty(),
			upTo("rounds", locale.AboutNightRounds, maxRounds),
			plain("start", locale.AboutNightStart, chat.TextOption),
			upTo("minutes", locale.AboutNightMinutes, minutes),
			option.Zone(locale.AboutNightZone),
			plain("file", locale.AboutNightPuzzle, chat.FileOption)),
		sub("status", locale.AboutNightStatus),
		sub("extend", locale.AboutNightExtend, upTo("minutes", locale.AboutNightMoreMinutes, minutes)),
		sub("end", locale.AboutNightEnd, plain("round", locale.AboutNightRoundOnly, chat.FlagOption)),
		sub("cancel", locale.AboutNightCancel),
		sub("disqualify", locale.AboutNightDisqualify, user, plain("undo", locale.AboutNightUndo, chat.FlagOption)),
		sub("export", locale.AboutNightExport),
	}}
}

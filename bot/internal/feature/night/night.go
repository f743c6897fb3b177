// Package night plans, runs and scores puzzle nights.
package night

import (
	"time"

	"example.com/sudokubot/bot/internal/bring"
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/settings"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

// A night's requests only change what is stored, and wake a job. The jobs make the messages match
// what is stored, so a crash loses nothing, and many changes make one edit.
const (
	dealKind    schedule.JobKind = "night-deal"
	recapKind   schedule.JobKind = "night-recap"
	amendKind   schedule.JobKind = "night-amend"
	exportKind  schedule.JobKind = "night-export"
	callKind    schedule.JobKind = "night-call"
	listKind    schedule.JobKind = "night-list"
	spoilerKind schedule.JobKind = "night-spoiler"
	pulseKind   schedule.JobKind = "night-pulse"
)

// The first argument of each is the night's id, and the second a round's number.
const (
	verbJoinNight   route.Verb = "night-join"
	verbLeaveNight  route.Verb = "night-leave"
	verbAnswerNight route.Verb = "night-answer" // and the mode and the formShape
	verbHintNight   route.Verb = "night-hint"   // and in a co-op the stage, and the digits that the board had
	verbPickDigit   route.Verb = "night-pick"   // and the digit
	verbLink        route.Verb = "night-link"
	verbTeamBoard   route.Verb = "night-team"
)

// verbPlan has the night's id, an action and, if that is about one, a round's id.
const verbPlan route.Verb = "night-plan"

const (
	maxBooked      = 10 // in a channel
	maxTitle       = 80
	maxDescription = 500
	maxRounds      = bring.MostRounds
	maxRoundLength = 24 * time.Hour
)

// Needs are all that the feature depends on.
type Needs struct {
	Lanes    *work.Lanes
	Store    *store.Store
	Now      func() time.Time
	Settings *settings.Cache
	Puzzles  *puzzle.Service
	Bringer  *bring.Service
	Games    *play.Service
	Boards   *chatboard.Boards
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
			"night create":     {Deliver: route.Privately, Run: c.hostsOnly(c.createNight), Suggest: reply.SuggestZones},
			"night add":        forHosts(c.addRounds),
			"night plan":       forHosts(c.showPlan),
			"night start":      forHosts(c.onNextNight(c.start)),
			"night extend":     forHosts(c.onNextNight(c.extend)),
			"night end":        forHosts(c.onNextNight(c.askToEnd)),
			"night cancel":     forHosts(c.onNextNight(askToCancel)),
			"night disqualify": forHosts(c.disqualify),
			"night export":     forHosts(c.exportNight),
			"night status":     {Deliver: route.Privately, Run: c.nightStatus},
			"answer":           {Deliver: route.Privately, Run: c.answerCommand},
		},
		Controls: map[route.Verb]route.Route{
			verbJoinNight:   {Deliver: route.Privately, Run: c.joinNight},
			verbLeaveNight:  {Deliver: route.InPlaceIfPrivate, Run: c.leaveNight},
			verbAnswerNight: {Deliver: route.Privately, Run: c.answerControl},
			verbHintNight:   {Deliver: hintDelivery, Run: c.nightHint},
			verbPickDigit:   {Deliver: route.Privately, Run: c.pickDigit},
			verbLink:        {Deliver: route.Privately, Run: c.roundLink},
			verbTeamBoard:   {Deliver: route.InPlaceIfPrivate, Run: c.teamBoardControl},
			verbPlan:        {Deliver: route.InPlaceIfPrivate, Run: c.hostsOnly(c.planControl)},
		},
		Listen: c.listen,
		Jobs: map[schedule.JobKind]schedule.Work{
			dealKind:           c.nightWork((*nightJob).deal),
			store.AnnounceKind: c.nightWork((*nightJob).announce),
			store.RoundKind:    c.nightWork((*nightJob).runRound),
			recapKind:          c.nightWork((*nightJob).recap),
			amendKind:          c.nightWork((*nightJob).amend),
			exportKind:         c.nightWork((*nightJob).sendExport),
			store.InviteKind:   c.nightWork((*nightJob).invite),
			callKind:           c.nightWork((*nightJob).postCall),
			listKind:           c.nightWork((*nightJob).list),
			spoilerKind:        c.nightWork((*nightJob).removeSpoiler),
			pulseKind:          c.nightWork((*nightJob).pulse),
		},
	}, puzzle.Reruns{answerAgain: c.answerCorrected}
}

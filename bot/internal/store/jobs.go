package store

import (
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
)

// The kinds of job that playing wakes.
const (
	DailyKind    JobKind = "daily"
	AnnounceKind JobKind = "night-announce"
	RoundKind    JobKind = "night-round"
)

// DailyJob is a server's one job for all its dailies. Waking it is always harmless.
func DailyJob(server chat.ServerID) Job { return Job{Kind: DailyKind, Server: server} }

// NightJob is a job whose key is a night's id and the job's arguments, between slashes.
func NightJob(kind JobKind, id NightID, args ...string) Job {
	return Job{Kind: kind, Server: id.Server, Key: strings.Join(append([]string{id.ID}, args...), "/")}
}

// RoundJob runs and shows one round.
func RoundJob(id NightID, round int) Job { return NightJob(RoundKind, id, strconv.Itoa(round)) }

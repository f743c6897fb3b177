package store

import (
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/schedule"
)

// The kinds of job that playing wakes.
const (
	DailyKind    schedule.JobKind = "daily"
	AnnounceKind schedule.JobKind = "night-announce"
	RoundKind    schedule.JobKind = "night-round"
	InviteKind   schedule.JobKind = "night-invite"
)

// DailyJob is a server's one job for all its dailies. Waking it is always harmless.
func DailyJob(server chat.ServerID) schedule.Job {
	return schedule.Job{Kind: DailyKind, Server: server}
}

// NightJob is a job whose key is a night's id and the job's arguments, between slashes.
func NightJob(kind schedule.JobKind, id NightID, args ...string) schedule.Job {
	return schedule.Job{Kind: kind, Server: id.Server, Key: strings.Join(append([]string{id.ID}, args...), "/")}
}

// RoundJob runs and shows one round.
func RoundJob(id NightID, round int) schedule.Job {
	return NightJob(RoundKind, id, strconv.Itoa(round))
}

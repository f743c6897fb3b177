package e2e

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/internal/testing/postgrestest"
	"example.com/sudokubot/internal/testing/sharedtest"
)

const (
	nightPuzzle   = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	nightSolution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
)

// night is a world in which ada hosts a night that has begun.
type night struct {
	*world
	bot    *process
	thread *discordtest.Channel
	puzzle discordtest.Message
}

func startNight(w *world, mode string, env []string, options ...discordtest.Option) *night {
	w.t.Helper()
	n := &night{world: w, bot: w.start(env...)}
	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageEvents})
	options = append(options, discordtest.String("mode", mode), discordtest.String("puzzle", nightPuzzle))
	if created := w.answer(w.ada.Slash("night create", options...)); !created.Ephemeral() {
		w.t.Error("the reply to a command that holds the puzzle is public")
	}
	n.await(w.channel, "It is running in")
	n.thread = w.channel.Threads()[0]
	n.puzzle = n.await(n.thread, "Round 1 of")
	return n
}

// await waits for a public message of the bot that holds all the parts.
func (n *night) await(channel *discordtest.Channel, parts ...string) discordtest.Message {
	n.t.Helper()
	m, err := channel.WaitMessage(n.ctx, func(m discordtest.Message) bool {
		return m.Author.Bot && !m.Ephemeral() && !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(m.Content, part) })
	})
	if err != nil {
		n.t.Fatalf("no message with %q: %v", parts, err)
	}
	return m
}

// solve has a new player answer in a channel.
func (n *night) solve(name string, in *discordtest.Channel) *discordtest.User {
	n.t.Helper()
	player := n.AddUser(name)
	wantText(n.t, n.answer(player.In(in).Slash("answer", discordtest.String("grid", nightSolution))).Content, "Correct")
	return player
}

// wantRows checks that an export has one right answer for each player, and returns its rows by user id.
func (n *night) wantRows(export discordtest.Message, players ...*discordtest.User) map[string][]string {
	n.t.Helper()
	if len(export.Attachments) != 1 {
		n.t.Fatalf("no file with %q", export.Content)
	}
	rows, err := csv.NewReader(bytes.NewReader(export.Attachments[0].Data)).ReadAll()
	n.check(err)
	byUser := map[string][]string{}
	for _, row := range rows[1:] {
		byUser[row[slices.Index(rows[0], "user_id")]] = row
	}
	if len(rows)-1 != len(players) {
		n.t.Errorf("%d rows for %d players", len(rows)-1, len(players))
	}
	for _, p := range players {
		if !slices.Contains(byUser[p.ID.String()], "correct") {
			n.t.Errorf("%s has the row %q", p.Username, byUser[p.ID.String()])
		}
	}
	return byUser
}

func (n *night) export(in *discordtest.Channel) discordtest.Message {
	n.t.Helper()
	return n.answer(n.user.In(in).Slash("night export"))
}

func onEachDatabase(t *testing.T, test func(t *testing.T, env []string)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) {
		t.Parallel()
		test(t, nil)
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		test(t, []string{"SUDOKUBOT_DATABASE_URL=" + postgrestest.URL(t)})
	})
}

// At full size the night runs out by its own clock. The quick one is ended by its host.
func TestARaceLosesNoAnswerWhenTheBotIsKilled(t *testing.T) {
	const length = 2 * time.Minute
	kills, playersPerKill := 3, 10
	if sharedtest.Full() {
		kills, playersPerKill = 20, 25
	}
	onEachDatabase(t, func(t *testing.T, env []string) {
		w := newWorld(t, discordtest.Config{})
		w.expectRefusals = true // of replies to what was sent while the bot was down
		ctx, cancel := context.WithTimeout(t.Context(), length+patience)
		defer cancel()
		w.ctx = ctx
		n := startNight(w, "race", env, discordtest.Int("minutes", int(length.Minutes())))
		var players []*discordtest.User
		var answering sync.WaitGroup
		var tries atomic.Int64
		random := rand.New(rand.NewPCG(1, 2))
		for range kills {
			time.Sleep(time.Duration(random.IntN(150*kills)) * time.Millisecond)
			for range playersPerKill {
				player, delay := w.AddUser(fmt.Sprint("player", len(players))), time.Duration(random.IntN(100))*time.Millisecond
				players = append(players, player)
				answering.Go(func() {
					time.Sleep(delay)
					tries.Add(n.answerUntilConfirmed(player))
				})
			}
			time.Sleep(time.Duration(random.IntN(120)) * time.Millisecond)
			n.bot = n.bot.restart()
		}
		answering.Wait()
		if !sharedtest.Full() {
			w.answer(w.ada.Slash("night end"))
		}
		recap := n.await(n.thread, "Final results")
		lasted := recap.Timestamp.Sub(n.puzzle.Timestamp)
		t.Logf("%d players took %d tries through %d kills; the recap came %v after the puzzle", len(players), tries.Load(), kills, lasted)
		if sharedtest.Full() && (lasted < length || lasted > length+6*time.Second) {
			t.Errorf("a round of %v lasted %v", length, lasted)
		}
		n.wantRows(n.export(w.channel), players...)
		n.await(n.thread, "key step")
		public := slices.DeleteFunc(slices.Concat(w.botMessages(w.channel), w.botMessages(n.thread)), discordtest.Message.Ephemeral)
		if len(public) != 5 {
			t.Errorf("%d posts, want one each of announcement, puzzle, standings, recap and key step", len(public))
		}
	})
}

func (n *night) answerUntilConfirmed(player *discordtest.User) (tries int64) {
	for ; n.ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
		tries++
		in, err := player.In(n.thread).Slash("answer", discordtest.String("grid", nightSolution))
		if err != nil {
			continue
		}
		ctx, cancel := context.WithTimeout(n.ctx, 4*time.Second)
		reply, _ := in.FinalAnswer(ctx)
		cancel()
		if strings.Contains(reply.Content, "Correct") {
			break
		} else if strings.Contains(reply.Content, "over") {
			n.t.Errorf("%s was told %q", player.Username, reply.Content)
			break
		}
	}
	return tries
}

// The world fails on any refusal, so on any 429. The second process shares the jobs.
func TestBusyNightsStayWithinAChannelsRateLimit(t *testing.T) {
	t.Parallel()
	const players, pause = 51, 150 * time.Millisecond
	busy := func(t *testing.T, mode string, env []string, act func(n *night, i int)) *night {
		w := newWorld(t, discordtest.Config{ChannelLimit: discordtest.RateLimit{Requests: 5, Per: 5 * time.Second}})
		env = append(env, "SUDOKUBOT_DISCORD_SHARD_COUNT=2")
		other := 1 - uint64(w.guild.ID)>>22%2
		w.launch(append(slices.Clone(env), fmt.Sprint("SUDOKUBOT_DISCORD_SHARD_IDS=", other))...)
		n := startNight(w, mode, append(env, fmt.Sprint("SUDOKUBOT_DISCORD_SHARD_IDS=", 1-other)))
		for i := range players {
			act(n, i)
			time.Sleep(pause)
		}
		return n
	}
	t.Run("race", func(t *testing.T) {
		onEachDatabase(t, func(t *testing.T, env []string) {
			n := busy(t, "race", env, func(n *night, i int) { n.solve(fmt.Sprint("player", i), n.thread) })
			n.await(n.thread, "Standings", fmt.Sprint("and ", players-10, " more"))
		})
	})
	t.Run("coop", func(t *testing.T) {
		onEachDatabase(t, func(t *testing.T, env []string) {
			var pairs [][2]*discordtest.User
			cell := -1
			n := busy(t, "coop", env, func(n *night, i int) {
				cell += 1 + strings.Index(nightPuzzle[cell+1:], ".")
				pairs = append(pairs, [2]*discordtest.User{n.AddUser(fmt.Sprint("a", i)), n.AddUser(fmt.Sprint("b", i))})
				for _, player := range pairs[i] {
					player.In(n.thread).Say(fmt.Sprintf("r%dc%d=%c", cell/9+1, cell%9+1, nightSolution[cell]))
				}
			})
			n.await(n.thread, "key step")
			for _, pair := range pairs { // Of two who make the same move at once, one is credited and one is told.
				var credited, told int
				for _, m := range n.botMessages(n.thread) {
					for _, player := range pair {
						told += strings.Count(m.Content, player.Mention()+" r") + strings.Count(m.Content, player.Mention()+" the round was over")
						if !strings.Contains(m.Content, "```") {
							credited += strings.Count(m.Content, player.Mention()+" 7 points · 1 digit")
						}
					}
				}
				if credited != 1 || told != 1 {
					t.Errorf("%s and %s: %d credited, %d told", pair[0].Username, pair[1].Username, credited, told)
				}
			}
		})
	})
}

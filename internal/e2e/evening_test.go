package e2e

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/gorilla/websocket"

	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/internal/testing/sharedtest"
)

const (
	warmUp         = "1.345645612.2.156456423.31.645.45312"
	warmUpSolution = "123456456123231564564231312645645312"
	killerGivens   = "............................4...............1...............................6...4"
	killerSolution = "372681459965743218184295637641937582758426391239518746497152863816374925523869174"
	eveningTeams   = 4
)

// evening is a night of five rounds whose bot is killed again and again. Every fifth player uses the web board.
type evening struct {
	*night
	front          *front
	hall           *discordtest.Channel
	host           discordtest.Actor
	players        []*discordtest.User
	random         *rand.Rand
	kills, chances int
}

func TestAnEveningCountsEveryAnswerAndCallsEveryoneOnce(t *testing.T) {
	players, killsInRound := 8, 1
	if sharedtest.Full() {
		players, killsInRound = 200, 2
	}
	onEachDatabase(t, func(t *testing.T, env []string) {
		e, role := planEvening(t, env)
		announcement := e.await(e.hall, "Friday Night", "`5.` Quiz")
		for i := range players {
			e.players = append(e.players, e.AddUser(fmt.Sprint("player", i)))
		}
		e.together(1, func(i int, player *discordtest.User) {
			e.until("Your team is", func() (*discordtest.Interaction, error) {
				return player.In(e.hall).Choose(announcement, "Or choose your team", strconv.Itoa(i%eveningTeams+1))
			})
		})
		e.order("night add", discordtest.Int("round", 5), discordtest.Int("minutes", 29))
		e.await(e.hall, "29 min", fmt.Sprint(players, " players have joined"))
		for len(e.guild.Events()) == 0 && e.ctx.Err() == nil {
			time.Sleep(20 * time.Millisecond)
		}
		if events := e.guild.Events(); len(events) != 1 || events[0].Name != "Friday Night" {
			t.Errorf("the events are %+v", events)
		}
		e.thread = e.hall.Threads()[0]

		for number, play := range []func(discordtest.Message, int, *discordtest.User){
			e.race(warmUp, warmUpSolution), e.race(killerGivens, killerSolution), e.key, e.coop, e.quiz,
		} {
			e.order("night start")
			e.kill(2 * time.Second) // among the calls, or as the puzzle is posted
			puzzle := e.await(e.thread, fmt.Sprintf("Round %d of 5", number+1))
			e.together(killsInRound, func(i int, player *discordtest.User) { play(puzzle, i, player) })
			e.order("night end", discordtest.Bool("round", true))
			if number < 4 {
				e.await(e.thread, fmt.Sprint("Totals after round ", number+1))
				e.kill(0)
			}
		}
		if recap := e.await(e.thread, "Final results"); len(recap.Attachments) != 1 {
			t.Error("there is no podium")
		}
		e.wantEachAnswerOnce()
		e.wantEachCallOnce(role)
		limited := slices.DeleteFunc(e.Refusals(), func(r discordtest.Refusal) bool {
			return strings.Contains(r.Request, "/interactions/") && r.Status != http.StatusTooManyRequests // sent while the bot was down
		})
		if len(limited) > 0 {
			t.Errorf("Discord refused: %v", limited)
		}
		t.Logf("%d players, %d of them on the web board, through %d kills; %d were added to the thread", players, (players+4)/5, e.kills, len(e.thread.Members()))
	})
}

func planEvening(t *testing.T, env []string) (e *evening, role discordtest.ID) {
	w := newWorld(t, discordtest.Config{
		ChannelLimit: discordtest.RateLimit{Requests: 5, Per: 5 * time.Second}, GlobalLimit: discordtest.RateLimit{Requests: 50, Per: time.Second},
	})
	ctx, cancel := context.WithTimeout(t.Context(), 6*patience)
	t.Cleanup(cancel)
	w.ctx, w.expectRefusals = ctx, true
	f := w.newFront()
	bot := f.leadTo(w.start(f.env(env...)...))
	e = &evening{night: &night{world: w, bot: bot}, front: f, hall: w.guild.AddChannel("hall"), random: rand.New(rand.NewPCG(3, 4))}
	e.hall.SetBotPermissions(discordtest.DefaultPermissions | discordtest.CreateEvents)
	w.guild.SetMember(w.user, discordtest.Member{Permissions: discordtest.ManageGuild})
	e.host, role = w.user.In(e.hall), w.guild.NewRole()

	text, long := discordtest.String, discordtest.Int("minutes", 30)
	picture := discordtest.File{Name: "cages.png", ContentType: "image/png", Data: readBytes(t, "bot/testdata/pictures/puzzle.png")}
	e.order("night create", text("mode", "race"), text("title", "Friday Night"), text("puzzle", warmUp), text("start", "in 2h"), long,
		discordtest.Int("teams", eveningTeams), discordtest.RoleOption("ping", role))
	e.order("night add", text("puzzle", readProjectFile(t, "bot/testdata/killer.txt")), long)
	e.order("night add", discordtest.FileOption("image", picture), text("answer", "4071"), long)
	e.order("night add", text("mode", "coop"), text("puzzle", nightPuzzle), long)
	e.order("night add", text("mode", "quiz"), long)
	return e, role
}

func readBytes(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(sharedtest.Root(), name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func (e *evening) order(command string, options ...discordtest.Option) {
	e.t.Helper()
	reply := e.answer(e.host.Slash(command, options...)).Content
	if !regexp.MustCompile(`is set|starts now|round is over`).MatchString(reply) {
		e.t.Fatalf("/%s: %s", command, reply)
	}
}

// kill restarts the bot at some moment within a time. The quick run takes only every fourth chance.
func (e *evening) kill(within time.Duration) {
	e.chances++
	if !sharedtest.Full() && e.chances%4 != 2 {
		return
	}
	time.Sleep(time.Duration(e.random.Int64N(int64(within) + 1)))
	e.front.cut() // Another test's bot may get the port that falls free.
	e.bot = e.front.leadTo(e.bot.restart())
	e.kills++
}

// together has all players act within a few seconds, while the bot is killed.
func (e *evening) together(kills int, act func(i int, player *discordtest.User)) {
	var acting sync.WaitGroup
	spread := time.Duration(len(e.players)) * 20 * time.Millisecond
	for i, player := range e.players {
		delay := time.Duration(e.random.Int64N(int64(spread)))
		acting.Go(func() {
			time.Sleep(delay)
			act(i, player)
		})
	}
	for range kills {
		e.kill(spread / 2)
	}
	acting.Wait()
}

// until sends something again and again, as a person would, until the reply matches.
func (e *evening) until(pattern string, send func() (*discordtest.Interaction, error)) (reply discordtest.Message) {
	wanted, last := regexp.MustCompile(pattern), ""
	for wait := 3 * time.Second; e.ctx.Err() == nil; time.Sleep(300 * time.Millisecond) {
		in, err := send()
		if err != nil {
			last = err.Error()
			continue
		}
		ctx, cancel := context.WithTimeout(e.ctx, wait)
		reply, _ = in.FinalAnswer(ctx)
		cancel()
		last, wait = reply.Content, min(2*wait, time.Minute) // On a busy machine, asking sooner only adds to the queue.
		if wanted.MatchString(reply.Content) {
			return reply
		}
	}
	e.t.Errorf("no reply had %q; the last was %q", pattern, last)
	return reply
}

func (e *evening) send(player *discordtest.User, answer, confirmation string) {
	e.until(confirmation, func() (*discordtest.Interaction, error) {
		return player.In(e.thread).Slash("answer", discordtest.String("grid", answer))
	})
}

// openMoves fills a puzzle's open cells.
func openMoves(givens, solution string) (moves []string) {
	side := int(math.Sqrt(float64(len(givens))))
	for i := range givens {
		if givens[i] == '.' {
			moves = append(moves, fmt.Sprintf("r%dc%d=%c", i/side+1, i%side+1, solution[i]))
		}
	}
	return moves
}

func onWeb(i int) bool { return i%5 == 0 }

// errsFirst says who sends a wrong answer before the right one.
func errsFirst(i int) bool { return i%5 == 1 }

func (e *evening) race(givens, solution string) func(discordtest.Message, int, *discordtest.User) {
	return func(puzzle discordtest.Message, i int, player *discordtest.User) {
		if onWeb(i) {
			var turns []string
			for moves := range slices.Chunk(openMoves(givens, solution), 8) {
				turns = append(turns, strings.Join(moves, " "))
			}
			e.playOnWeb(puzzle, player, turns)
			return
		}
		if errsFirst(i) {
			e.send(player, strings.Repeat("1", len(solution)), "not right")
		}
		e.send(player, solution, "Correct")
	}
}

func (e *evening) key(_ discordtest.Message, i int, player *discordtest.User) {
	if errsFirst(i) {
		e.send(player, "4017", "not right")
	}
	e.send(player, "40 71", "Correct")
}

// shareOf deals a team's open cells to its players.
func (e *evening) shareOf(i int) (share []string) {
	for n, move := range openMoves(nightPuzzle, nightSolution)[1:] { // With one cell left open, the host ends the round.
		if n%(len(e.players)/eveningTeams) == i/eveningTeams {
			share = append(share, move)
		}
	}
	return share
}

func (e *evening) coop(puzzle discordtest.Message, i int, player *discordtest.User) {
	if onWeb(i) {
		e.playOnWeb(puzzle, player, e.shareOf(i))
	} else {
		e.send(player, strings.Join(e.shareOf(i), " "), "placed|filled already")
	}
}

func (e *evening) quiz(puzzle discordtest.Message, i int, player *discordtest.User) {
	digit := strconv.Itoa(i%9 + 1)
	e.until(`\*\*`+digit, func() (*discordtest.Interaction, error) { return player.In(e.thread).Press(puzzle, digit) })
}

// playOnWeb does as the page does: it keeps each turn until that is confirmed, and connects again when it must.
func (e *evening) playOnWeb(puzzle discordtest.Message, player *discordtest.User, moves []string) {
	reply := e.until("link", func() (*discordtest.Interaction, error) { return player.In(e.thread).Press(puzzle, "Open board") })
	if len(reply.Controls()) == 0 {
		return
	}
	site, token, _ := strings.Cut(reply.Controls()[0].URL, "/#")
	var err error
	for ; len(moves) > 0 && e.ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
		moves, err = sendMoves(e.ctx, site, token, moves)
	}
	if len(moves) > 0 {
		e.t.Errorf("%s could not play on the web: %v", player.Username, err)
	}
}

func sendMoves(ctx context.Context, site, token string, moves []string) (unconfirmed []string, err error) {
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, "ws"+strings.TrimPrefix(site, "http")+"/socket", http.Header{"Origin": {site}})
	if err != nil {
		return moves, err
	}
	defer conn.Close()
	err = errors.Join(response.Body.Close(), conn.SetReadDeadline(time.Now().Add(time.Minute)),
		conn.WriteJSON(map[string]string{"verb": "hello", "token": token}), conn.WriteJSON(map[string]string{"verb": "sync", "id": "sync"}))
	for err == nil && len(moves) > 0 {
		id, _, _ := strings.Cut(moves[0], "=")
		err = conn.WriteJSON(map[string]string{"verb": "turn", "id": id, "moves": moves[0]})
		for update := (struct{ Done string }{}); err == nil && update.Done != id; {
			err = conn.ReadJSON(&update)
		}
		if err == nil {
			moves = moves[1:]
		}
	}
	return moves, err
}

func (e *evening) wantEachAnswerOnce() {
	rows, err := csv.NewReader(bytes.NewReader(e.export(e.hall).Attachments[0].Data)).ReadAll()
	e.check(err)
	counted := map[string]string{}
	for _, row := range rows[1:] {
		counted[row[0]+"/"+row[1]] += row[slices.Index(rows[0], "right")] + "+" + row[slices.Index(rows[0], "wrong")]
	}
	for i, player := range e.players {
		race := "1+0"
		if errsFirst(i) {
			race = "1+1"
		}
		for round, want := range []string{race, race, race, fmt.Sprint(len(e.shareOf(i)), "+0"), "1+0 0+1"} {
			if got := counted[fmt.Sprint(round+1, "/", player.ID)]; !slices.Contains(strings.Fields(want), got) {
				e.t.Errorf("in round %d, %s has %q right+wrong, want %s", round+1, player.Username, got, want)
			}
		}
	}
}

func (e *evening) wantEachCallOnce(role discordtest.ID) {
	want := []string{"&" + role.String()}
	for _, player := range e.players {
		want = append(want, player.Username)
	}
	var pinged []string
	posts := map[string]int{}
	for _, m := range slices.Concat(e.botMessages(e.hall), e.botMessages(e.thread)) {
		pinged = append(pinged, m.Pinged()...)
		if heading, _, _ := strings.Cut(m.Content, "\n"); !m.Ephemeral() && (strings.Contains(heading, "ound ") || strings.HasPrefix(heading, "##")) {
			posts[heading]++
		}
	}
	slices.Sort(want)
	slices.Sort(pinged)
	if diff := cmp.Diff(want, pinged); diff != "" {
		e.t.Errorf("the pings differ (-want +got):\n%s", diff)
	}
	for heading, n := range posts {
		if n > 1 && !strings.Contains(heading, "Standings") {
			e.t.Errorf("%q was posted %d times", heading, n)
		}
	}
}

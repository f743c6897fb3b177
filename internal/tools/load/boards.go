package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"example.com/sudokubot/internal/testing/discordtest"
)

const (
	openBoards   = 1000
	sharingBoard = 50
	boardPace    = 2 * time.Second
	boardsLength = time.Minute
)

// measureBoards has every open board make a move at a steady pace, and times the moves of those who
// share one co-op board on their way to the others. With "postgres" they are on two processes.
func measureBoards(onPostgres bool) func(context.Context, options) error {
	return func(ctx context.Context, o options) error {
		easy, err := readPuzzles(o.easy)
		if err != nil {
			return err
		}
		s, err := newStage(discordtest.Config{AckWindow: o.ackWindow}, 10)
		if err != nil {
			return err
		}
		defer s.close()
		env, processes := []string{"SUDOKUBOT_WEB_ADDR=127.0.0.1:0", "SUDOKUBOT_WEB_URL=http://127.0.0.1"}, 1
		if onPostgres {
			db, err := startPostgres(ctx, o.postgres)
			if err != nil {
				return err
			}
			defer db.close()
			env, processes = append(env, "SUDOKUBOT_DATABASE_URL="+db.url()), 2
		}
		sockets, err := s.startBoardServers(ctx, o.bot, processes, env)
		if err != nil {
			return err
		}
		run := &boardRun{sockets: sockets, moves: int(o.time(boardsLength) / boardPace), sent: map[string]time.Time{}}
		defer run.close()
		sharing := max(2, o.count(sharingBoard))
		if err := errors.Join(run.seatAlone(ctx, s, easy, sharing, o.count(openBoards)), run.seatTogether(ctx, s, easy[0], sharing)); err != nil {
			return err
		}
		return errors.Join(run.play(ctx), run.judge(o, s, sharing))
	}
}

func (s *stage) startBoardServers(ctx context.Context, binary string, count int, env []string) (sockets []string, err error) {
	for i := range count {
		start := s.start
		if i > 0 {
			start, env = s.launch, append(env, "SUDOKUBOT_DISCORD_GATEWAY=false", "SUDOKUBOT_INTERACTIONS_ADDR=127.0.0.1:0")
		}
		p, err := start(ctx, binary, env...)
		if err != nil {
			return nil, err
		}
		address, err := p.logged(ctx, `web board" address=(\S+)`)
		if err != nil {
			return nil, err
		}
		sockets = append(sockets, "ws://"+address+"/socket")
	}
	return sockets, nil
}

// boardRun is the open boards, and the times that their moves took.
type boardRun struct {
	sockets []string
	moves   int
	boards  []*openBoard
	reading sync.WaitGroup

	mu sync.Mutex
	// sent is when each move was due: by its id, by the digit that it places, and by its selection.
	sent                       map[string]time.Time
	confirmed, digits, pointed []time.Duration
}

// openBoard stands in for a page.
type openBoard struct {
	conn *websocket.Conn
	name string
	// move returns the board's nth move, its cell, and whether the others get to see its digit.
	move     func(n int) (moves string, cell int, shows bool)
	together bool
}

type pageRequest struct {
	Verb  string `json:"verb"`
	ID    string `json:"id,omitempty"`
	Token string `json:"token,omitempty"`
	Moves string `json:"moves,omitempty"`
	Cells []int  `json:"cells,omitempty"`
}

type pageUpdate struct {
	Done, Refused string
	Shared        []int
	Pointers      []struct {
		Name  string
		Cells []int
	}
}

func (p puzzle) blanks() (cells []int) {
	for cell := range len(p.givens) {
		if p.givens[cell] == '.' || p.givens[cell] == '0' {
			cells = append(cells, cell)
		}
	}
	return cells
}

func moveOn(cell int, change string) string {
	return fmt.Sprintf("r%dc%d%s", cell/9+1, cell%9+1, change)
}

func (r *boardRun) seatAlone(ctx context.Context, s *stage, puzzles []puzzle, from, to int) error {
	for i := from; i < to; i++ {
		p, actor := puzzles[i%len(puzzles)], s.actor(i)
		in, err := actor.Slash("play", discordtest.String("puzzle", p.givens))
		message, err := answerOf(ctx, in, err)
		if err != nil {
			return err
		}
		open := p.blanks()[1:] // So the game never ends.
		err = r.seat(ctx, actor, message, &openBoard{name: s.users[i].Username, move: func(n int) (string, int, bool) {
			cell := open[n%len(open)]
			return moveOn(cell, "="+p.solution[cell:cell+1]), cell, false
		}})
		if err != nil {
			return err
		}
	}
	return nil
}

// seatTogether starts a co-op round. A grid has far fewer cells than the run has moves, so the right
// digits are spread over the run. Of the other moves, one in four is a wrong digit, and the rest are notes.
func (r *boardRun) seatTogether(ctx context.Context, s *stage, p puzzle, players int) error {
	channel, open := s.channels[0], p.blanks()[1:]
	s.guilds[0].SetMember(s.users[0], discordtest.Member{Permissions: discordtest.ManageEvents})
	in, err := s.users[0].In(channel).Slash("night create", discordtest.String("mode", "coop"), discordtest.String("puzzle", p.givens))
	if _, err := answerOf(ctx, in, err); err != nil {
		return err
	}
	if _, err := channel.WaitMessage(ctx, func(m discordtest.Message) bool { return strings.Contains(m.Content, "It is running in") }); err != nil {
		return err
	}
	thread := channel.Threads()[0]
	round, err := thread.WaitMessage(ctx, func(m discordtest.Message) bool { return strings.Contains(m.Content, "Round 1 of") })
	every := players*r.moves/len(open) + 1
	for i := 0; i < players && err == nil; i++ {
		err = r.seat(ctx, s.users[i].In(thread), round, &openBoard{name: s.users[i].Username, together: true, move: func(n int) (string, int, bool) {
			turn := n*players + i
			cell := open[min(turn/every+1, len(open)-1)]
			switch {
			case turn%every == 0:
				cell = open[turn/every]
				return moveOn(cell, "="+p.solution[cell:cell+1]), cell, true
			case turn%4 == 0:
				return moveOn(cell, "="+strconv.Itoa(int(p.solution[cell]-'0')%9+1)), cell, false
			}
			return moveOn(cell, "^+"+strconv.Itoa(n%9+1)), cell, false
		}})
	}
	return err
}

func (r *boardRun) seat(ctx context.Context, actor discordtest.Actor, message discordtest.Message, b *openBoard) error {
	in, err := actor.Press(message, "Open board")
	answer, err := answerOf(ctx, in, err)
	if err != nil || len(answer.Components) == 0 {
		return errors.Join(err, fmt.Errorf("no link in %q", answer.Content))
	}
	_, token, _ := strings.Cut(answer.Components[0].Components[0].URL, "#")
	conn, upgrade, err := websocket.DefaultDialer.DialContext(ctx, r.sockets[len(r.boards)%len(r.sockets)], nil)
	if err != nil {
		return err
	}
	b.conn, r.boards = conn, append(r.boards, b)
	var welcome pageUpdate
	err = errors.Join(upgrade.Body.Close(), conn.WriteJSON(pageRequest{Verb: "hello", Token: token}), conn.WriteJSON(pageRequest{Verb: "sync"}), conn.ReadJSON(&welcome))
	if err != nil || welcome.Refused != "" {
		return errors.Join(err, fmt.Errorf("no welcome: %q", welcome.Refused))
	}
	r.reading.Go(func() { r.read(b) })
	return nil
}

func (r *boardRun) read(b *openBoard) {
	var known [81]bool
	for {
		var u pageUpdate
		_, data, err := b.conn.ReadMessage()
		now := time.Now()
		if err != nil || json.Unmarshal(data, &u) != nil {
			return
		}
		r.mu.Lock()
		note := func(times *[]time.Duration, key string) {
			if due, ours := r.sent[key]; ours {
				*times = append(*times, now.Sub(due))
			}
		}
		note(&r.confirmed, "id "+u.Done)
		for cell, digit := range u.Shared {
			if digit != 0 && !known[cell] {
				known[cell] = true
				note(&r.digits, fmt.Sprint("digit ", cell))
			}
		}
		for _, p := range u.Pointers {
			note(&r.pointed, fmt.Sprint(p.Name, p.Cells))
		}
		r.mu.Unlock()
	}
}

// play spreads the boards' moves evenly over time. A move is timed from when it is sent.
func (r *boardRun) play(ctx context.Context) error {
	var playing sync.WaitGroup
	failures, began := make([]error, len(r.boards)), time.Now()
	for i, b := range r.boards {
		// Those who share a board were seated last, and must not all move at once.
		offset := boardPace * time.Duration(i*617%len(r.boards)) / time.Duration(len(r.boards))
		playing.Go(func() {
			for n := 0; n < r.moves && failures[i] == nil; n++ {
				failures[i] = errors.Join(pause(ctx, time.Until(began.Add(offset+time.Duration(n)*boardPace))), r.send(b, n))
			}
		})
	}
	playing.Wait()
	err := cmp.Or(failures...)
	// A late answer is slow, not lost.
	for waited := time.Duration(0); err == nil && waited < boardsLength && r.unconfirmed() > 0; waited += boardPace {
		err = pause(ctx, boardPace)
	}
	return errors.Join(err, pause(ctx, boardPace))
}

func (r *boardRun) unconfirmed() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.boards)*r.moves - len(r.confirmed)
}

func (r *boardRun) send(b *openBoard, n int) error {
	moves, cell, shows := b.move(n)
	id, now := fmt.Sprint(b.name, "-", n), time.Now()
	r.mu.Lock()
	r.sent["id "+id] = now
	if b.together {
		r.sent[fmt.Sprint(b.name, []int{cell})] = now
	}
	if shows {
		r.sent[fmt.Sprint("digit ", cell)] = now
	}
	r.mu.Unlock()
	if b.together {
		if err := b.conn.WriteJSON(pageRequest{Verb: "point", Cells: []int{cell}}); err != nil {
			return err
		}
	}
	return b.conn.WriteJSON(pageRequest{Verb: "turn", ID: id, Moves: moves})
}

func (r *boardRun) close() {
	for _, b := range r.boards {
		_ = b.conn.Close() // It may be closed already.
	}
	r.reading.Wait()
}

func (r *boardRun) judge(o options, s *stage, sharing int) error {
	r.close()
	var peak float64
	var cpu time.Duration
	for _, p := range s.processes {
		resident, err := p.peak()
		if err != nil {
			return err
		}
		peak, cpu = max(peak, resident), cpu+p.kill()
	}
	placed := 0
	for key := range r.sent {
		if strings.HasPrefix(key, "digit ") {
			placed++
		}
	}
	fmt.Fprintf(o.out, "%d boards, %d of them on one co-op board. Processes: %d. Peak memory %.0f MB; CPU %.1f s.\n\n",
		len(r.boards), sharing, len(s.processes), peak/1e6, cpu.Seconds())
	fmt.Fprintln(o.out, "| From a move until | Count | Median | 99th percentile |\n|---|---|---|---|")
	row := func(what string, times []time.Duration) {
		fmt.Fprintf(o.out, "| %s | %d | %s | %s |\n", what, len(times), percentile(times, 50), percentile(times, 99))
	}
	row("it is confirmed", r.confirmed)
	row("a co-op board shows its digit", r.digits)
	row("a co-op board shows its selection", r.pointed)
	return errors.Join(
		target(r.unconfirmed() == 0, "every move is confirmed"),
		target(placed > 0 && len(r.digits) == placed*sharing && len(r.pointed) > 0, "every digit reaches every board"),
		target(max(quantile(r.digits, 99), quantile(r.pointed, 99)) < 100*time.Millisecond, "a move reaches the others in 100 ms"),
		target(peak < 300e6, "under 300 MB"),
	)
}

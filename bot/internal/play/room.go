package play

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

const (
	// progressGap is the least time between two tellings of a race's progress. Everyone hears of
	// everyone, so their number would otherwise grow with the square of the players.
	progressGap = 500 * time.Millisecond
	// roomRest is how long a room trusts what it has read, when its tables ask it to look afresh.
	roomRest = 5 * time.Second
)

type roomID struct {
	night store.NightID
	round int
}

// rooms are the rounds that have a table open in this process.
type rooms struct {
	mu   sync.Mutex
	open map[roomID]*room
}

// room reads a round once for all its tables.
type room struct {
	roomID
	db    *store.Store
	stop  func()
	stale atomic.Bool

	// reading is held while the database is asked.
	reading sync.Mutex
	latest  *roundState

	mu     sync.Mutex
	tables map[*roundTable]bool
	// signs holds the last of each player. Their numbers count up to signed.
	signs  map[string]sign
	signed int
	// filled is each racer's progress, and order has the racers by it. It is nil when out of date.
	filled  map[string]int
	order   []string
	telling bool
}

// sign is what a player tells the room, besides what is stored as acts: a selection, or progress.
type sign struct {
	Round  int           `json:"round"`
	Key    string        `json:"key"`
	Cells  variant.Cells `json:"cells,omitzero"`
	Filled *int          `json:"filled,omitempty"`
	number int
}

func (all *rooms) enter(db *store.Store, id roomID, t *roundTable) *room {
	all.mu.Lock()
	defer all.mu.Unlock()
	r := all.open[id]
	if r == nil {
		r = &room{roomID: id, db: db, tables: map[*roundTable]bool{}, signs: map[string]sign{}, filled: map[string]int{}}
		r.stop = db.Follow(store.NightTopic(id.night), r.hear)
		if all.open == nil {
			all.open = map[roomID]*room{}
		}
		all.open[id] = r
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.tables[t] = true
	return r
}

func (all *rooms) leave(r *room, t *roundTable) {
	all.mu.Lock()
	defer all.mu.Unlock()
	r.mu.Lock()
	delete(r.tables, t)
	empty := len(r.tables) == 0
	r.mu.Unlock()
	if empty {
		r.stop()
		delete(all.open, r.roomID)
	}
}

func (r *room) tell(s sign) {
	s.Round = r.round
	note, _ := json.Marshal(s) // It holds nothing that can fail.
	r.db.Publish(store.NightTopic(r.night), string(note))
}

func (r *room) hear(note string) {
	var s sign
	if note != "" && (json.Unmarshal([]byte(note), &s) != nil || s.Round != r.round) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case note == "":
		r.stale.Store(true)
	case s.Filled != nil:
		r.noteProgress(s.Key, *s.Filled)
		return
	default:
		r.signed++
		s.number = r.signed
		r.signs[s.Key] = s
	}
	r.wake()
}

func (r *room) wake() {
	for t := range r.tables {
		t.changed()
	}
}

func (r *room) noteProgress(key string, filled int) {
	r.filled[key] = filled
	for t := range r.tables {
		if t.key == key { // The same player may have the board open twice.
			t.moved.Store(true)
			t.changed()
		}
	}
	if r.telling {
		return
	}
	r.telling = true
	time.AfterFunc(progressGap, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.telling, r.order = false, nil
		r.wake()
	})
}

// signsSince returns the selections with a higher number than seen, and the highest number.
func (r *room) signsSince(seen int) (signs []sign, latest int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if seen < r.signed {
		for _, s := range r.signs {
			if s.number > seen {
				signs = append(signs, s)
			}
		}
	}
	return signs, r.signed
}

// racers returns the keys of those who have filled cells, the furthest first.
func (r *room) racers() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.order == nil {
		for key := range r.filled {
			r.order = append(r.order, key)
		}
		slices.SortFunc(r.order, func(a, b string) int { return cmp.Or(r.filled[b]-r.filled[a], cmp.Compare(a, b)) })
	}
	return r.order
}

func (r *room) progress(key string) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.filled[key]
}

// keyOf stands for a player on the pages of a round.
func (id roomID) keyOf(p game.Player) string {
	sum := sha256.Sum256([]byte(id.night.ID + "/" + string(p)))
	return base64.RawURLEncoding.EncodeToString(sum[:6])
}

// roundState is a round as it was read. It is never changed.
type roundState struct {
	game.Round
	read   time.Time
	night  store.Night
	boards map[game.Team]sharedBoard
	// players, standings and a quiz's picks go by key. members has the keys of all who take part, and
	// ranking those of the standings, the best first.
	players          map[string]store.NightPlayer
	standings        map[string]game.Standing
	picks            map[string]variant.Digit
	members, ranking []string
	// hints are the acts that have bought a racer's digits, by key.
	hints map[string][]game.Act
	// totals and teamTotals are those of the night, once the round has closed.
	totals     []game.Standing
	teamTotals []game.TeamStanding
}

// sharedBoard is the board of a team, or of everyone.
type sharedBoard struct {
	variant.Position
	// filledBy has the key of the player who placed each digit, and last is when the last one was.
	filledBy   map[variant.Cell]string
	last       time.Time
	full       bool
	place      int
	hintPayers []game.Player
}

// state returns the round, which it reads again if it has changed.
func (r *room) state(ctx context.Context, afresh bool) (*roundState, error) {
	r.reading.Lock()
	defer r.reading.Unlock()
	afresh = r.latest == nil || (afresh && time.Since(r.latest.read) > roomRest)
	if !r.stale.Swap(false) && !afresh {
		return r.latest, nil
	}
	state, err := r.read(ctx)
	if err == nil && afresh && state.OnBoard() && !state.Mode.Shared {
		err = r.readProgress(ctx)
	}
	if err != nil {
		r.stale.Store(true)
		return nil, goneIfMissing(err)
	}
	if !afresh {
		state.read = r.latest.read
	}
	r.latest = state
	return state, nil
}

func (r *room) read(ctx context.Context) (*roundState, error) {
	n, err := r.db.Night(ctx, r.night)
	if err != nil {
		return nil, err
	}
	round, err := playedRound(&n, r.round)
	if err != nil {
		return nil, err
	}
	s := &roundState{
		Round: round, read: time.Now(), night: n, boards: map[game.Team]sharedBoard{},
		players: map[string]store.NightPlayer{}, standings: map[string]game.Standing{}, picks: map[string]variant.Digit{},
		hints: map[string][]game.Act{},
	}
	players, err := r.db.NightPlayers(ctx, r.night)
	for _, p := range players {
		key := r.keyOf(p.ID)
		if s.players[key] = p; !p.Disqualified {
			s.members = append(s.members, key)
		}
	}
	if err != nil || !round.Revealed() {
		return s, err
	}
	return s, r.readActs(ctx, s)
}

func (r *room) readActs(ctx context.Context, s *roundState) error {
	acts, err := r.db.RoundActs(ctx, r.night, r.round)
	if err != nil {
		return err
	}
	judge, err := r.db.Judge(ctx, &s.night)
	if err != nil {
		return err
	}
	for _, standing := range judge.Round(s.Round, acts) {
		key := r.keyOf(standing.Player)
		s.standings[key], s.ranking = standing, append(s.ranking, key)
	}
	switch {
	case s.Mode.Shared:
		r.fillBoards(s, acts, judge.Boards(s.Round, acts))
	case s.Mode.Sealed:
		for _, a := range acts {
			s.picks[r.keyOf(a.Player)] = a.Move.Digit
		}
	default:
		for _, a := range acts {
			if a.Outcome == game.Hinted {
				key := r.keyOf(a.Player)
				s.hints[key] = append(s.hints[key], a)
			}
		}
	}
	if s.State == game.Closed {
		acts, err = r.db.NightActs(ctx, r.night)
		s.totals = judge.Night(s.night.Rounds[:s.Number], acts)
		s.teamTotals = game.TeamStandings(s.totals)
		s.addIdle()
	}
	return err
}

func (r *room) fillBoards(s *roundState, acts []game.Act, places []game.TeamBoard) {
	for _, team := range append(game.Teams(s.night.Teams), game.NoTeam) {
		own := team.Acts(acts)
		b := sharedBoard{Position: s.Shared(own), filledBy: map[variant.Cell]string{}, last: s.StartsAt}
		b.full, b.hintPayers = b.ToFill().Empty(), game.HintPayers(own)
		for _, a := range own {
			if a.Outcome == game.Right {
				b.filledBy[a.Move.Cell], b.last = r.keyOf(a.Player), game.Later(b.last, a.At)
			}
		}
		if i := slices.IndexFunc(places, func(p game.TeamBoard) bool { return p.Team == team }); i >= 0 {
			b.place = places[i].Place
		}
		s.boards[team] = b
	}
}

func (r *room) readProgress(ctx context.Context) error {
	all, err := r.db.RoundProgress(ctx, r.night, r.round)
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range all {
		if p.Filled > 0 {
			r.filled[r.keyOf(p.Player)] = p.Filled
		}
	}
	r.order = nil
	return err
}

// playedRound returns a round if it is out, and otherwise one that is not Revealed.
func playedRound(n *store.Night, number int) (game.Round, error) {
	if n.State == store.NightCancelled {
		return game.Round{}, game.Refusal(locale.NightCalledOff)
	}
	for _, r := range n.Played() {
		if r.Number == number {
			return r, nil
		}
	}
	return game.Round{State: game.Undealt}, nil
}

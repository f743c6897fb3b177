package play

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// playersShown is how many players a page lists, besides its own.
const playersShown = 8

// roundTable is a race, in which the player fills a sheet of their own, or a co-op round, in which
// the digits are everyone's and the sheet holds the player's marks.
type roundTable struct {
	seat
	room  *room
	key   string
	sheet store.Sheet
	board game.Board
	// moved is set when the sheet may have turns that board lacks.
	moved atomic.Bool
	// seen is the number of the last selection that was looked at.
	seen     int
	pointing bool
}

func openRound(ctx context.Context, at seat) (Table, error) {
	id := roomID{store.NightID{Server: at.pass.Server, ID: at.pass.Board.ID}, at.pass.Board.Round}
	t := &roundTable{seat: at, key: id.keyOf(game.Player(at.pass.User)), sheet: store.Sheet{Night: id.night, Round: id.round, User: at.pass.User}}
	t.moved.Store(true)
	t.room = at.service.rooms.enter(at.service.Store, id, t)
	r, err := t.room.state(ctx, false)
	if err != nil {
		t.Close()
		return nil, err
	}
	format, cost := Against, t.say.RaceHintCost(game.HintPenalty)
	if r.Mode.Shared {
		format, cost = Together, t.say.Text(locale.SharedHintCost)
	}
	heading := t.say.Text(locale.ModeName(string(r.Mode.Name))) + " · " + t.say.RoundHeading(r.Number, len(r.night.Rounds))
	t.board.Puzzle, t.setting = r.Puzzle, settingOf(t.say, r.Puzzle, format, heading)
	if !r.Hard.Empty() {
		t.setting.HintCost = cost
	}
	return t, nil
}

func (t *roundTable) Close() {
	if t.pointing {
		t.Point(variant.Cells{})
	}
	t.service.rooms.leave(t.room, t)
}

func (t *roundTable) Point(cells variant.Cells) {
	if t.setting.Format == Together {
		t.pointing = !cells.Empty()
		t.room.tell(sign{Key: t.key, Cells: cells})
	}
}

// current returns the round, with the player's sheet brought up to date.
func (t *roundTable) current(ctx context.Context, afresh bool) (*roundState, error) {
	if t.moved.Swap(false) || afresh {
		turns, err := t.service.Store.SheetTurns(ctx, t.sheet, len(t.board.Log))
		if err != nil {
			return nil, err
		}
		t.board.Log = append(t.board.Log, turns...)
	}
	r, err := t.room.state(ctx, afresh)
	if err == nil && r.EndedUnseen(t.service.Now()) { // A page may be back before the round's own job is.
		if _, err = t.service.KeepTime(ctx, t.sheet.Night); err == nil {
			r, err = t.room.state(ctx, false)
		}
	}
	if err == nil && r.players[t.key].Disqualified {
		err = game.Refusal(locale.YouAreDisqualified)
	}
	return r, err
}

func (t *roundTable) Look(ctx context.Context, afresh bool) (View, error) {
	r, err := t.current(ctx, afresh)
	if err != nil {
		return View{}, err
	}
	own, team := r.standings[t.key], r.players[t.key].Team
	v := View{Log: t.board.Log, Shared: r.boards[team], Hints: own.Hints, Started: r.StartsAt, Ends: r.EndsAt, Players: t.players(r)}
	switch {
	case r.Mode.Shared && t.shared(r).ToFill().Empty():
		v.Stopped, v.Solved, v.Result = lastDigitAt(r, team), true, t.say.SolvedTogether(own.Right)
	case !r.Mode.Shared && own.Right > 0:
		v.Stopped, v.Solved, v.Result = own.At, true, t.say.RaceFinished(own.Took, finalPlace(r, own))
		if r.Accepts(r.AnswerOf(t.board.Position().Digits())) {
			v.Mosaic = t.board.Mosaic()
		}
	case !r.Takes(t.service.Now()):
		v.Stopped, v.Result = r.EndsAt, t.say.Text(locale.RoundOver)
	}
	var signs []sign
	signs, t.seen = t.room.signsSince(t.seen)
	for _, s := range signs {
		if p, known := r.players[s.Key]; known && s.Key != t.key && p.Team == team {
			v.Pointers = append(v.Pointers, Pointer{Key: s.Key, Name: p.Name, Cells: s.Cells})
		}
	}
	return v, nil
}

// finalPlace is 0 while the round runs, since penalties let someone who finishes later be quicker.
func finalPlace(r *roundState, own game.Standing) int {
	if r.State != game.Closed {
		return 0
	}
	return own.Rank
}

func lastDigitAt(r *roundState, team game.Team) time.Time {
	last := r.StartsAt
	for key, s := range r.standings {
		if r.players[key].Team == team {
			last = game.Later(last, s.At)
		}
	}
	return last
}

func (t *roundTable) shared(r *roundState) variant.Position {
	return variant.Position{Puzzle: r.Puzzle, Entries: r.boards[r.players[t.key].Team]}
}

// players lists who is ahead: on a shared board its team by digits, and in a race first those who
// have finished.
func (t *roundTable) players(r *roundState) (list []Player) {
	add := func(key string) {
		p, known := r.players[key]
		if !known || p.Disqualified || slices.ContainsFunc(list, func(listed Player) bool { return listed.Key == key }) {
			return
		}
		entry, standing := Player{Key: key, Name: p.Name, Me: key == t.key}, r.standings[key]
		switch {
		case r.Mode.Shared:
			entry.Progress = standing.Right
		case standing.Right > 0:
			entry.Progress, entry.Time = r.Puzzle.Start().ToFill().Len(), max(time.Second, standing.Took)
		default:
			entry.Progress = t.room.progress(key)
		}
		list = append(list, entry)
	}
	for _, key := range r.ranking {
		if len(list) < playersShown && r.standings[key].Right > 0 && (!r.Mode.Shared || r.players[key].Team == r.players[t.key].Team) {
			add(key)
		}
	}
	if !r.Mode.Shared {
		for _, key := range t.room.racers() {
			if len(list) < playersShown {
				add(key)
			}
		}
	}
	add(t.key)
	return list
}

func (t *roundTable) Take(ctx context.Context, request string, turn game.Turn) (string, error) {
	r, err := t.current(ctx, false)
	if err != nil {
		return "", err
	}
	by := t.actor(request)
	switch _, joined := r.players[t.key]; {
	case !joined: // They have deleted their data.
		return "", game.Refusal(locale.GameGone)
	case !turn.Fits(r.Puzzle.Size):
		return "", errNotOffered
	case !r.Takes(by.At) && r.Mode.Shared: // A racer's own grid is kept, though it no longer counts.
		return "", game.Refusal(locale.RoundMissed)
	case r.Mode.Shared && slices.ContainsFunc(turn, func(m game.Move) bool { return m.Action == game.Enter }):
		return t.place(ctx, request, r, turn)
	case isFull(t.board):
		return "", game.Refusal(locale.LogFull)
	}
	return t.write(ctx, by, r, turn)
}

// place puts digits on the shared board, and speaks only of those that do not stand.
func (t *roundTable) place(ctx context.Context, request string, r *roundState, turn game.Turn) (string, error) {
	// Other digits under the same id are no repeat, or the silence would tell for free which are right.
	by := t.actor(request + "/" + string(gameID(turn.String())))
	words, err := t.service.AnswerRound(ctx, by, t.say, t.sheet.Night, r.Number, turn.String())
	if !slices.ContainsFunc(turn, func(m game.Move) bool { return m != game.Place(m.Cell, r.Solution[m.Cell]) }) {
		words = ""
	}
	return words, err
}

// write adds a turn to the player's sheet. A race's grid is handed in first, so that a turn which is
// sent again after a crash still does that.
func (t *roundTable) write(ctx context.Context, by store.Actor, r *roundState, turn game.Turn) (words string, err error) {
	after := t.board.With(turn)
	p := after.Position()
	changed := p.Entries != t.board.Position().Entries
	if !r.Mode.Shared && changed && p.ToFill().Empty() && p.Clashes().Empty() {
		words, err = t.service.AnswerRound(ctx, by, t.say, t.sheet.Night, r.Number, r.AnswerOf(p.Digits()))
		switch {
		case errors.Is(err, game.Refusal(locale.RoundMissed)):
			words = t.say.Text(locale.RoundMissed)
		case err != nil:
			return "", err
		case r.Accepts(r.AnswerOf(p.Digits())):
			words = "" // The result says it.
		}
	}
	filled := p.Entries.Filled().Len()
	added, err := t.service.Store.AddSheetTurn(ctx, t.sheet, len(t.board.Log), by.Request, turn, filled)
	if err != nil {
		return "", err
	}
	if added {
		t.board = after
		t.room.tell(sign{Key: t.key, Filled: &filled})
		return words, nil
	}
	// The request is a repeat, unless the player's other page has taken this place in the log.
	known := len(t.board.Log)
	t.moved.Store(true)
	if _, err := t.current(ctx, false); err != nil || len(t.board.Log) == known {
		return words, err
	}
	return t.write(ctx, by, r, turn)
}

func (t *roundTable) Hint(ctx context.Context, request string) (coach.Help, error) {
	r, err := t.current(ctx, false)
	if err != nil {
		return coach.Help{}, err
	}
	by := t.actor(request)
	if !r.Mode.Shared {
		return t.raceHint(ctx, by, r.Round)
	}
	by = t.payer(t.shared(r).ToFill().Len())
	help, _, err := t.service.SharedHint(ctx, by, t.say, t.sheet.Night, r.Round, t.shared(r))
	return help, err
}

// raceHint shows the digits that the player has paid for, and offers one that is not on their sheet.
func (t *roundTable) raceHint(ctx context.Context, by store.Actor, r game.Round) (coach.Help, error) {
	p := t.board.Position()
	sheet := game.Sheet{Entries: p.Entries, InView: true}
	words, err := t.service.HintRound(ctx, by, t.say, t.sheet.Night, r, sheet)
	if err != nil {
		return coach.Help{}, err
	}
	acts, err := t.service.Store.PlayerActs(ctx, t.sheet.Night, r.Number, by.User.ID)
	if err != nil {
		return coach.Help{}, err
	}
	var hint coach.Help
	var given variant.Cells
	for _, paid := range r.PaidHints(acts) {
		if sheet.Lacks(paid) || hint.Digit.Digit == 0 {
			hint.Digit = paid
		}
		p.Entries[paid.Cell], given = paid.Digit, given.With(paid.Cell)
	}
	hint.Stages = []coach.Stage{{Words: words, Scene: coach.Marked(p, scene.Focus, given)}}
	return hint, nil
}

// joinRound makes sure that a round has a board, and joins the player to its night while that is on.
func (s *Service) joinRound(ctx context.Context, by store.Actor, board store.BoardID) error {
	id := store.NightID{Server: by.Server, ID: board.ID}
	n, err := s.Store.Night(ctx, id)
	if err != nil {
		return err
	}
	if _, err := boardRound(&n, board.Round); err != nil || n.State != store.NightOn {
		return err
	}
	_, err = s.Join(ctx, by, id, game.NoTeam)
	return err
}

// liveRound returns the board of the round that is running in a pass's channel.
func (s *Service) liveRound(ctx context.Context, pass store.Pass) (store.BoardID, error) {
	n, err := s.Store.NightIn(ctx, pass.Server, pass.Channel, s.Now())
	if err != nil {
		return store.BoardID{}, err
	}
	if r := n.Current(); n.State == store.NightOn && r.Takes(s.Now()) && r.OnBoard() {
		return store.RoundBoard(n.ID, r.Number), nil
	}
	return store.BoardID{}, store.ErrNotFound
}

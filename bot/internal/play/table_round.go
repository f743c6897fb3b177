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
// the digits are everyone's and the sheet holds the player's marks. A quiz takes one turn, and the lobby none.
type roundTable struct {
	seat
	room  *room
	key   string
	sheet store.Sheet
	board game.Board
	// moved is set when the sheet may have turns that board lacks.
	moved atomic.Bool
	// round is the one that the setting was made for, and covered the fog that it shows.
	round   game.RoundID
	covered variant.Cells
	// left is set if the setting was made for a player who had left the night.
	left bool
	// signed is the number of the last selection that was looked at.
	signed   int
	pointing bool
}

func openRound(ctx context.Context, at seat) (Table, error) {
	id := roomID{store.NightID{Server: at.pass.Server, ID: at.pass.Board.ID}, at.pass.Board.Round}
	t := &roundTable{seat: at, key: id.keyOf(game.Player(at.pass.User)), sheet: store.Sheet{Night: id.night, Round: id.round, User: at.pass.User}}
	t.moved.Store(true)
	t.room = at.service.rooms.enter(at.service.Store, id, t)
	r, err := t.current(ctx, false)
	if err != nil {
		t.Close()
		return nil, err
	}
	t.round, t.board.Puzzle, t.left = r.ID, r.Puzzle, r.goesOnWithout(t.key)
	t.setting = t.roundSetting(r)
	if r.OnPage() {
		t.covered = t.seen(r).Covered()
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
	v := View{Started: r.StartsAt, Ends: r.EndsAt}
	switch {
	case t.setting.Format == Lobby || r.ID != t.round:
		t.lobby(r, &v)
	case t.setting.Format == Quiz:
		t.quiz(r, &v)
	default:
		t.addBoard(r, &v)
		t.addPointers(r, &v)
	}
	t.addNight(r, &v)
	return v, nil
}

func (t *roundTable) addBoard(r *roundState, v *View) {
	own, team := r.standings[t.key], r.players[t.key].Team
	shared := r.boards[team]
	v.Log, v.Covered, v.Shared = t.board.Log, t.board.Covered(), shared.Entries
	v.Hints, v.HintPaid, v.Players = own.Hints, t.hintPaid(r), t.players(r)
	if r.Mode.Shared {
		v.Teams, v.Covered = t.teams(r), shared.Covered()
	}
	if v.Covered != t.covered {
		t.covered, t.setting.Scene = v.Covered, t.seen(r).Start().Scene()
	}
	switch {
	case shared.full:
		v.Stopped, v.Solved, v.Result = shared.last, true, t.sharedResult(r, team)
	case !r.Mode.Shared && own.Right > 0:
		v.Stopped, v.Solved, v.Result = own.At, true, t.say.RaceFinished(own.Took, finalPlace(r, own))
		added := time.Duration(own.Hints)*game.HintPenalty + time.Duration(own.Wrong)*game.WrongPenalty
		v.Note = t.say.TimeAdded(own.Took-added, added, own.Hints, own.Wrong)
		if r.Accepts(r.AnswerOf(t.board.Position().Digits())) {
			v.Mosaic = t.board.Mosaic()
		}
	case !r.Takes(t.service.Now()):
		v.Stopped, v.Result = r.EndsAt, t.say.Text(locale.RoundOver)
	}
}

func (t *roundTable) addPointers(r *roundState, v *View) {
	var signs []sign
	signs, t.signed = t.room.signsSince(t.signed)
	for _, s := range signs {
		if p, known := r.players[s.Key]; known && s.Key != t.key && p.Team == r.players[t.key].Team {
			v.Pointers = append(v.Pointers, Pointer{Key: s.Key, Name: p.Name, Cells: s.Cells})
		}
	}
}

// finalPlace is 0 while the round runs, since penalties let someone who finishes later be quicker.
func finalPlace(r *roundState, own game.Standing) int {
	if r.State != game.Closed {
		return 0
	}
	return own.Rank
}

func (t *roundTable) shared(r *roundState) variant.Position {
	return r.boards[r.players[t.key].Team].Position
}

// seen returns the round's puzzle as far as the player, or their team, has uncovered it.
func (t *roundTable) seen(r *roundState) *variant.Puzzle {
	if r.Mode.Shared {
		return t.shared(r).Puzzle
	}
	return t.board.Seen()
}

// takesTurns reports whether the table has a board to fill, and the round is still that one.
func (t *roundTable) takesTurns(r *roundState) bool { return r.ID == t.round && r.OnBoard() }

func (t *roundTable) Take(ctx context.Context, request string, turn game.Turn) (string, error) {
	r, err := t.current(ctx, false)
	if err != nil {
		return "", err
	}
	by := t.actor(request)
	placesDigit := func(m game.Move) bool { // A 0 is as good as an empty cell, so it stays on the player's sheet.
		return m.Action == game.Enter && m.Digit() <= r.Puzzle.Highest
	}
	switch _, joined := r.players[t.key]; {
	case !joined: // They have left, or deleted their data.
		return "", game.Refusal(locale.GameGone)
	case t.setting.Format == Quiz && r.ID == t.round:
		return "", t.answerQuiz(ctx, by, r, turn)
	case !t.takesTurns(r) || !t.board.Takes(turn):
		return "", errNotOffered
	case !r.Takes(by.At) && r.Mode.Shared: // A racer's own grid is kept, though it no longer counts.
		return "", game.Refusal(locale.RoundMissed)
	case r.Mode.Shared && slices.ContainsFunc(turn, placesDigit):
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
	if err != nil {
		return "", err
	}
	if r, err = t.current(ctx, false); err != nil {
		return "", err
	}
	if quicker, found := t.quicker(r, turn[0]); found && len(turn) == 1 {
		return quicker, nil
	}
	digits := t.shared(r).Digits()
	if !slices.ContainsFunc(turn, func(m game.Move) bool { return m != game.Place(m.Cell, digits[m.Cell]) }) {
		words = ""
	}
	return words, nil
}

// chargeGuesses counts each digit that the fog shows to be wrong as a wrong answer. Trying all digits
// would otherwise win a race.
// It names each cell, as a turn that has waited for a connection may be long past.
func (t *roundTable) chargeGuesses(ctx context.Context, by store.Actor, turn game.Turn) (words string, err error) {
	for _, m := range t.board.WrongGuesses(turn) {
		if _, err = t.service.AnswerRound(ctx, by, t.say, t.sheet.Night, t.sheet.Round, m.String()); err != nil {
			return "", err
		}
		words = joinLines(words, t.say.WrongGuess(m.Cell, game.WrongPenalty))
	}
	return words, nil
}

// write adds a turn to the player's sheet. A race's grid is handed in first, so that a turn which is
// sent again after a crash still does that.
func (t *roundTable) write(ctx context.Context, by store.Actor, r *roundState, turn game.Turn) (words string, err error) {
	if !r.Mode.Shared && r.standings[t.key].Right == 0 {
		if words, err = t.chargeGuesses(ctx, by, turn); err != nil {
			return "", err
		}
	}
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
	switch {
	case !t.takesTurns(r):
		return coach.Help{}, errNotOffered
	case !r.Mode.Shared:
		return t.raceHint(ctx, by, r.Round)
	}
	by = t.payer(t.shared(r).ToFill().Len())
	help, _, err := t.service.SharedHint(ctx, by, t.say, t.sheet.Night, r.Round, t.shared(r))
	return help, err
}

// hintPaid reports whether Hint would only show again what the player has paid for.
func (t *roundTable) hintPaid(r *roundState) bool {
	if r.Mode.Shared {
		return slices.Contains(r.boards[r.players[t.key].Team].hintPayers, game.Player(t.pass.User))
	}
	paid := r.PaidHints(r.hints[t.key])
	if len(paid) == 0 {
		return false
	}
	sheet := game.Sheet{Entries: t.board.Position().Entries}
	return len(paid) >= r.Hard.Len() || slices.ContainsFunc(paid, sheet.Lacks)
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

// joinRound makes sure that a round is out, or is 0 for the lobby, and joins the player to its night while that is on.
func (s *Service) joinRound(ctx context.Context, by store.Actor, board store.BoardID) error {
	id := store.NightID{Server: by.Server, ID: board.ID}
	n, err := s.Store.Night(ctx, id)
	if err != nil {
		return err
	}
	if board.Round > len(n.Played()) {
		return errNotOffered
	}
	if _, err := playedRound(&n, board.Round); err != nil || n.State != store.NightOn {
		return err
	}
	_, err = s.Join(ctx, by, id, game.NoTeam)
	return err
}

// lobbyOpens is how long before a night its channel's Activity leads to it.
const lobbyOpens = 15 * time.Minute

// liveRound returns the board of the night that is running in a pass's channel, or is about to.
func (s *Service) liveRound(ctx context.Context, pass store.Pass) (store.BoardID, error) {
	n, err := s.Store.NightIn(ctx, pass.Server, pass.Channel, s.Now())
	if err != nil {
		return store.BoardID{}, err
	}
	if n.State == store.NightOn && (n.Begun() || n.Start().Before(s.Now().Add(lobbyOpens))) {
		return latestBoard(&n), nil
	}
	return store.BoardID{}, store.ErrNotFound
}

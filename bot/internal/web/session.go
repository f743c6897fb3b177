package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

const (
	// mostRequestBytes holds a turn that marks every cell of the largest grid.
	mostRequestBytes = 16 << 10
	helloPatience    = 10 * time.Second
	writePatience    = 10 * time.Second
	// silencePatience is how long a page may say nothing. One in the background pings once a minute.
	silencePatience = 90 * time.Second
	// lookEvery is how often a session checks its link, and looks for changes that were not announced.
	lookEvery    = 20 * time.Second
	helpPatience = 30 * time.Second

	// A page that sends faster than this is made to wait, and loses nothing.
	requestsASecond, requestBurst = 20, 300
	// Hints and checks beyond this are refused.
	helpsASecond, helpBurst = 1, 10
)

var (
	errCrowdedOut = game.Refusal(locale.OpenElsewhere)
	errBadLink    = game.Refusal(locale.LinkRefused)
	errBadRequest = game.Refusal(locale.Outdated)
	errHungUp     = errors.New("the socket is closed")
)

var requestID = regexp.MustCompile(`^[\w-]{1,32}$`)

// session is one page's socket.
type session struct {
	*Server
	conn *websocket.Conn
	end  context.CancelCauseFunc
	// user belongs to guests.
	user chat.UserID

	say   locale.Voice
	token store.Token
	pass  store.Pass
	// board is that of the table. In a night it moves on from the one that the pass names.
	board   store.BoardID
	table   play.Table
	size    variant.Size
	helps   *rate.Limiter
	synced  bool
	moved   bool
	next    update
	changed chan struct{}
	told    told
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if !s.guests.admit() {
		http.Error(w, "too many boards are open", http.StatusServiceUnavailable)
		return
	}
	ctx, end := context.WithCancelCause(r.Context())
	defer end(nil)
	one := &session{
		Server: s, end: end, say: locale.For(r.URL.Query().Get("language")),
		helps: rate.NewLimiter(helpsASecond, helpBurst), changed: make(chan struct{}, 1),
	}
	defer s.guests.leave(one)
	conn, err := s.upgrader.Upgrade(w, r, nil)
	if err != nil {
		return // It has answered.
	}
	defer conn.Close()
	one.conn = conn
	s.guests.seat(one, stranger)
	err = one.run(ctx)
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	switch why, refused := errors.AsType[game.Refusal](err); {
	case refused && (why != errCrowdedOut || one.table != nil):
		_ = one.send(update{Refused: why.In(one.say)}) // It closes either way.
	case !refused && ctx.Err() == nil && !errors.Is(err, errHungUp) && !errors.Is(err, store.ErrUnavailable):
		s.Log.Error("a web board failed", "error", err)
	}
}

// run returns why the socket must close. Unless that is a refusal, the page comes back and sends
// again what was not confirmed.
func (s *session) run(ctx context.Context) (err error) {
	requests := make(chan request)
	go s.read(ctx, requests)
	select {
	case first := <-requests:
		err = s.sitDown(ctx, first)
	case <-ctx.Done():
		return ctx.Err()
	}
	if err != nil {
		return err
	}
	defer func() { s.table.Close() }()
	ctx = work.ForCaller(ctx, work.Caller{Server: string(s.pass.Server), User: string(s.pass.User)})
	passes, stop := s.watchPasses()
	defer stop()
	routine := time.NewTicker(lookEvery)
	defer routine.Stop()
	for err == nil {
		afresh, answer := false, false
		select {
		case req := <-requests:
			answer, err = req.Verb != verbPoint, s.handle(ctx, req)
		case <-s.changed:
		case <-routine.C:
			afresh, err = true, s.followPlayer(ctx)
		case <-passes:
			err = s.followPlayer(ctx)
		case <-ctx.Done():
			return ctx.Err()
		}
		if err == nil && s.synced {
			err = s.tell(ctx, afresh, answer)
		}
	}
	return err
}

func (s *session) read(ctx context.Context, requests chan<- request) {
	s.conn.SetReadLimit(mostRequestBytes)
	pace := rate.NewLimiter(requestsASecond, requestBurst)
	for patience := helloPatience; pace.Wait(ctx) == nil; patience = silencePatience {
		_ = s.conn.SetReadDeadline(time.Now().Add(patience)) // A failure shows in the read.
		_, data, err := s.conn.ReadMessage()
		if err != nil {
			s.end(errHungUp)
			return
		}
		var req request
		if json.Unmarshal(data, &req) != nil {
			s.end(errBadRequest)
			return
		}
		select {
		case requests <- req:
		case <-ctx.Done():
		}
	}
}

func (s *session) sitDown(ctx context.Context, first request) (err error) {
	if first.Verb != verbHello {
		return errBadLink
	}
	s.token = first.Token
	if err := s.checkPass(ctx); err != nil {
		return err
	}
	s.say = locale.For(s.pass.Language)
	s.guests.seat(s, s.pass.User)
	board, err := s.Games.Latest(ctx, s.pass)
	if err != nil {
		return err
	}
	return s.open(ctx, board)
}

// open takes the place of the table that the session had, if any.
func (s *session) open(ctx context.Context, board store.BoardID) error {
	table, err := s.Games.Open(ctx, s.passFor(board), func() {
		select {
		case s.changed <- struct{}{}:
		default:
		}
	})
	if err != nil {
		return err
	}
	if s.table != nil {
		s.table.Close()
	}
	size := table.Setting().Scene.Size
	s.board, s.told = board, told{}
	s.table, s.size = table, variant.Size{Rows: size.Rows, Columns: size.Columns, Highest: variant.Digit(size.Highest)}
	return nil
}

func (s *session) passFor(board store.BoardID) store.Pass {
	pass := s.pass
	pass.Board = board
	return pass
}

func (s *session) checkPass(ctx context.Context) (err error) {
	s.pass, err = s.Games.Store.Pass(ctx, s.token, s.Games.Now())
	if errors.Is(err, store.ErrNotFound) {
		return errBadLink
	}
	return err
}

func (s *session) handle(ctx context.Context, req request) error {
	switch {
	case !s.Games.Now().Before(s.pass.Expires):
		return errBadLink
	case req.Verb == verbPing:
		return nil
	case req.Verb == verbSync:
		s.synced, s.told = true, told{}
		return nil
	case req.Verb == verbClock:
		s.table.Clock(req.Clock.duration())
		return s.table.KeepClock(context.WithoutCancel(ctx)) // A page sends it as it closes.
	case req.Verb == verbPoint:
		s.table.Point(s.cellsOf(req.Cells))
		return nil
	case !requestID.MatchString(req.ID):
		return errBadRequest
	}
	if err := s.checkPass(ctx); err != nil { // Nothing is stored for a player who has deleted their data.
		return err
	}
	err := s.perform(ctx, req)
	switch why, refused := errors.AsType[game.Refusal](err); {
	case refused:
		s.next.Say = why.In(s.say)
	case req.Verb != verbTurn && (errors.Is(err, work.ErrBusy) || errors.Is(err, context.DeadlineExceeded)):
		s.next.Say = s.say.Text(locale.Busy)
	case err != nil:
		return err
	}
	s.next.Done, s.next.Failed = req.ID, err != nil
	return nil
}

func (s *session) perform(ctx context.Context, req request) error {
	if cmp.Or(req.Round, s.pass.Board.Round) != s.board.Round {
		return game.Refusal(locale.RoundMissed)
	}
	if req.Verb == verbTurn {
		s.table.Clock(req.Clock.duration())
		turn, err := game.ReadTurn(req.Moves)
		if err != nil {
			return errBadRequest
		}
		words, err := s.table.Take(context.WithoutCancel(ctx), req.ID, turn) // It counts even if the page has just closed.
		// Turns that have waited get one answer between them.
		if !strings.Contains(s.next.Say, words) {
			s.next.Say = strings.TrimSpace(s.next.Say + "\n" + words)
		}
		return err
	}
	if !s.helps.Allow() {
		return work.ErrBusy
	}
	if s.synced { // The page now knows that the silence is thought, and no lost connection.
		asked := s.board
		if err := s.tell(ctx, false, true); err != nil || s.board != asked {
			return cmp.Or(err, error(game.Refusal(locale.RoundMissed)))
		}
	}
	if req.Paid && !s.told.status.HintPaid {
		return game.Refusal(locale.BoardMovedOn)
	}
	ctx, cancel := context.WithTimeout(ctx, helpPatience)
	defer cancel()
	var given coach.Help
	var err error
	switch req.Verb {
	case verbHint:
		given, err = s.table.Hint(ctx, req.ID)
	case verbCheck:
		given, err = s.table.Check(ctx)
	case verbPick:
		given, err = s.table.Pick(ctx, req.ID, req.Pick)
	case verbShow:
		given, err = s.table.GiveUp(ctx, req.ID)
	case verbShare:
		s.next.Say = s.say.Text(locale.Shared)
		return s.Games.Share(ctx, s.passFor(s.board))
	case verbNext:
		s.next.Moved, err = s.Games.InviteToAnother(ctx, s.pass, s.table, req.ID)
		return err
	default:
		return errBadRequest
	}
	if err == nil && len(given.Stages) > 0 {
		s.next.Help = helpOf(s.say, given, s.size)
		s.next.Help.Turns = s.told.turns
	}
	return err
}

func (s *session) cellsOf(numbers []scene.Cell) (cells variant.Cells) {
	for _, n := range numbers {
		if n >= 0 && int(n) < s.size.Rows*s.size.Columns {
			cells = cells.With(variant.CellAt(int(n)/s.size.Columns, int(n)%s.size.Columns))
		}
	}
	return cells
}

func (s *session) send(u update) error {
	data, err := json.Marshal(u)
	if err != nil {
		return err
	}
	_ = s.conn.SetWriteDeadline(time.Now().Add(writePatience)) // A failure shows in the write.
	if s.conn.WriteMessage(websocket.TextMessage, data) != nil {
		return errHungUp
	}
	return nil
}

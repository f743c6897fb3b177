package store

import (
	"context"
	"crypto/rand"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/schedule"
)

// BoardKind says what is played on a board.
type BoardKind string

// The kinds of board.
const (
	OfGame  BoardKind = "game"
	OfRound BoardKind = "round"
	OfDrill BoardKind = "drill"
)

// BoardID names a board within its server.
type BoardID struct {
	Kind BoardKind
	// ID is that of a game or a night, or the key of a drill.
	ID    string
	Round int
}

// GameBoard is the board of a game or a daily.
func GameBoard(id GameID) BoardID { return BoardID{Kind: OfGame, ID: string(id)} }

// RoundBoard is the board of a night's round. Round 0 is its lobby.
func RoundBoard(night string, round int) BoardID {
	return BoardID{Kind: OfRound, ID: night, Round: round}
}

// DrillBoard is the board of a drill. Its key is at most 70 characters long.
func DrillBoard(key string) BoardID { return BoardID{Kind: OfDrill, ID: key} }

// Args writes the id for a control or a job.
func (b BoardID) Args() []string { return []string{string(b.Kind), strconv.Itoa(b.Round), b.ID} }

// BoardIDOf reads what Args has written. A drill's key may have been split at its colons.
func BoardIDOf(args []string) BoardID {
	if len(args) < 3 {
		return BoardID{}
	}
	round, _ := strconv.Atoi(args[1])
	return BoardID{Kind: BoardKind(args[0]), Round: round, ID: strings.Join(args[2:], ":")}
}

// Pass lets one player use one board for a while.
type Pass struct {
	Server chat.ServerID
	// Channel is where it was asked for, and where a result is shared.
	Channel      chat.ChannelID
	User         chat.UserID
	Name, Handle string
	Language     string
	Board        BoardID
	Expires      time.Time
	// InDiscord is set if Discord has vouched for the player. It is kept in the token.
	InDiscord bool
}

// PassLife is how long a pass holds: the length of a daily, or of the longest round.
const PassLife = day

// mostPasses is how many a player has at a time. A new one takes the place of the oldest.
const mostPasses = 50

// Token is a pass as a link holds it: a name for the player's board, a dot, and a secret.
type Token string

// inDiscord ends the token of a pass that is InDiscord. It cannot be added later, since the hash covers it.
const inDiscord = "-d"

// Link returns the address of the board. The token is in the fragment, which no browser sends on.
func (t Token) Link(base string) string { return base + "/#" + string(t) }

// IssuePass stores a pass, and returns its token, which cannot be had again.
func (s *Store) IssuePass(ctx context.Context, p Pass) (Token, error) {
	whole := BoardID{Kind: p.Board.Kind, ID: p.Board.ID} // A link follows a night through all its rounds.
	board := shortHash([]byte(strings.Join(append(whole.Args(), string(p.Server), string(p.User)), "/")))
	token := Token(board[:8] + "." + rand.Text())
	if p.InDiscord {
		token += inDiscord
	}
	defer s.Publish(PlayerTopic(p.User), "")
	return token, s.InTx(ctx, func(tx *Store) error {
		_, err := tx.exec(ctx, `DELETE FROM passes WHERE user_id = $1 AND hash NOT IN
			(SELECT hash FROM passes WHERE user_id = $1 ORDER BY expires_at DESC LIMIT $2)`, p.User, mostPasses-1)
		if err != nil {
			return err
		}
		_, err = tx.exec(ctx, `INSERT INTO passes (hash, `+passColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
			shortHash([]byte(token)), p.Server, p.Channel, p.User, p.Name, p.Handle, p.Language, p.Board.Kind, p.Board.ID, p.Board.Round, p.Expires)
		return err
	})
}

const passColumns = `server_id, channel_id, user_id, name, handle, language, kind, board, round, expires_at`

func (p *Pass) fields() []any {
	return []any{&p.Server, &p.Channel, &p.User, &p.Name, &p.Handle, &p.Language, &p.Board.Kind, &p.Board.ID, &p.Board.Round, &p.Expires}
}

// Pass returns the pass of a token, or ErrNotFound if there is none that holds now.
func (s *Store) Pass(ctx context.Context, token Token, now time.Time) (p Pass, err error) {
	err = s.one(ctx, `SELECT `+passColumns+` FROM passes WHERE hash = $1 AND expires_at > $2`, shortHash([]byte(token)), now).scan(p.fields()...)
	p.InDiscord = strings.HasSuffix(string(token), inDiscord)
	return p, err
}

// PassAfter returns the last pass that a player got in the same server, if that was after this one.
func (s *Store) PassAfter(ctx context.Context, old Pass) (p Pass, err error) {
	err = s.one(ctx, `SELECT `+passColumns+` FROM passes WHERE user_id = $1 AND server_id = $2 AND expires_at > $3
		ORDER BY expires_at DESC LIMIT 1`, old.User, old.Server, old.Expires).scan(p.fields()...)
	return p, err
}

// LatestPass returns the last pass that a player got in a channel, if it holds until a time.
func (s *Store) LatestPass(ctx context.Context, user chat.UserID, channel chat.ChannelID, until time.Time) (p Pass, err error) {
	err = s.one(ctx, `SELECT `+passColumns+` FROM passes WHERE user_id = $1 AND channel_id = $2 AND expires_at > $3
		ORDER BY expires_at DESC LIMIT 1`, user, channel, until).scan(p.fields()...)
	return p, err
}

// Actor is the holder of the pass, as they make a request.
func (p Pass) Actor(request string, at time.Time) Actor {
	// A page chooses its own ids, so they are kept apart from all others.
	id := chat.RequestID("web-" + string(p.User) + "-" + request)
	return Actor{Server: p.Server, User: chat.User{ID: p.User, Name: p.Name, Handle: p.Handle}, Request: id, At: at}
}

// ShareKind is the job that posts a result.
const ShareKind schedule.JobKind = "board-share"

// ShareJob posts the result of a pass's board in its channel.
func ShareJob(p Pass) schedule.Job {
	key := append([]string{string(p.Channel), string(p.User)}, p.Board.Args()...)
	return schedule.Job{Kind: ShareKind, Server: p.Server, Key: strings.Join(append([]string{p.Language}, key...), "/")}
}

// SharedPass returns as much of a pass as ShareJob has kept.
func SharedPass(job schedule.Job) Pass {
	key := append(strings.Split(job.Key, "/"), "", "")
	return Pass{Server: job.Server, Language: key[0], Channel: chat.ChannelID(key[1]), User: chat.UserID(key[2]), Board: BoardIDOf(key[3 : len(key)-2])}
}

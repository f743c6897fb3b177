package store

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/internal/calendar"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/variant"
)

// EntryID names a puzzle in a server's library.
type EntryID struct {
	Server chat.ServerID
	Number int
}

// EntryState is how far a puzzle has got. It is a secret until it is open.
type EntryState string

// The states of a puzzle. It may skip any.
const (
	EntryDraft   EntryState = "draft"
	EntryTesting EntryState = "testing"
	EntryOffered EntryState = "offered" // as a daily
	EntryQueued  EntryState = "queued"
	EntryDrawn   EntryState = "drawn" // for a daily or a round that has not closed
	EntryOpen    EntryState = "open"
)

// Card is what a list says of a puzzle.
type Card struct {
	EntryID
	Setter chat.UserID
	State  EntryState
	// Version counts its drafts from 1.
	Version int
	// Title is the setter's own text.
	Title string
	// Side is 0 if the size is not known. Rules are the names of its kinds of rule, between spaces.
	Side  int
	Rules string
	// Difficulty is empty where logic cannot tell.
	Difficulty solver.Difficulty
	Targets    game.Targets
	// Day is set if it is or was a daily.
	Day calendar.Day
}

// Entry is a puzzle in a library.
type Entry struct {
	Card
	Puzzle *variant.Puzzle
	game.Exhibit
}

// OnBoard reports whether the puzzle is played by filling in its grid.
func (e Entry) OnBoard() bool { return e.Link+e.Picture+e.Key == "" }

// PuzzleKey is that of the round that it would make.
func (e Entry) PuzzleKey() game.PuzzleKey {
	return game.Round{Puzzle: e.Puzzle, Exhibit: e.Exhibit}.PuzzleKey()
}

const (
	cardColumns = `l.server_id, l.number, l.user_id, l.state, l.version, l.title, l.side, l.rules, l.difficulty,
		l.fast_target, l.good_target, l.day`
	selectEntry = `SELECT ` + cardColumns + `, l.link, l.picture, l.question, l.answer_key, l.puzzle FROM library l `
	ofEntry     = ` WHERE server_id = $1 AND number = $2`
)

func (c *Card) fields() []any {
	return []any{
		&c.Server, &c.Number, &c.Setter, &c.State, &c.Version, &c.Title, &c.Side, &c.Rules, &c.Difficulty,
		&c.Targets.Fast, &c.Targets.Good, &c.Day,
	}
}

func (e *Entry) fields() []any {
	return append(e.Card.fields(), &e.Link, &e.Picture, &e.Question, &e.Key, &e.Puzzle)
}

// Entry returns a puzzle, whatever its state.
func (s *Store) Entry(ctx context.Context, id EntryID) (e Entry, err error) {
	err = s.one(ctx, selectEntry+ofEntry, id.Server, id.Number).scan(e.fields()...)
	return e, err
}

// Card returns the card of a puzzle. It is zero if there is none.
func (s *Store) Card(ctx context.Context, id EntryID) (c Card, err error) {
	if id.Number > 0 {
		err = s.one(ctx, `SELECT `+cardColumns+` FROM library l`+ofEntry, id.Server, id.Number).scan(c.fields()...)
	}
	return c, orNone(err)
}

// InLibrary runs a transaction in which nobody else changes a server's library.
func (s *Store) InLibrary(ctx context.Context, server chat.ServerID, do func(tx *Store) error) error {
	return s.InTx(ctx, func(tx *Store) error {
		if err := tx.lock(ctx, "library/"+string(server)); err != nil {
			return err
		}
		return do(tx)
	})
}

// ErrDuplicate means that the library has the same puzzle already, or a secret one with the same solution.
var ErrDuplicate = errors.New("the library has this puzzle already")

// EntryOf returns the number of the puzzle that a setter's request has stored, or 0.
func (s *Store) EntryOf(ctx context.Context, by Actor) (number int, err error) {
	err = s.one(ctx, `SELECT number FROM library WHERE user_id = $1 AND server_id = $2 AND request_id = $3`,
		by.User.ID, by.Server, by.Request).scan(&number)
	return number, orNone(err)
}

// SaveEntry stores a puzzle with its picture, if it has one. One without a number gets the next. One with
// a number is the next draft of that, which nobody has solved yet. Call it InLibrary.
func (s *Store) SaveEntry(ctx context.Context, by Actor, e *Entry, picture []byte) error {
	fingerprint, data := e.fingerprint(picture), base64.StdEncoding.EncodeToString(picture)
	twin := s.one(ctx, `SELECT 1 FROM library WHERE server_id = $1 AND fingerprint = $2 AND number <> $3
		UNION ALL SELECT 1 FROM library WHERE `+sameKey("$4")+` AND server_id = $1 AND number <> $3 AND state <> 'open'`,
		e.Server, fingerprint, e.Number, e.PuzzleKey())
	if err := twin.scan(new(int)); err == nil {
		return ErrDuplicate
	} else if orNone(err) != nil {
		return err
	}
	if err := s.clearPlace(ctx, &e.EntryID); err != nil {
		return err
	}
	e.Version++
	text := puzzleText(e.Puzzle)
	_, err := s.exec(ctx, `INSERT INTO library (server_id, number, request_id, user_id, state, version, added_at, size,
			fingerprint, title, title_key, side, rules, difficulty, fast_target, good_target,
			link, picture, question, answer_key, puzzle, puzzle_key)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21,
			$22)`,
		e.Server, e.Number, by.Request, e.Setter, e.State, e.Version, by.At, len(text)+len(data),
		fingerprint, e.Title, game.KeyOf(e.Title), e.Side, e.Rules, e.Difficulty, e.Targets.Fast, e.Targets.Good,
		e.Link, e.Picture, e.Question, e.Key, text, e.PuzzleKey())
	if err == nil && picture != nil {
		_, err = s.exec(ctx, `INSERT INTO library_pictures (server_id, number, data) VALUES ($1, $2, $3)`,
			e.Server, e.Number, data)
	}
	if err == nil {
		err = s.shelve(ctx, e.Card)
	}
	if err == nil {
		err = s.AddEntryInsider(ctx, e.EntryID, e.Setter, game.Brought)
	}
	if err != nil {
		return err
	}
	return s.noteInsiders(ctx, e, by.At)
}

func sameKey(placeholder string) string {
	return `puzzle_key = ` + placeholder + ` AND puzzle_key <> ''`
}

// OpenCopy returns the number of another puzzle in the library that is open, and has the same solution, or 0.
func (s *Store) OpenCopy(ctx context.Context, e Entry) (number int, err error) {
	err = s.one(ctx, `SELECT number FROM library WHERE `+sameKey("$3")+` AND server_id = $1 AND number <> $2
		AND state = 'open' ORDER BY number LIMIT 1`, e.Server, e.Number, e.PuzzleKey()).scan(&number)
	return number, orNone(err)
}

// clearPlace gives a new puzzle its number, and deletes an earlier draft.
func (s *Store) clearPlace(ctx context.Context, id *EntryID) error {
	if id.Number > 0 {
		return s.DeleteEntry(ctx, *id)
	}
	return s.one(ctx, `INSERT INTO servers (server_id, last_entry) VALUES ($1, 1)
		ON CONFLICT (server_id) DO UPDATE SET last_entry = servers.last_entry + 1 RETURNING last_entry`, id.Server).
		scan(&id.Number)
}

// fingerprint leaves out the setter's words, so that a new title makes no new puzzle.
func (e *Entry) fingerprint(picture []byte) string {
	p := *e.Puzzle
	p.Title, p.Author, p.Text = "", "", ""
	if !p.Unread {
		p.Drawings = nil
	}
	data, _ := json.Marshal([]any{p, e.Link, e.Key, shortHash(picture)}) // They are plain data.
	return shortHash(data)
}

// RenameEntry stores a puzzle's title and targets.
func (s *Store) RenameEntry(ctx context.Context, c Card) error {
	_, err := s.exec(ctx, `UPDATE library SET title = $3, title_key = $4, fast_target = $5, good_target = $6`+ofEntry,
		c.Server, c.Number, c.Title, game.KeyOf(c.Title), c.Targets.Fast, c.Targets.Good)
	return err
}

// DeleteEntry deletes a puzzle, and who has solved it. A daily or a round that was made of it goes on.
func (s *Store) DeleteEntry(ctx context.Context, id EntryID) error {
	_, err := s.exec(ctx, `DELETE FROM library`+ofEntry, id.Server, id.Number)
	return err
}

// EntryPicture returns the picture that is a puzzle.
func (s *Store) EntryPicture(ctx context.Context, id EntryID) (chat.File, error) {
	return s.picture(ctx, ` FROM library_pictures`+ofEntry, id.Server, id.Number)
}

// Usage is what some puzzles take of the quotas.
type Usage struct{ Puzzles, Secret, Bytes int }

// LibraryUsage returns that of a whole library, and that of one setter in it.
func (s *Store) LibraryUsage(ctx context.Context, by Actor) (whole, own Usage, err error) {
	const query = `SELECT COUNT(*), COUNT(*) FILTER (WHERE state <> 'open'), CAST(COALESCE(SUM(size), 0) AS BIGINT)
		FROM library WHERE server_id = $1`
	err = s.one(ctx, query, by.Server).scan(&whole.Puzzles, &whole.Secret, &whole.Bytes)
	if err == nil {
		err = s.one(ctx, query+` AND user_id = $2`, by.Server, by.User.ID).scan(&own.Puzzles, &own.Secret, &own.Bytes)
	}
	return whole, own, err
}

// Solve is someone's first solution of a puzzle.
type Solve struct {
	User chat.UserID
	At   time.Time
	// Took is zero if it was not solved on a board.
	Took  time.Duration
	Hints int
}

// NoteSolve passes over a puzzle that is gone, or has been replaced by another draft.
func (s *Store) NoteSolve(ctx context.Context, id EntryID, solved *variant.Puzzle, by Solve) error {
	_, err := s.exec(ctx, `INSERT INTO library_solves (server_id, number, user_id, solved_at, took, hints)
		SELECT server_id, number, CAST($3 AS TEXT), CAST($4 AS BIGINT), CAST($5 AS BIGINT), CAST($6 AS BIGINT)
		FROM library`+ofEntry+` AND puzzle = $7 ON CONFLICT DO NOTHING`,
		id.Server, id.Number, by.User, by.At, by.Took, by.Hints, solved)
	return err
}

// Solves returns those of a puzzle, the earliest first.
func (s *Store) Solves(ctx context.Context, id EntryID) ([]Solve, error) {
	return all(ctx, s, func(v *Solve) []any { return []any{&v.User, &v.At, &v.Took, &v.Hints} },
		`SELECT user_id, solved_at, took, hints FROM library_solves`+ofEntry+` ORDER BY solved_at, user_id`,
		id.Server, id.Number)
}

// RuleNames returns the kinds of rule that a puzzle is known to have.
func (c Card) RuleNames() []string { return strings.Fields(c.Rules) }

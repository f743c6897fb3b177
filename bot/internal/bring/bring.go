// Package bring takes the puzzle that someone brings for others to play, in a night or in the library.
package bring

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"golang.org/x/sync/semaphore"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// The limits of what a host gives for a puzzle that the bot does not read.
const (
	maxAnswer   = 600
	maxQuestion = 1000
	maxLink     = 400
	maxPicture  = 8 << 20
)

// MostRounds is how many puzzles one request may bring.
const MostRounds = 20

// Use says which puzzles are of use.
type Use int

// The uses.
const (
	AnyPuzzle Use = iota // also a picture, a link, or a puzzle whose answer is no grid
	OnBoard
)

// Brought is the puzzles of one request.
type Brought struct {
	Rounds []game.Round
	// Picture is the puzzle of the first, if that is one.
	Picture []byte
}

// picturesAtOnce bounds the pictures that are in memory, between their download and the database.
const picturesAtOnce = 2

// Service is safe for concurrent use.
type Service struct {
	puzzles  *puzzle.Service
	games    *play.Service
	pictures *semaphore.Weighted
}

// New returns the service.
func New(puzzles *puzzle.Service, games *play.Service) *Service {
	return &Service{puzzles, games, semaphore.NewWeighted(picturesAtOnce)}
}

// AwaitRoom waits until a request's picture, if it has one, may be held. Call stored once that is in the database.
func (s *Service) AwaitRoom(ctx context.Context, req *route.Call) (stored func(), err error) {
	if len(req.Files) == 0 || req.Options["answer"] == "" {
		return func() {}, nil
	}
	return func() { s.pictures.Release(1) }, s.pictures.Acquire(ctx, 1)
}

// isUnfair reports whether a puzzle was refused for what it would give away, which no answer makes up for.
func isUnfair(err error) bool {
	return errors.Is(err, play.ErrLive) || errors.Is(err, play.ErrSecret) || errors.Is(err, play.ErrOwnSecret)
}

// Rounds returns a round for each puzzle that a request holds.
func (s *Service) Rounds(ctx context.Context, req *route.Call, use Use) (a Brought, err error) {
	src := puzzle.OptionSource(req)
	src.Unplayed = true
	answer, err := reply.ShortText(req, "answer", maxAnswer)
	if err != nil {
		return a, err
	}
	question, err := reply.ShortText(req, "question", maxQuestion)
	switch none := src.Text == "" && len(src.Files) == 0; {
	case err != nil || (none && answer+question == ""):
		return a, err
	case none:
		return a, req.Refuse(locale.AnswerWithoutPuzzle)
	case answer == "":
		a.Rounds, err = s.readRounds(ctx, req, src)
	case game.KeyOf(answer) == "":
		return a, req.Refuse(locale.AnswerWithoutSigns)
	default:
		a, err = s.withAnswer(ctx, req, src, use, game.KeyOf(answer))
	}
	for i := range a.Rounds {
		a.Rounds[i].Question = question
	}
	return a, err
}

// readRounds takes puzzles whose solutions follow from their rules, or are in their links.
func (s *Service) readRounds(ctx context.Context, req *route.Call, src puzzle.Source) (rounds []game.Round, err error) {
	found, err := s.puzzles.Read(ctx, req, src)
	why := string(found.WhyNone(req.Say))
	switch _, isLink := loneLink(src.Text); {
	case err != nil:
		return nil, err
	case found.Count() == 0 && (isLink || puzzle.HasPicture(src)):
		return nil, route.Refusal(why + "\n" + req.Say.Text(locale.HostItWithAnswer))
	case found.Count() == 0:
		return nil, route.Refusal(why)
	case found.Trouble != "":
		return nil, route.Refusal(req.Say.OwnPuzzleRefused(found.BeforeTrouble+1, why))
	case found.Picture != nil && !found.Picture.Doubtful.Empty():
		return nil, route.Refusal(req.Say.PictureDoubts(found.Picture.Doubtful) + "\n" + req.Say.Text(locale.HostItWithAnswer))
	case found.Count() > MostRounds:
		return nil, route.Refusal(req.Say.MorePuzzlesThanRounds(found.Count(), MostRounds))
	}
	for i, p := range found.Puzzles {
		playable, err := s.playable(ctx, req, p)
		if refusal, refused := errors.AsType[route.Refused](err); refused && !isUnfair(err) {
			return nil, route.Refusal(req.Say.OwnPuzzleRefused(i+1, refusal.In(req.Say)) + "\n" + req.Say.Text(locale.HostItWithAnswer))
		} else if err != nil {
			return nil, err
		}
		rounds = append(rounds, game.Round{Puzzle: playable})
	}
	return rounds, nil
}

func (s *Service) playable(ctx context.Context, req *route.Call, p variant.Position) (*variant.Puzzle, error) {
	p, err := s.puzzles.Understand(ctx, notation.AsSet(p))
	if err != nil {
		return nil, err
	}
	return s.games.Playable(ctx, req.Actor(), req.Say, p)
}

// withAnswer takes one puzzle of any kind, with its answer. In a race, a picture is shown as it is,
// since reading it would lose all but its digits. So is a link that the bot cannot draw.
func (s *Service) withAnswer(ctx context.Context, req *route.Call, src puzzle.Source, use Use, answer string) (a Brought, err error) {
	address, isLink := loneLink(src.Text)
	r := game.Exhibited(answer)
	if use == AnyPuzzle && puzzle.HasPicture(src) && src.Text == "" {
		if !req.Can.Attach {
			return a, req.Refuse(locale.CannotAttach)
		}
		picture, err := s.puzzles.Picture(ctx, req, src, maxPicture)
		var found puzzle.Found
		if err == nil {
			found, err = s.puzzles.Read(ctx, req, src)
		}
		if err == nil {
			r, err = s.showing(ctx, req, r, found)
		}
		r.Picture = picture.Name
		return Brought{Rounds: []game.Round{r}, Picture: picture.Data}, err
	}
	found, err := s.puzzles.Read(ctx, req, src)
	switch drawable := found.Count() > 0 && !found.Puzzles[0].Fog; {
	case err != nil:
		return a, err
	case found.Count() > 1:
		return a, req.Refuse(locale.OnePuzzleOnly)
	case drawable:
		r, err = s.drawnWithAnswer(ctx, req, found.Puzzles[0], answer)
	case !isLink && found.Count() == 0:
		return a, found.WhyNone(req.Say)
	case !isLink || chat.Length(address) > maxLink || (len(answer) > 5 && strings.Contains(game.KeyOf(address), answer)):
		return a, req.Refuse(locale.LinkMayHoldAnswer)
	default:
		r.Link = address
		r, err = s.showing(ctx, req, r, found)
	}
	if err == nil && use == OnBoard && (!r.Drawn() || r.Key != "") {
		err = req.Refuse(locale.OnlyAsRace)
	}
	return Brought{Rounds: []game.Round{r}}, err
}

// showing notes in an exhibited round what a lookup would find in its picture or link, if anything.
func (s *Service) showing(ctx context.Context, req *route.Call, r game.Round, found puzzle.Found) (game.Round, error) {
	if found.Count() == 0 {
		return r, nil
	}
	read := *found.Puzzles[0].Puzzle
	coach, err := s.games.Coach(ctx, req.Actor(), read.Start())
	if err != nil {
		return r, err
	}
	solution, err := coach.Solution(ctx)
	read.Answer = solution.Grid
	return r.Showing(&read), err
}

// drawnWithAnswer takes an answer that fills the grid as the puzzle's solution, and any other as a key.
func (s *Service) drawnWithAnswer(ctx context.Context, req *route.Call, read variant.Position, answer string) (game.Round, error) {
	read = notation.AsSet(read)
	playable, err := s.playable(ctx, req, read)
	if isUnfair(err) {
		return game.Round{}, err
	}
	solution, unfit := variant.ParseGrid(answer, read.Size)
	whole := unfit == nil && solution.Filled() == read.Cells()
	if _, refused := errors.AsType[route.Refused](err); refused && !read.Start().Open().Empty() {
		// The host knows of rules that the bot does not.
		playable, err = new(*read.Puzzle), nil
		playable.Unread, playable.Answer = true, variant.Grid{}
		if whole {
			playable.Answer = solution
		}
	}
	if err != nil || !whole {
		return game.Round{Puzzle: playable, Exhibit: game.Exhibit{Key: answer}}, err
	}
	solved := variant.Position{Puzzle: playable, Entries: solution}
	if solved.Digits() != solution || !(game.Board{Puzzle: playable, Log: []game.Turn{game.TurnTo(solved)}}).Solved() {
		return game.Round{}, req.Refuse(locale.AnswerDoesNotFit)
	}
	return game.Round{Puzzle: playable}, nil
}

// loneLink returns the web address that is all of a text, in a form that shows as a link and nothing else.
func loneLink(text string) (string, bool) {
	text = strings.Trim(text, " \n<>")
	address, err := url.Parse(text)
	if err != nil || strings.ContainsAny(text, " \n<>`") || address.Host == "" || (address.Scheme != "https" && address.Scheme != "http") {
		return "", false
	}
	return "<" + text + ">", true
}

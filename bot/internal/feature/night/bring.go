package night

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// The limits of what a host gives for a puzzle that the bot does not read.
const (
	maxAnswer   = 600
	maxQuestion = 1000
	maxLink     = 400
	maxPicture  = 8 << 20
)

// picturesAtOnce bounds the pictures that are in memory, between their download and the database.
const picturesAtOnce = 2

func (c *commands) awaitRoomForPicture(ctx context.Context, req *route.Call) (stored func(), err error) {
	if len(req.Files) == 0 || req.Options["answer"] == "" {
		return func() {}, nil
	}
	return func() { c.pictures.Release(1) }, c.pictures.Acquire(ctx, 1)
}

// bring returns a round for each puzzle that a request holds.
func (c *commands) bring(ctx context.Context, req *route.Call, mode *game.Mode) (a addition, err error) {
	src := puzzle.OptionSource(req)
	answer, err := shortText(req, "answer", maxAnswer)
	if err != nil {
		return a, err
	}
	question, err := shortText(req, "question", maxQuestion)
	switch none := src.Text == "" && len(src.Files) == 0; {
	case err != nil || (none && answer+question == ""):
		return a, err
	case none:
		return a, req.Refuse(locale.AnswerWithoutPuzzle)
	case answer == "":
		a.rounds, err = c.readRounds(ctx, req, src)
	case game.KeyOf(answer) == "":
		return a, req.Refuse(locale.AnswerWithoutSigns)
	default:
		a, err = c.withAnswer(ctx, req, src, mode, game.KeyOf(answer))
	}
	for i := range a.rounds {
		a.rounds[i].Question = question
	}
	return a, err
}

// readRounds takes puzzles whose solutions follow from their rules, or are in their links.
func (c *commands) readRounds(ctx context.Context, req *route.Call, src puzzle.Source) (rounds []game.Round, err error) {
	found, err := c.Puzzles.Read(ctx, req, src)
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
	case found.Count() > maxRounds:
		return nil, route.Refusal(req.Say.MorePuzzlesThanRounds(found.Count(), maxRounds))
	}
	for i, p := range found.Puzzles {
		playable, err := c.playable(ctx, req, p)
		if refusal, refused := errors.AsType[route.Refused](err); refused && !errors.Is(err, play.ErrLive) {
			return nil, route.Refusal(req.Say.OwnPuzzleRefused(i+1, refusal.In(req.Say)) + "\n" + req.Say.Text(locale.HostItWithAnswer))
		} else if err != nil {
			return nil, err
		}
		rounds = append(rounds, game.Round{Puzzle: playable})
	}
	return rounds, nil
}

func (c *commands) playable(ctx context.Context, req *route.Call, p variant.Position) (*variant.Puzzle, error) {
	p, err := c.Puzzles.Understand(ctx, p.Start())
	if err != nil {
		return nil, err
	}
	return c.Games.Playable(ctx, req.Actor(), req.Say, p)
}

// withAnswer takes one puzzle of any kind, with its answer. In a race, a picture is shown as it is,
// since reading it would lose all but its digits. So is a link that the bot cannot draw.
func (c *commands) withAnswer(ctx context.Context, req *route.Call, src puzzle.Source, mode *game.Mode, answer string) (a addition, err error) {
	address, isLink := loneLink(src.Text)
	r := game.Exhibited(answer)
	if mode.TakesGrids && puzzle.HasPicture(src) && src.Text == "" {
		if !req.Can.Attach {
			return a, req.Refuse(locale.CannotAttach)
		}
		picture, err := c.Puzzles.Picture(ctx, req, src, maxPicture)
		var found puzzle.Found
		if err == nil {
			found, err = c.Puzzles.Read(ctx, req, src)
		}
		if err == nil {
			r, err = c.showing(ctx, req, r, found)
		}
		r.Picture = picture.Name
		return addition{rounds: []game.Round{r}, picture: picture.Data}, err
	}
	found, err := c.Puzzles.Read(ctx, req, src)
	switch drawable := found.Count() > 0 && !found.Puzzles[0].Fog; {
	case err != nil:
		return a, err
	case found.Count() > 1:
		return a, req.Refuse(locale.OnePuzzleOnly)
	case drawable:
		r, err = c.drawnWithAnswer(ctx, req, found.Puzzles[0], answer)
	case !isLink && found.Count() == 0:
		return a, found.WhyNone(req.Say)
	case !isLink || chat.Length(address) > maxLink || (len(answer) > 5 && strings.Contains(game.KeyOf(address), answer)):
		return a, req.Refuse(locale.LinkMayHoldAnswer)
	default:
		r.Link = address
		r, err = c.showing(ctx, req, r, found)
	}
	if err == nil && !mode.TakesGrids && (!r.Drawn() || r.Key != "") {
		err = req.Refuse(locale.OnlyAsRace)
	}
	return addition{rounds: []game.Round{r}}, err
}

// showing notes in an exhibited round what a lookup would find in its picture or link, if anything.
func (c *commands) showing(ctx context.Context, req *route.Call, r game.Round, found puzzle.Found) (game.Round, error) {
	if found.Count() == 0 {
		return r, nil
	}
	read := *found.Puzzles[0].Puzzle
	coach, err := c.Games.Coach(ctx, req.Actor(), read.Start())
	if err != nil {
		return r, err
	}
	solution, err := coach.Solution(ctx)
	read.Answer = solution.Grid
	return r.Showing(&read), err
}

// drawnWithAnswer takes an answer that fills the grid as the puzzle's solution, and any other as a key.
func (c *commands) drawnWithAnswer(ctx context.Context, req *route.Call, read variant.Position, answer string) (game.Round, error) {
	playable, err := c.playable(ctx, req, read)
	if errors.Is(err, play.ErrLive) {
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

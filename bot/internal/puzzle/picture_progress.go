package puzzle

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// Solver returns a puzzle's solution, as far as it is known. It refuses a puzzle that must stay secret.
type Solver func(context.Context, *variant.Puzzle) (variant.Grid, error)

// readBeside takes the pictures that came with a puzzle for the player's progress in it.
func (s *Service) readBeside(
	ctx context.Context, req *route.Call, src Source, files []chat.Attachment, f *Found,
) error {
	p, err := s.Understand(ctx, f.Puzzles[0])
	if err != nil {
		return err
	}
	f.Puzzles[0] = p
	var read scan.Reading
	for _, file := range files {
		read, err = s.withPicture(ctx, req, file, func(data []byte) (scan.Reading, error) {
			return s.readIn(ctx, req, src, data, p.Puzzle)
		})
		if whyUnread(req.Say, err) == "" {
			break
		}
	}
	switch why := whyUnread(req.Say, err); {
	case why == "" && err != nil:
		return err
	case src.Unasked && (err != nil || read.Position == p.Start() || read.Position.Open().Empty()):
		// Setters show their puzzle, or its answer.
	case isOfOtherPuzzle(err) && p.IsBare() && !strings.Contains(src.Text, "://"):
		f.complain(req.Say.Text(locale.PictureSkipped))
	case isOfOtherPuzzle(err):
		// Which digits are in doubt, and so whether a picture fits, can depend on a solution that is secret.
		_, secret := src.solution(ctx, p.Puzzle)
		return cmp.Or[error](secret, pictureRefusal{why, err})
	case err != nil:
		f.complain(string(why))
	default:
		return f.takeProgress(req.Say, read, src.Moves)
	}
	return nil
}

// readIn takes a picture for the progress in one puzzle, and in no other.
func (s *Service) readIn(
	ctx context.Context, req *route.Call, src Source, data []byte, p *variant.Puzzle,
) (scan.Reading, error) {
	if src.IsAnswer {
		return s.inLane(ctx, req, data, func(ctx context.Context) (scan.Reading, error) {
			return scan.ReadAnswer(ctx, data, p)
		})
	}
	read, err := s.inLane(ctx, req, data, func(ctx context.Context) (scan.Reading, error) {
		return scan.ReadProgress(ctx, data, p)
	})
	if err != nil {
		return read, err
	}
	return src.judge(ctx, read)
}

// readAfter takes a picture for progress in the puzzle that is known from before, or else for a new puzzle.
func (s *Service) readAfter(ctx context.Context, req *route.Call, src Source, data []byte) (scan.Reading, error) {
	var misfit error
	file := scan.NewFile(data)
	read, err := s.inLane(ctx, req, data, func(ctx context.Context) (read scan.Reading, _ error) {
		if read, misfit = file.ReadProgress(ctx, src.Known); misfit == nil {
			return read, nil
		}
		return file.Read(ctx)
	})
	if err == nil && misfit == nil {
		if read, misfit = src.judge(ctx, read); misfit == nil || errors.Is(misfit, work.ErrBusy) {
			return read, misfit
		}
		read, err = s.inLane(ctx, req, data, file.Read)
	}
	if err == nil && read.Decorated && isOfOtherPuzzle(misfit) {
		// It is a variant, of which only the digits could be read.
		return read, cmp.Or(s.Gate(ctx, req.Actor(), read.Position), misfit)
	}
	// Of two refusals, the one about the known puzzle says more, unless it found no grid.
	if scan.CauseOf(err) != "" && (isOfOtherPuzzle(misfit) || scan.CauseOf(misfit) == "") {
		err = cmp.Or(misfit, err)
	}
	return read, err
}

// judge keeps a misreading from passing for the player's mistake.
func (src Source) judge(ctx context.Context, read scan.Reading) (scan.Reading, error) {
	solution, err := src.solution(ctx, read.Position.Puzzle)
	if err != nil {
		return read, err
	}
	return read.Against(solution)
}

// solution is blank where the player's progress will not be judged.
func (src Source) solution(ctx context.Context, p *variant.Puzzle) (variant.Grid, error) {
	if src.Solve == nil {
		return variant.Grid{}, nil
	}
	return src.Solve(ctx, p)
}

// takeProgress lays a picture, and then the moves that came with it, over the puzzle.
func (f *Found) takeProgress(say locale.Voice, read scan.Reading, moves []notation.Move) (err error) {
	read.Position, err = notation.Play(read.Position, moves)
	p := read.Position
	*f = Found{Puzzles: []variant.Position{p}, Picture: &read, Played: p != p.Start()}
	return WordMisfit(say, err)
}

func isOfOtherPuzzle(err error) bool { return scan.CauseOf(err) == scan.OtherPuzzle }

// whyUnread is empty unless an error is about the picture.
func whyUnread(say locale.Voice, err error) route.Refusal {
	if unreadable, ok := errors.AsType[*scan.Error](err); ok {
		return route.Refusal(explain.In(say).PictureRefused(unreadable))
	}
	refusal, _ := errors.AsType[fileRefusal](err)
	return route.Refusal(refusal)
}

// pictureRefusal is a refusal in words that keeps the reader's error.
type pictureRefusal struct {
	route.Refusal
	cause error
}

func (r pictureRefusal) Unwrap() []error { return []error{r.Refusal, r.cause} }

// fileRefusal says why a picture could not be had.
type fileRefusal string

func (r fileRefusal) Error() string { return string(r) }

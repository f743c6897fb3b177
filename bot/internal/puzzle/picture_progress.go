package puzzle

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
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
		read, err = s.readPicture(ctx, req, file, func(ctx context.Context, data []byte) (scan.Reading, error) {
			return scan.ReadProgress(ctx, data, p.Puzzle)
		})
		if err == nil {
			read, err = src.judge(ctx, read)
		}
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
		return why
	case err != nil:
		f.complain(string(why))
	default:
		return f.takeProgress(req.Say, read, src.Moves)
	}
	return nil
}

// readAfter takes a picture for progress in the puzzle that is known from before, or else for a new puzzle.
func (s *Service) readAfter(
	ctx context.Context, req *route.Call, src Source, file chat.Attachment,
) (scan.Reading, error) {
	var misfit error
	read, err := s.readPicture(ctx, req, file, func(ctx context.Context, data []byte) (read scan.Reading, _ error) {
		if read, misfit = scan.ReadProgress(ctx, data, src.Known); misfit == nil {
			return read, nil
		}
		return scan.Read(ctx, data)
	})
	if err == nil && misfit == nil {
		if read, misfit = src.judge(ctx, read); misfit != nil {
			read, err = s.readPicture(ctx, req, file, scan.Read)
		}
	}
	if err == nil && read.Decorated && isOfOtherPuzzle(misfit) {
		return read, misfit // It is a variant, of which only the digits could be read.
	}
	// Of two refusals, the one about the known puzzle says more, unless it found no grid.
	_, unreadable := errors.AsType[*scan.Error](err)
	if unreadable && (isOfOtherPuzzle(misfit) || whyUnread(req.Say, misfit) == "") {
		err = cmp.Or(misfit, err)
	}
	return read, err
}

// judge keeps a misreading from passing for the player's mistake.
func (src Source) judge(ctx context.Context, read scan.Reading) (_ scan.Reading, err error) {
	var solution variant.Grid
	if src.Solve != nil {
		if solution, err = src.Solve(ctx, read.Position.Puzzle); err != nil {
			return read, err
		}
	}
	return read.Against(solution)
}

// takeProgress lays a picture, and then the moves that came with it, over the puzzle.
func (f *Found) takeProgress(say locale.Voice, read scan.Reading, moves []notation.Move) (err error) {
	read.Position, err = notation.Play(read.Position, moves)
	p := read.Position
	*f = Found{Puzzles: []variant.Position{p}, Picture: &read, Played: p != p.Start()}
	return WordMisfit(say, err)
}

func isOfOtherPuzzle(err error) bool {
	unreadable, ok := errors.AsType[*scan.Error](err)
	return ok && unreadable.Cause == scan.OtherPuzzle
}

// whyUnread is empty unless an error is about the picture.
func whyUnread(say locale.Voice, err error) route.Refusal {
	if unreadable, ok := errors.AsType[*scan.Error](err); ok {
		return route.Refusal(explain.In(say).PictureRefused(unreadable))
	}
	refusal, _ := errors.AsType[fileRefusal](err)
	return route.Refusal(refusal)
}

// AsksForLink reports whether a message of the bot's refuses a picture, and asks for a link.
func AsksForLink(text string) bool {
	causes := []scan.Cause{scan.Variant, scan.FewDigits, scan.OtherSize, scan.UnclearCages, scan.OtherPuzzle}
	for _, language := range locale.Languages() {
		say := locale.For(string(language))
		isSaid := func(c scan.Cause) bool { return strings.Contains(text, string(whyUnread(say, &scan.Error{Cause: c}))) }
		if slices.ContainsFunc(causes, isSaid) || strings.Contains(text, say.Text(locale.PictureNeedsLink)) {
			return true
		}
	}
	return false
}

// fileRefusal says why a picture could not be had.
type fileRefusal string

func (r fileRefusal) Error() string { return string(r) }

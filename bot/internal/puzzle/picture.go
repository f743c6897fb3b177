package puzzle

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/variant"
)

// isPicture goes by what is known before a download. It includes what the reader refuses by name.
func isPicture(file chat.Attachment) bool {
	return strings.HasPrefix(file.ContentType, "image/") ||
		slices.Contains([]string{".heic", ".heif", ".avif", ".jxl", ".pdf"}, strings.ToLower(path.Ext(file.Name)))
}

// readPictures reads pictures until there is a puzzle. Unasked, it does so only where the channel
// is set to, and says nothing of those that hold none.
func (s *Service) readPictures(
	ctx context.Context, req *route.Call, src Source, files []chat.Attachment, f *Found,
) error {
	switch {
	case len(files) == 0 || src.Unasked && !s.readsPictures(ctx, req):
		return nil
	case f.Count() == 1 && !src.Unplayed:
		return s.readBeside(ctx, req, src, files, f)
	case slices.ContainsFunc(f.Puzzles, isVariant):
		return nil // A picture beside it shows the same puzzle, as a rule.
	}
	var trouble route.Refusal
	var cause scan.Cause
	for _, file := range files {
		if len(f.Puzzles) > 0 {
			trouble = route.Refusal(req.Say.Text(locale.PictureSkipped))
			break
		}
		reading, err := s.readAlone(ctx, req, src, file)
		switch trouble, cause = whyUnread(req.Say, err), scan.CauseOf(err); {
		case err == nil && reading.IsProgress():
			return f.takeProgress(req.Say, reading, src.Moves)
		case err == nil && src.Unasked && isVariant(reading.Position) && !s.answersVariants(ctx, req):
			// Setters show their own, and want no reply unless the channel says so.
		case err == nil:
			*f = Found{Puzzles: []variant.Position{reading.Position}, Picture: &reading}
		case isOfOtherPuzzle(err) && !src.IsAnswer:
			trouble = route.Refusal(req.Say.Text(locale.PictureNeedsLink))
		case trouble == "":
			return err
		}
	}
	if trouble != "" && !src.Unasked {
		// Words beside a picture are talk, so it is the picture that failed.
		f.Trouble, f.PictureFault = string(trouble), cause
	}
	return nil
}

func (s *Service) readsPictures(ctx context.Context, req *route.Call) bool {
	here := s.Settings.At(ctx, req.Request)
	return here.Pictures == store.PicturesRead && here.Posted != store.PostedNothing
}

func (s *Service) readAlone(
	ctx context.Context, req *route.Call, src Source, file chat.Attachment,
) (scan.Reading, error) {
	return s.withPicture(ctx, req, file, func(data []byte) (scan.Reading, error) {
		switch {
		case src.Known == nil:
			return s.inLane(ctx, req, data, scan.NewFile(data).Read)
		case src.IsAnswer:
			return s.readIn(ctx, req, src, data, src.Known)
		}
		return s.readAfter(ctx, req, src, data)
	})
}

// withPicture downloads a picture for a reader. See whyUnread for its errors.
func (s *Service) withPicture(
	ctx context.Context, req *route.Call, file chat.Attachment, read func([]byte) (scan.Reading, error),
) (reading scan.Reading, err error) {
	var unread error
	err = s.download(ctx, req, file, scan.MaxMegabytes<<20, func(data []byte) error {
		if reading, unread = read(data); errors.Is(unread, work.ErrTooLarge) {
			return req.Refuse(locale.PictureCostly)
		}
		return nil
	})
	if refusal, refused := errors.AsType[route.Refusal](err); refused {
		err = fileRefusal(refusal)
	}
	return reading, cmp.Or(err, unread)
}

// inLane runs a reader of a picture, once there is memory for it. A refusal that may tell of a solution passes the
// gate, unless nobody asked: it is then never said.
func (s *Service) inLane(
	ctx context.Context, req *route.Call, data []byte, read func(context.Context) (scan.Reading, error),
) (scan.Reading, error) {
	memory, err := scan.Memory(data)
	if err != nil {
		return scan.Reading{}, err
	}
	reading, err := work.Holding(ctx, s.Lanes, work.Reading, memory, func() (scan.Reading, error) {
		return work.Run(ctx, s.Lanes, work.Short, read)
	})
	if refusal, refused := errors.AsType[*scan.Error](err); refused && refusal.Seen != nil && !req.IsOverheard() {
		err = cmp.Or(s.Gate(ctx, req.Actor(), refusal.Seen.Start()), err)
	}
	return reading, err
}

package puzzle

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/explain"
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
func (s *Service) readPictures(ctx context.Context, req *route.Call, files []chat.Attachment, unasked bool, f *Found) error {
	if unasked && len(files) > 0 {
		if here := s.Settings.At(ctx, req.Request); here.Pictures != store.PicturesRead || here.Posted == store.PostedNothing {
			return nil
		}
	}
	var trouble route.Refusal
	for _, file := range files {
		if len(f.Puzzles) > 0 {
			trouble = route.Refusal(req.Say.Text(locale.PictureSkipped))
			break
		}
		reading, err := s.readPicture(ctx, req, file)
		if err == nil {
			*f, trouble = Found{Puzzles: []variant.Position{reading.Position}, Picture: &reading}, ""
		} else if !errors.As(err, &trouble) {
			return err
		}
	}
	if trouble != "" && !unasked {
		f.Trouble = string(trouble) // words beside a picture are talk, so it is the picture that failed
	}
	return nil
}

func (s *Service) readPicture(ctx context.Context, req *route.Call, file chat.Attachment) (reading scan.Reading, err error) {
	err = s.download(ctx, req, file, scan.MaxMegabytes<<20, func(data []byte) error {
		memory, err := scan.Memory(data)
		if err != nil {
			return err
		}
		reading, err = work.Holding(ctx, s.Lanes, work.Reading, memory, func() (scan.Reading, error) {
			return work.Run(ctx, s.Lanes, work.Short, func(ctx context.Context) (scan.Reading, error) { return scan.Read(ctx, data) })
		})
		if errors.Is(err, work.ErrTooLarge) {
			return req.Refuse(locale.PictureCostly)
		}
		return err
	})
	if unreadable, ok := errors.AsType[*scan.Error](err); ok {
		return reading, route.Refusal(explain.In(req.Say).PictureRefused(unreadable))
	}
	return reading, err
}

package puzzle

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
)

// sizeSlack allows for a file that is a little larger than it was said to be.
const sizeSlack = 64 << 10

// download fetches a file once there is memory for it, and hands it to use, which must not keep it.
// A file that cannot be had is a route.Refusal.
func (s *Service) download(
	ctx context.Context, req *route.Call, file chat.Attachment, limit int64, use func([]byte) error,
) error {
	within := func(room int64) (fitted bool, err error) {
		fitted, err = work.Holding(ctx, s.Lanes, work.Files, room, func() (bool, error) {
			data, err := file.Fetch(ctx, room)
			switch {
			case errors.Is(err, chat.ErrTooLarge):
				return false, nil
			case ctx.Err() != nil:
				return false, ctx.Err()
			case err != nil:
				s.Log.Warn("could not download an attachment", "request", req.ID, "error", err)
				return false, req.Refuse(locale.DownloadFailed)
			}
			return true, use(data)
		})
		if errors.Is(err, work.ErrTooLarge) {
			err = req.Refuse(locale.PictureCostly)
		}
		return fitted, err
	}
	if file.Size <= limit {
		for _, room := range []int64{min(max(file.Size, 0)+sizeSlack, limit), limit} {
			if fitted, err := within(room); fitted || err != nil {
				return err
			}
		}
	}
	return route.Refusal(req.Say.FileTooLarge(limit))
}

package puzzle

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
)

// HasPicture reports whether one of a source's files is said to be a picture.
func HasPicture(src Source) bool { return slices.ContainsFunc(src.Files, isPicture) }

// Picture returns the first picture of a source that has one, unread, to be shown to others. Its
// own name might give something away, so it gets a new one.
func (s *Service) Picture(
	ctx context.Context, req *route.Call, src Source, limit int64,
) (picture chat.File, err error) {
	err = s.download(ctx, req, src.Files[slices.IndexFunc(src.Files, isPicture)], limit, func(data []byte) error {
		format := strings.TrimPrefix(http.DetectContentType(data), "image/")
		if !slices.Contains([]string{"png", "jpeg", "webp", "gif"}, format) {
			return req.Refuse(locale.NotAShowablePicture)
		}
		picture = chat.File{Name: "puzzle." + format, Data: slices.Clone(data)}
		return nil
	})
	return picture, err
}

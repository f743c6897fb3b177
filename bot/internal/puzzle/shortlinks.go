package puzzle

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/shortlink"
)

// linkExpander expands the short links in all texts of one request.
type linkExpander struct {
	puzzles *Service
	req     *route.Call
	found   *Found
	// left is how many more may be fetched.
	left int
}

// expand puts long links in the place of short ones, and notes why if it cannot. It looks for them
// in a lane, and waits for their sites outside it.
func (x *linkExpander) expand(ctx context.Context, text string) (string, error) {
	s := x.puzzles
	if !s.Links.MayExpand(text) {
		return text, nil
	}
	links, err := work.Run(ctx, s.Lanes, laneFor(text), func(ctx context.Context) ([]shortlink.Link, error) {
		return s.Links.Find(ctx, text), ctx.Err()
	})
	if err != nil {
		return text, err
	}
	text, err = s.Links.Replace(ctx, text, links, x.left)
	x.left -= len(links)
	switch {
	case errors.Is(err, shortlink.ErrNotFound):
		x.found.complain(x.req.Say.Text(locale.ShortLinkNotFound))
	case errors.Is(err, shortlink.ErrTooMany):
		x.found.complain(x.req.Say.TooManyShortLinks(shortlink.MostLinks))
	case err != nil:
		s.Log.Warn("could not expand a short link", "request", x.req.ID, "error", err)
		x.found.complain(x.req.Say.Text(locale.ShortLinkUnavailable))
	}
	return text, nil
}

func laneFor(text string) work.Lane {
	if len(text) <= quickText {
		return work.Lookup
	}
	return work.Short
}

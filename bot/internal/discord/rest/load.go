package rest

import (
	"context"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
)

// mostLoaded bounds the large files that are being sent: once for answers, and once for the bot's own posts, which
// so never wait for answers. Each takes about five times its size until it is sent.
const mostLoaded = 16 << 20

// load waits until there is memory for a call's large files, and loads them.
func (r *Client) load(ctx context.Context, c *Call) (sent func(), err error) {
	size, room := min(chat.SizeToLoad(c.Files), mostLoaded), r.loadedPosts
	if size == 0 {
		return func() {}, nil
	}
	if c.With != nil {
		room = r.loadedAnswers
	}
	if err := room.Acquire(ctx, size); err != nil {
		return nil, err
	}
	c.Files = slices.Clone(c.Files)
	for i, f := range c.Files {
		if c.Files[i].Data, err = f.Content(ctx); err != nil {
			room.Release(size)
			return nil, err
		}
	}
	return func() { room.Release(size) }, nil
}

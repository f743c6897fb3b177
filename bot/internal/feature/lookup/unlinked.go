package lookup

import (
	"context"
	"errors"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
)

// linkRequest is a picture that was refused for want of its link. It is held only in memory, and only by its address.
type linkRequest struct {
	// pictures is empty if only the asker has seen them.
	pictures []chat.Attachment
	at       time.Time
}

const linkAwaitedFor = 15 * time.Minute

func newLinkRequests() *lru.Cache[store.Talker, linkRequest] {
	const mostAwaited = 1000
	requests, _ := lru.New[store.Talker, linkRequest](mostAwaited) // It fails only for a size below 1.
	return requests
}

func talkerOf(req *route.Call) store.Talker {
	return store.Talker{User: req.User.ID, Channel: req.Channel}
}

// noteUnlinked remembers the pictures of a request that was refused for want of a link.
func (c *commands) noteUnlinked(req *route.Call, files []chat.Attachment, why error) {
	refusal, refused := errors.AsType[route.Refusal](why)
	if !refused || len(files) == 0 || !puzzle.AsksForLink(string(refusal)) {
		return
	}
	if req.Kind != chat.Posted && req.Server != "" {
		files = nil
	}
	c.linkRequests.Add(talkerOf(req), linkRequest{files, c.Puzzles.Now()})
}

// joinPicture takes a link that comes alone for the one that was asked for, if one was. It reads the earlier
// picture as the progress in it, where that fits.
func (c *commands) joinPicture(ctx context.Context, req *route.Call, h *heard) (wasAskedFor bool) {
	if !h.isAlone() || h.found.Puzzles[0].IsBare() && !strings.Contains(h.text, "://") {
		return false
	}
	earlier, found := c.linkRequests.Get(talkerOf(req))
	c.linkRequests.Remove(talkerOf(req))
	if !found || c.Puzzles.Now().Sub(earlier.at) > linkAwaitedFor {
		return false
	}
	p, err := c.Puzzles.Understand(ctx, h.found.Puzzles[0])
	if err != nil {
		return true
	}
	src := puzzle.Source{Known: p.Puzzle, IsAnswer: true, Files: earlier.pictures, Solve: c.solverFor(req)}
	if found, err := c.Puzzles.Read(ctx, req, src); err == nil && found.Picture != nil && found.Picture.IsProgress() {
		h.found, h.found.Played = found, true
	}
	return true
}

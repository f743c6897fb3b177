package lookup

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/scan"
)

// linkRequest is a picture that came without its link. It is held only in memory, and only by its address.
type linkRequest struct {
	// pictures is empty if only the asker has seen them.
	pictures []chat.Attachment
	// asked is the name of the lookup that it came with.
	asked string
	// isUrgent is set if the picture was refused or doubted, so that the next link is surely meant for it.
	isUrgent bool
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

// noteUnlinked remembers the pictures of a request that were read by themselves, or refused for want of a link.
func (c *commands) noteUnlinked(req *route.Call, asked string, found puzzle.Found, why error) {
	read, needsLink := found.Picture, cmp.Or(found.PictureFault, scan.CauseOf(why)).NeedsLink()
	if !needsLink && (read == nil || read.IsProgress()) {
		return
	}
	waiting := linkRequest{asked: asked, isUrgent: needsLink || read.Decorated || read.Disputed, at: c.Puzzles.Now()}
	if req.Kind == chat.Posted || req.Server == "" {
		waiting.pictures = slices.Concat(req.Message.Attachments, puzzle.OptionSource(req).Files)
	}
	c.linkRequests.Add(talkerOf(req), waiting)
}

// joinPicture reads an earlier picture as the progress in a link that comes alone, where that fits. It returns
// what had waited for the link, if anything had.
func (c *commands) joinPicture(ctx context.Context, req *route.Call, h *heard) (_ linkRequest, wasAwaited bool) {
	if !h.isAlone() || h.found.Puzzles[0].IsBare() && !strings.Contains(h.text, "://") {
		return linkRequest{}, false
	}
	earlier, found := c.linkRequests.Get(talkerOf(req))
	if !found || c.Puzzles.Now().Sub(earlier.at) > linkAwaitedFor {
		c.linkRequests.Remove(talkerOf(req))
		return linkRequest{}, false
	}
	// If this is the wrong link, the right one may follow.
	c.linkRequests.Add(talkerOf(req), linkRequest{pictures: earlier.pictures, asked: earlier.asked, at: earlier.at})
	p, err := c.Puzzles.Understand(ctx, h.found.Puzzles[0])
	if err != nil {
		return earlier, earlier.isUrgent
	}
	src := puzzle.Source{Known: p.Puzzle, Files: earlier.pictures, Solve: c.solverFor(req)}
	if found, err := c.Puzzles.Read(ctx, req, src); err == nil && found.Picture != nil && found.Picture.IsProgress() {
		h.found, h.found.Played = found, true
		c.linkRequests.Remove(talkerOf(req))
		return earlier, true
	}
	return earlier, earlier.isUrgent
}

// repeatQuestion answers words in reply to "Did I read it right?" with its buttons. It is silent for any other reply.
func repeatQuestion(say locale.Voice, earlier *chat.Message) chat.Reply {
	confirms := func(b chat.Button) bool {
		t, _ := puzzle.ParseTarget(b.ID)
		return t.Verb == puzzle.VerbConfirm
	}
	if earlier == nil || !earlier.FromBot || !slices.ContainsFunc(earlier.Buttons, confirms) {
		return chat.Reply{}
	}
	return chat.Reply{Text: say.Text(locale.PictureAnswerByButton), Rows: chat.ButtonRows(earlier.Buttons...)}
}

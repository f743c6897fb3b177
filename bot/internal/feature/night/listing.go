package night

import (
	"context"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/store"
)

// listingLead is how far ahead a night must be to be listed, as no event can start in the past.
const listingLead = 10 * time.Second

// listingSlack is added to the end of a running event, as each round starts a little late.
const listingSlack = time.Minute

// runningUntil, with the listed end, is what an event shows once it has begun.
const runningUntil = "running"

// list keeps the night among the server's events until it is over.
func (s *nightJob) list(ctx context.Context) (next time.Time, err error) {
	event := s.event()
	shows := fmt.Sprint(crc32.ChecksumIEEE(fmt.Append(nil, event.Name, event.Description, event.Announcement, event.Start.Unix(), event.End.Unix())))
	if event.Running {
		shows = s.keepOpen(&event)
	}
	over, ahead := s.State != store.NightOn, s.Start().After(s.c.Now().Add(listingLead))
	switch {
	case !s.Listed:
		return next, nil
	case over && s.Listing != "":
		event.ID, err = "", s.send.RemoveEvent(ctx, s.Server, s.Listing)
	case over || s.Announcement == "" || shows == s.ListingShows:
		return next, nil
	case ahead || (event.Running && s.Listing != ""):
		event.ID, err = s.send.SaveEvent(ctx, event)
	default:
		return next, nil
	}
	// After a refusal, the night goes on without an event: the permission is gone, or a moderator deleted the
	// event.
	if err != nil && !chat.Lasting(err) {
		return next, err
	}
	return next, s.change(ctx, func(_ *store.Store, n *store.Night) error {
		n.Listing, n.ListingShows = event.ID, shows
		return nil
	})
}

func (s *nightJob) event() chat.Event {
	v := &nightView{Night: s.Night, say: s.say}
	return chat.Event{
		ID: s.Listing, Server: s.Server, Channel: s.Channel, Announcement: s.Announcement,
		Name: v.title(), Description: joinLines(v.description(), v.programme()),
		Start: s.Start(), End: s.End(), Running: s.Begun(),
	}
}

// keepOpen moves the end of a running event if the night will outlast it, and returns what it then shows.
func (s *nightJob) keepOpen(event *chat.Event) (shows string) {
	listed, begun := strings.CutPrefix(s.ListingShows, runningUntil)
	if end, _ := strconv.ParseInt(listed, 10, 64); begun && event.End.Unix() <= end {
		return s.ListingShows
	}
	event.End, event.Extended = event.End.Add(listingSlack), begun
	return runningUntil + strconv.FormatInt(event.End.Unix(), 10)
}

package play

import (
	"context"
	"sync"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/solver/variant"
)

// copiesLife covers the time zones and times of day at which servers get their copies of one daily.
const copiesLife = 48 * time.Hour

// noteHelp keeps someone out of the ranking of contests that they have not joined, and whose puzzle they
// ask about. They get their answer: a refusal would let any host keep a well-known puzzle from everyone.
func (s *Service) noteHelp(ctx context.Context, by store.Actor, helped []contest) (err error) {
	for i := 0; i < len(helped) && err == nil; i++ {
		c := helped[i]
		if c.IsDaily() {
			err = s.Store.NoteDailyHelp(ctx, by.User.ID, c.key, c.Ends.Add(copiesLife))
			continue
		}
		insider := game.Insider{Round: c.Round, Player: game.Player(by.User.ID), Reason: game.Helped}
		err = s.Store.AddInsider(ctx, store.NightID{Server: c.Server, ID: c.Event}, insider)
	}
	return err
}

// mostUnchecked bounds the memory that unchecked takes.
const mostUnchecked = 2000

// unchecked holds what was asked of a process that has not reached its database since it started,
// and so cannot know what is live. It also holds help with booked rounds while the database is down.
type unchecked struct {
	mu    sync.Mutex
	asked []asking
}

type asking struct {
	by       store.Actor
	position variant.Position
}

func (u *unchecked) add(by store.Actor, p variant.Position) {
	u.mu.Lock()
	defer u.mu.Unlock()
	clues := variant.Puzzle{Size: p.Size, Givens: p.Givens, Regions: p.Regions, Rules: p.Rules, Answer: p.Answer}
	p.Puzzle = &clues
	if len(u.asked) < mostUnchecked {
		u.asked = append(u.asked, asking{by, p})
	}
}

func (u *unchecked) take() (asked []asking) {
	u.mu.Lock()
	defer u.mu.Unlock()
	asked, u.asked = u.asked, nil
	return asked
}

// noteUnchecked makes up for the checks that could not be made.
func (s *Service) noteUnchecked(ctx context.Context) (err error) {
	live, _ := s.live.all()
	for _, a := range s.unchecked.take() {
		var helped []contest
		if err == nil {
			helped, err = s.matcher(ctx, a.position).among(ctx, live)
		}
		if err == nil {
			err = s.noteHelp(ctx, a.by, helped)
		}
		if err != nil {
			s.unchecked.add(a.by, a.position)
		}
	}
	return err
}

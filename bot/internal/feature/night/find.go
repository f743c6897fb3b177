package night

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// nightHere returns the night of the request's channel or thread.
func (c *commands) nightHere(ctx context.Context, req *route.Call) (store.Night, error) {
	n, err := c.Store.NightIn(ctx, req.Server, req.Channel, req.At)
	if errors.Is(err, store.ErrNotFound) {
		return n, req.Refuse(locale.NoNight)
	}
	return n, err
}

// bookedHere returns the running and planned nights of the request's channel or thread.
// It fails if there is none.
func (c *commands) bookedHere(ctx context.Context, req *route.Call) ([]store.Night, error) {
	booked, err := c.Store.BookedNights(ctx, req.Server, req.Channel)
	if err != nil || len(booked) > 0 {
		return booked, err
	}
	_, err = c.nightHere(ctx, req)
	return nil, cmp.Or(err, req.Refuse(locale.NightOver))
}

// nightOfControl returns the night that a control names, if it is in the place where it was used.
func (c *commands) nightOfControl(ctx context.Context, req *route.Call) (store.Night, error) {
	n, err := c.Store.Night(ctx, store.NightID{Server: req.Server, ID: req.Args.At(0)})
	if errors.Is(err, store.ErrNotFound) || (err == nil && req.Channel != n.Channel && req.Channel != n.Thread && req.Parent != n.Channel) {
		return store.Night{}, req.Refuse(locale.Outdated)
	}
	return n, err
}

// roundOfControl also returns the revealed round that the control names.
func (c *commands) roundOfControl(ctx context.Context, req *route.Call) (store.Night, game.Round, error) {
	n, err := c.nightOfControl(ctx, req)
	if err != nil {
		return n, game.Round{}, err
	}
	for _, r := range n.Played() {
		if strconv.Itoa(r.Number) == req.Args.At(1) {
			return n, r, nil
		}
	}
	return n, game.Round{}, req.Refuse(locale.Outdated)
}

// clockSlack allows for our clock being ahead of the chat service's. It is less than any pause
// between rounds.
const clockSlack = 5 * time.Second

// roundAt returns the last round that had begun when something was sent.
func roundAt(n *store.Night, sent time.Time) (game.Round, bool) {
	for _, r := range slices.Backward(n.Played()) {
		if r.StartsAt.Before(sent.Add(clockSlack)) {
			return r, true
		}
	}
	return game.Round{}, false
}

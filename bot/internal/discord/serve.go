package discord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/gateway"
	"example.com/sudokubot/bot/internal/discord/rest"
)

// registerWait is how long a start waits for the commands to be registered. Discord limits that
// call tightly, and after a restart the commands are there anyway.
const registerWait = 500 * time.Millisecond

// Shards says which part of the gateway a process takes.
type Shards = gateway.Shards

// Service says what a process answers, and how requests reach it.
type Service struct {
	Handler chat.Handler
	Excuse  Excuse
	// UserLimit is how many requests one person may make in a minute. With 0 there is no limit.
	UserLimit int
	// NoGateway leaves the gateway, and with it plain messages, to other processes.
	NoGateway bool
	Shards    Shards
	// Interactions, if set, is where POST /interactions is served.
	Interactions net.Listener
}

// The phases of a client that serves.
const (
	starting = iota
	serving
	stopping
)

// Serve registers the handler's commands and answers requests until ctx ends, then finishes the
// replies in flight and returns nil. It outlasts outages: an error needs the operator.
func (c *Client) Serve(ctx context.Context, service Service) error {
	defer c.network.CloseIdleConnections()
	err := c.serve(ctx, service)
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func (c *Client) serve(ctx context.Context, service Service) error {
	app, err := c.application(rest.Persistently(ctx, c.log))
	if err != nil {
		return err
	}
	c.log.Info("signed in to Discord", "application", app.Name, "invite", app.inviteURL())
	for _, advice := range app.advice(!service.NoGateway, service.Interactions != nil) {
		c.log.Warn(advice)
	}
	c.botID = app.botID()
	work := newDispatcher(c, service)
	events := &router{decoder: newDecoder(app.botID(), c.downloads), work: work, log: c.log}

	// Requests keep coming in after ctx has ended, while those in hand are finished.
	intake, stopIntake := context.WithCancelCause(context.WithoutCancel(ctx))
	var sources sync.WaitGroup
	if service.Interactions != nil {
		sources.Go(func() { stopIntake(serveEndpoint(intake, service.Interactions, app, events)) })
	}
	registered := make(chan struct{})
	sources.Go(func() {
		defer close(registered)
		c.register(intake, app, service.Handler.Commands())
	})
	select {
	case <-registered:
	case <-time.After(registerWait):
	}
	if !service.NoGateway {
		c.gateway.Shards.Store(1) // At least one, so that Ready waits for it.
		sources.Go(func() { stopIntake(c.gateway.Run(intake, service.Shards, app.readsMessages(), events.handle)) })
	}
	c.phase.Store(serving)

	select {
	case <-ctx.Done():
	case <-intake.Done():
	case <-c.api.TokenRefused:
		stopIntake(rest.ErrBadToken)
	}
	c.phase.Store(stopping)
	c.log.Info("stopping: finishing the requests in hand")
	work.drain(func() {
		stopIntake(nil)
		sources.Wait()
	})
	return context.Cause(intake)
}

// Ready returns nil if requests reach this process by every way that they should, or says why not.
func (c *Client) Ready() error {
	switch phase, up, all := c.phase.Load(), c.gateway.ShardsUp.Load(), c.gateway.Shards.Load(); {
	case phase == starting:
		return errors.New("starting")
	case phase == stopping:
		return errors.New("stopping")
	case up < all:
		return fmt.Errorf("%d of %d shards are connected", up, all)
	}
	return nil
}

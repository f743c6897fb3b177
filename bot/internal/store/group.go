package store

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
)

// mostInGroup keeps a group short, as other writers wait for it.
const mostInGroup = 32

// group holds the small transactions that wait for SQLite's one writer.
type group struct {
	mu      sync.Mutex
	waiting []grouped
	running bool
}

type grouped struct {
	do   func(context.Context, *Store) error
	done chan error
}

// InGroup is InTx for a small and frequent change, which may be run more than once. On SQLite those
// that wait together are committed together, since a commit costs more than such a change does.
// PostgreSQL does that by itself.
func (s *Store) InGroup(ctx context.Context, do func(ctx context.Context, tx *Store) error) error {
	if s.tx != nil || s.path == "" {
		return s.InTx(ctx, func(tx *Store) error { return do(ctx, tx) })
	}
	own, g := grouped{do, make(chan error, 1)}, &s.group
	g.mu.Lock()
	g.waiting = append(g.waiting, own)
	if !g.running {
		g.running = true
		go s.commitGroups(context.WithoutCancel(ctx))
	}
	g.mu.Unlock()
	return <-own.done
}

func (s *Store) commitGroups(ctx context.Context) {
	for next := s.group.take(); len(next) > 0; next = s.group.take() {
		s.commitGroup(ctx, next)
	}
}

func (g *group) take() (next []grouped) {
	g.mu.Lock()
	defer g.mu.Unlock()
	n := min(len(g.waiting), mostInGroup)
	next, g.waiting, g.running = g.waiting[:n], g.waiting[n:], n > 0
	return next
}

// commitGroup runs each change alone if one of them fails, so that the others do not fail with it.
func (s *Store) commitGroup(ctx context.Context, changes []grouped) {
	err := s.InTx(ctx, func(tx *Store) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		for i := 0; i < len(changes) && err == nil; i++ {
			err = changes[i].do(ctx, tx)
		}
		return err
	})
	for i, change := range changes {
		if err == nil || len(changes) == 1 || errors.Is(err, ErrUnavailable) {
			change.done <- err
		} else {
			s.commitGroup(ctx, changes[i:i+1])
		}
	}
}

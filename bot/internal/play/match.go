package play

import (
	"context"
	"sync"

	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/solver/variant"
)

// mostSearched is how many contests are searched for in a position whose solution cannot be told.
const mostSearched = 32

// matcher compares one position with live puzzles. It solves the position only if it has to.
type matcher struct {
	*Service
	position variant.Position
	solution func() (coach.Solution, error)
}

func (s *Service) matcher(ctx context.Context, p variant.Position) *matcher {
	m := &matcher{Service: s, position: p}
	m.solution = sync.OnceValues(func() (coach.Solution, error) { return s.Coaches.For(m.position.Start()).Solution(ctx) })
	return m
}

// givesAway looks for any of some puzzles in the position, in every disguise.
func (m *matcher) givesAway(ctx context.Context, puzzles ...*variant.Puzzle) (bool, error) {
	if len(puzzles) == 0 {
		return false, nil
	}
	solution, err := m.solution()
	if err != nil {
		return false, err
	}
	return work.Run(ctx, m.Lanes, work.Lookup, func(ctx context.Context) (bool, error) {
		return game.GivesAway(ctx, m.position, solution.Grid, puzzles)
	})
}

// among returns those of very many contests that the position gives away.
func (m *matcher) among(ctx context.Context, live []contest) (found []contest, err error) {
	suspects, err := m.suspects(live)
	for i := 0; i < len(suspects) && err == nil; i++ {
		var matches bool
		if matches, err = m.givesAway(ctx, suspects[i].Puzzle); matches {
			found = append(found, suspects[i])
		}
	}
	return found, err
}

// suspects picks the contests that are worth a search. The smallest grids are too much alike for one.
func (m *matcher) suspects(live []contest) (suspects []contest, err error) {
	p, now, searches := &m.position, m.Now(), mostSearched
	signature := sync.OnceValue(func() game.Signature {
		var solution coach.Solution
		solution, err = m.solution()
		return game.SignatureOf(p.Size, solution.Grid)
	})
	for _, c := range live {
		switch {
		case c.Puzzle.Size != p.Size, c.isOver(now):
		case game.IsPlainCopy(*p, c.Puzzle), game.IsPartOf(*p, c.solution):
			suspects = append(suspects, c)
		case p.Rows < 6:
		case c.signature != 0 && signature() != 0:
			if c.signature == signature() {
				suspects = append(suspects, c)
			}
		case searches > 0:
			suspects, searches = append(suspects, c), searches-1
		}
	}
	return suspects, err
}

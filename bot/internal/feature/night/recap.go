package night

import (
	"context"
	"slices"
	"strconv"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

const recapLines = 15

// recap scores a night that has ended, and posts its podium and key steps. It runs again after a
// late answer or a disqualification, and corrects all that.
func (s *nightJob) recap(ctx context.Context) (next time.Time, err error) {
	if s.State != store.NightEnded || s.Current().State == game.Live {
		return next, nil
	}
	v, ranking, err := s.score(ctx)
	if err != nil {
		return next, err
	}
	pages := v.recapPages(ranking)
	if len(ranking) > 0 {
		picture, err := v.podiumPicture(ctx, ranking)
		if err != nil {
			return next, err
		}
		pages[0].Files = []chat.File{picture}
	}
	if err := s.showPages(ctx, pages); chat.Lasting(err) {
		return next, s.whisper(ctx, s.Host, "results", v.export())
	} else if err != nil {
		return next, err
	}
	for _, r := range s.Played() {
		if err := s.showKeyStep(ctx, r); err != nil {
			return next, err
		}
	}
	return next, nil
}

// showPages also removes those that a longer recap had.
func (s *nightJob) showPages(ctx context.Context, pages []chat.Reply) (err error) {
	for i, more := 0, true; more && err == nil; i++ {
		s.removes = i > 0
		if key := "recap/" + strconv.Itoa(i); i < len(pages) {
			err = s.show(ctx, key, pages[i])
		} else {
			more, err = s.remove(ctx, key)
		}
	}
	s.removes = false
	return err
}

// amend corrects the results of a night that ended long ago. It posts nothing: the thread may be archived, and
// messages that the outbox has forgotten would be posted a second time.
func (s *nightJob) amend(ctx context.Context) (next time.Time, err error) {
	s.editOnly = true
	if _, err := s.recap(ctx); err != nil {
		return next, err
	}
	for _, r := range s.Played() {
		if err := s.showRound(ctx, r); err != nil {
			return next, err
		}
	}
	return next, nil
}

// score replaces the night's results on the leaderboard.
func (s *nightJob) score(ctx context.Context) (v *nightView, ranking []game.Standing, err error) {
	err = s.change(ctx, func(tx *store.Store, n *store.Night) error {
		v, err = s.c.viewNight(ctx, tx, s.say, *n, allRounds)
		if err != nil {
			return err
		}
		ranking = ranked(v.judge.Night(n.Played(), v.acts))
		if err := tx.RetractResults(ctx, n.Server, store.NightResult, n.ID); err != nil {
			return err
		}
		for _, p := range ranking {
			err := tx.RecordResult(ctx, store.Result{
				Server: n.Server, Kind: store.NightResult, Event: n.ID, User: chat.UserID(p.Player),
				At: p.At, Points: p.Points, Place: p.Rank, Took: max(0, p.Took), Hints: p.Hints,
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
	return v, ranking, err
}

// recapPages are the recap's messages. A night on a shared board credits everyone, however many that takes.
func (v *nightView) recapPages(ranking []game.Standing) (pages []chat.Reply) {
	head, mode := "## "+v.say.Text(locale.RecapTitle), v.onlyMode()
	if teams := v.teamStandings(ranking); teams != "" {
		head += "\n" + teams + "\n"
	}
	if mode == nil || !mode.Shared || len(ranking) == 0 {
		return []chat.Reply{{Text: chat.Clip(joinLines(head, v.top(mode, ranking, recapLines, locale.NobodyScored)), chat.MaxText)}}
	}
	for page := range slices.Chunk(ranking, recapLines) {
		pages, head = append(pages, chat.Reply{Text: chat.Clip(joinLines(head, joinLines(v.lines(mode, page)...)), chat.MaxText)}), ""
	}
	return pages
}

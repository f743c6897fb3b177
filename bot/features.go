package bot

import (
	"cmp"
	"context"

	"example.com/sudokubot/bot/internal/bring"
	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/feature/correct"
	"example.com/sudokubot/bot/internal/feature/daily"
	"example.com/sudokubot/bot/internal/feature/help"
	"example.com/sudokubot/bot/internal/feature/learn"
	"example.com/sudokubot/bot/internal/feature/library"
	"example.com/sudokubot/bot/internal/feature/lookup"
	"example.com/sudokubot/bot/internal/feature/mydata"
	"example.com/sudokubot/bot/internal/feature/night"
	playfeature "example.com/sudokubot/bot/internal/feature/play"
	"example.com/sudokubot/bot/internal/feature/setup"
	"example.com/sudokubot/bot/internal/feature/standings"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/settings"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/coach"
)

// newRouter makes the services that features share, and gives each feature those that it needs.
func newRouter(s surroundings, db *store.Store, lanes *work.Lanes) (*route.Router, *play.Service) {
	coaches, servers := coach.NewPool(lanes), settings.NewCache(db, s.log, s.now)
	servers.Wait = cmp.Or(s.settingsWait, servers.Wait)
	games := &play.Service{Store: db, Lanes: lanes, Coaches: coaches, Dealer: play.Dealer{Classic: s.deal, Seed: s.seed}, Now: s.now}
	puzzles := &puzzle.Service{
		Log: s.log, Lanes: lanes, Store: db, Settings: servers, Links: s.links, Now: s.now, Gate: games.Allow,
	}
	boards := &chatboard.Boards{Store: db, Lanes: lanes, Games: games, Seen: chatboard.NewSeenStages(), WebURL: s.webURL}
	bringer := bring.New(puzzles, games)

	lookups, lookupReruns := lookup.New(lookup.Needs{
		Lanes: lanes, Settings: servers, Puzzles: puzzles, Games: games, HintInGame: boards.HintHere,
	})
	nights, nightReruns := night.New(night.Needs{
		Lanes: lanes, Store: db, Now: s.now, Settings: servers, Puzzles: puzzles, Games: games, Boards: boards,
		Bringer: bringer,
	})
	lessons, teacher := learn.New(learn.Needs{Lanes: lanes, Store: db, Boards: boards, Now: s.now})
	games.Hinted, games.Drills = teacher.Hinted, teacher
	dailies, dailyReruns := daily.New(daily.Needs{Store: db, Puzzles: puzzles, Now: s.now, Games: games, Boards: boards})
	return &route.Router{
		Log:      s.log,
		Language: func(ctx context.Context, req chat.Request) string { return servers.At(ctx, req).Language },
		Features: []route.Feature{
			nights,  // It hears a typed move before the lookups can take that for a puzzle.
			lessons, // It hears "what is a W-Wing?" before the lookups can ask for a puzzle.
			// It hears a reply to a board before the lookups can take a move for a claim.
			playfeature.New(playfeature.Needs{
				Store: db, Puzzles: puzzles, Games: games, Boards: boards, WebURL: s.webURL, Activity: s.activity,
			}),
			lookups,
			correct.New(puzzles, lookupReruns, nightReruns, dailyReruns),
			dailies,
			library.New(library.Needs{
				Lanes: lanes, Store: db, Now: s.now, Settings: servers, Bringer: bringer, Games: games, Boards: boards,
			}),
			standings.New(standings.Needs{Store: db}),
			setup.New(setup.Needs{ShortLinks: s.links.Sites(), Store: db, Now: s.now, Settings: servers, Roles: s.roles}),
			mydata.New(mydata.Needs{Store: db, Now: s.now}),
			help.New(),
		},
	}, games
}

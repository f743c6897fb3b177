// Package play is /play. It answers the controls of every chat board, leads to the web board, and
// posts the results that players share.
package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/play"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/generate"
	"example.com/sudokubot/solver/variant"
)

// Needs are all that the feature depends on.
type Needs struct {
	Store   *store.Store
	Puzzles *puzzle.Service
	Games   *play.Service
	Boards  *chatboard.Boards
	// WebURL is the public address of the web board, if there is one.
	WebURL string
	// Activity is set if the board also opens inside Discord.
	Activity bool
}

type commands struct{ Needs }

// New returns the feature.
func New(needs Needs) route.Feature {
	c := &commands{Needs: needs}
	// Whose game it is is not known up front, so a guest's reply turns private by itself.
	inGame := func(act gameAction) route.Route {
		return route.Route{Deliver: func(*route.Call) chat.Delivery { return chat.InPlace }, Run: c.inGame(act)}
	}
	return route.Feature{
		Commands: []chat.Command{{
			Name: "play", Description: locale.Translations(locale.AboutPlay),
			Options: []chat.Option{
				reply.DifficultyOption(),
				{Name: "technique", Description: locale.Translations(locale.AboutTechniqueOption), Suggests: true},
				{Name: "puzzle", Description: locale.Translations(locale.AboutOwnPuzzleOption)},
				reply.FileOption(),
				reply.VariantOption(),
				reply.SizeOption(),
				reply.PrivateOption(),
			},
		}},
		Named: map[string]route.Route{"play": {Deliver: route.AsAsked, Run: c.play, Suggest: reply.SuggestTechniques(reply.ClassicTechniques())}},
		Controls: map[route.Verb]route.Route{
			chatboard.VerbCell: inGame(pickCell), chatboard.VerbView: inGame(changeView), chatboard.VerbMove: inGame(c.pressMove),
			chatboard.VerbHint: inGame(c.pressHint), chatboard.VerbTyped: inGame(c.typeMoves),
			chatboard.VerbForm:  {Deliver: route.Privately, Run: movesForm},
			chatboard.VerbStart: {Deliver: route.Privately, Run: c.playShown},
			chatboard.VerbLink:  {Deliver: route.Privately, Run: c.link},
			chatboard.VerbAgain: {Deliver: route.Privately, Run: c.playAgain},
			chatboard.VerbOpen:  {Deliver: route.Privately, Run: c.open},
			verbLaunch:          {Deliver: route.Privately, Run: c.launch},
			chatboard.VerbShare: {Deliver: route.Privately, Run: c.share},
		},
		Listen: c.listen,
		Jobs:   map[schedule.JobKind]schedule.Work{store.ShareKind: c.postResult},
	}
}

func (c *commands) play(ctx context.Context, req *route.Call) (chat.Reply, error) {
	difficulty, name := req.Options["difficulty"], req.Options["technique"]
	wishes := difficulty + name + req.Options["variant"] + req.Options["size"]
	if req.Options["puzzle"] != "" || len(req.Files) > 0 {
		if wishes != "" {
			return chat.Reply{}, req.Refuse(locale.OwnOrDealt)
		}
		return c.playOwn(ctx, req)
	}
	if wishes == "" {
		if g, err := c.Store.OpenGame(ctx, req.Server, req.User.ID); err == nil {
			return c.Boards.Show(ctx, req, chatboard.View{Game: g, Note: req.Say.Text(locale.Resumed)})
		} else if !errors.Is(err, store.ErrNotFound) {
			return chat.Reply{}, err
		}
	}
	return c.playDealt(ctx, req, difficulty, name, req.Options["variant"], req.Options["size"])
}

func (c *commands) playAgain(ctx context.Context, req *route.Call) (chat.Reply, error) {
	return c.playDealt(ctx, req, req.Args.At(0), req.Args.At(1), req.Args.At(2), req.Args.At(3))
}

func (c *commands) playDealt(ctx context.Context, req *route.Call, difficulty, techniqueName, variantName, size string) (chat.Reply, error) {
	kind, err := reply.ChosenKind(req, game.Kind{}, variantName, size)
	if err != nil {
		return chat.Reply{}, err
	}
	g := store.Game{Difficulty: solver.Difficulty(difficulty)}
	switch id, known := reply.TechniqueNamed(req.Say, techniqueName, reply.ClassicTechniques()); {
	case techniqueName == "":
		g.Difficulty = cmp.Or(g.Difficulty, solver.Medium)
	case known:
		g.Technique = id
	default:
		return chat.Reply{}, req.Refuse(locale.NoSuchTechnique)
	}
	if g.Difficulty != "" && !slices.Contains(solver.Difficulties(), g.Difficulty) {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	// Without the database there is no point in dealing.
	if err := c.Store.Ping(ctx); err != nil {
		return chat.Reply{}, err
	}
	g.Difficulty = kind.Grade(g.Difficulty)
	g.Puzzle, err = c.Games.Deal(ctx, play.Order{Kind: kind, Difficulty: g.Difficulty, Technique: g.Technique})
	if errors.Is(err, generate.ErrTooEasy) {
		err = route.Refusal(req.Say.TooEasyForTechnique(generate.LeastDifficulty(g.Technique)))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return c.begin(ctx, req, g, nil)
}

func (c *commands) playOwn(ctx context.Context, req *route.Call) (chat.Reply, error) {
	p, err := c.Puzzles.One(ctx, req)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.playFrom(ctx, req, p)
}

// playShown starts a game of the puzzle that a reply shows.
func (c *commands) playShown(ctx context.Context, req *route.Call) (chat.Reply, error) {
	p, err := c.Puzzles.Recall(ctx, req, req.Args.At(0))
	if err != nil {
		return chat.Reply{}, err
	}
	return c.playFrom(ctx, req, p)
}

func (c *commands) playFrom(ctx context.Context, req *route.Call, p variant.Position) (chat.Reply, error) {
	own, err := c.Games.Playable(ctx, req.Actor(), req.Say, p)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.begin(ctx, req, store.Game{Board: game.Board{Puzzle: own}}, game.TurnTo(p))
}

func (c *commands) begin(ctx context.Context, req *route.Call, g store.Game, done game.Turn) (chat.Reply, error) {
	g, err := c.Games.Start(ctx, req.Actor(), g, done)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.Boards.Show(ctx, req, chatboard.View{Game: g})
}

// gameAction is what a control does to its owner's game.
type gameAction func(context.Context, *route.Call, store.Game) (chatboard.View, error)

func (c *commands) inGame(act gameAction) route.Handler {
	return func(ctx context.Context, req *route.Call) (chat.Reply, error) {
		g, err := c.Store.Game(ctx, req.Server, store.GameID(req.Args.At(0)))
		guest := g.User != req.User.ID
		switch {
		case errors.Is(err, store.ErrNotFound), err == nil && guest && (g.Private() || req.Server == ""):
			return chat.Reply{}, req.Refuse(locale.GameGone)
		case err != nil:
			return chat.Reply{}, err
		case guest:
			return c.playAsGuest(ctx, req, g, act)
		}
		view := chatboard.View{Game: g}
		if !g.Over() {
			view, err = act(ctx, req, g)
			if err != nil {
				return chat.Reply{}, err
			}
		}
		return c.Boards.Show(ctx, req, view)
	}
}

// playAsGuest gives whoever uses another's board the same puzzle from the start. A press was aimed
// at a position that is not theirs, but moves that they took the trouble to type are kept.
func (c *commands) playAsGuest(ctx context.Context, req *route.Call, g store.Game, act gameAction) (chat.Reply, error) {
	g, err := c.Games.Copy(ctx, req.Actor(), g)
	view := chatboard.View{Game: g}
	if err == nil && req.Kind == chat.Submit && !g.Over() {
		view, err = act(ctx, req, g)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	view.Note = cmp.Or(view.Note, req.Say.Text(locale.OwnCopy))
	message, err := c.Boards.Show(ctx, req, view)
	message.Private = true
	return message, err
}

package lookup

import (
	"cmp"
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

const (
	verbSolve  route.Verb = "solve" // the view is the level, or 0 for the default
	verbReveal route.Verb = "reveal"
)

func (c *commands) solveLookup() lookup {
	logic := chat.Option{Name: "logic", Description: locale.Translations(locale.AboutLogicOption)}
	for _, level := range technique.Levels() {
		label := locale.Translations(locale.LevelChoice(level))
		logic.Choices = append(logic.Choices, chat.OptionChoice{Value: level.String(), Label: label})
	}
	return lookup{
		name: "solve", verb: verbSolve, about: locale.AboutSolve, menu: "Solve sudoku",
		options: []chat.Option{logic}, query: solveQuery, answer: c.solve,
	}
}

func solveQuery(_ context.Context, req *route.Call) (q puzzle.Query, _ error) {
	for _, level := range technique.Levels() {
		if level.String() == req.Options["logic"] {
			q.View = int(level)
		}
	}
	return q, nil
}

func (c *commands) solve(ctx context.Context, a *asked) (chat.Reply, error) {
	level := cmp.Or(technique.Level(min(a.View, int(technique.All))), technique.Advanced)
	path, err := a.coach.Solve(ctx, coach.Options{Level: level, Steps: true})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.showPath(ctx, a, path)
}

func (c *commands) showPath(ctx context.Context, a *asked, path *coach.Path) (chat.Reply, error) {
	if path.Status == coach.RulesUnread {
		return c.bareBoard(ctx, a)
	}
	return c.withPuzzle(ctx, a, pathText(a, path), path.Solutions, func(t puzzle.Target) (buttons []chat.Button) {
		stuck := path.Unresolved() && path.Solutions == solver.One
		if stuck && path.Level < technique.All {
			deeper := puzzle.Target{Verb: verbSolve, Owner: a.User.ID, Reference: t.Reference, Tag: a.Tag()}
			deeper.View = int(max(path.Level+1, technique.Advanced))
			buttons = append(buttons, deeper.Primary(a.Say.Text(locale.DeeperButton)))
		}
		if stuck {
			buttons = append(buttons, t.Of(verbReveal).Button(a.Say.Text(locale.RevealButton)))
		}
		return append(buttons, coachButtons(a.Say, t, a.Position, path.Solutions)...)
	})
}

// pathText is the board and its note. The techniques are named if there is room left.
func pathText(a *asked, path *coach.Path) string {
	hide := func(text string) string { return text }
	if a.Spoiler && path.Solutions != solver.None {
		hide = chat.Spoiler
	}
	text := hide(reply.TextBoard(path.End)) + "\n" + path.Verdict(a.Say)
	heading := reply.Heading(a.Say, a.Position.Puzzle, headingRoom)
	room := func() int { return chat.MaxText - chat.Length(heading+text+"\n"+hide("")) - 1 }
	if path.Unresolved() {
		text += "\n" + hide(coach.OpenCells(a.Say, path.End, room()))
	}
	if used := path.TechniquesUsed(a.Say); used != "" && chat.Length(used) <= room() {
		text += "\n" + hide(used)
	}
	return text
}

func (c *commands) reveal(ctx context.Context, a *asked) (chat.Reply, error) {
	solution, err := a.coach.Solution(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	if !solution.Known() {
		return chat.Reply{}, a.Refuse(locale.VariantWithoutAnswer)
	}
	withoutFog, how := *a.Position.Puzzle, locale.FoundBySearch
	withoutFog.Drawings = nil
	if solution.ByAnswer {
		how = locale.RevealedAnswer
	}
	solved := variant.Position{Puzzle: &withoutFog, Entries: solution.Grid}
	text := reply.TextBoard(solved) + "\n" + a.Say.Text(how)
	if !solved.Open().Empty() {
		text += " " + a.Say.Text(locale.DotsAreGaps)
	}
	return chat.Reply{Text: text}, nil
}

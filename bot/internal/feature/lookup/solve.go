package lookup

import (
	"context"
	"errors"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

const (
	verbSolve  route.Verb = "solve" // the view is the level, or 0 for the default
	verbReveal route.Verb = "reveal"
	verbBoard  route.Verb = "board"
)

func (c *commands) solveLookup() lookup {
	logic := chat.Option{Name: "logic", Description: locale.Translations(locale.AboutLogicOption)}
	for _, level := range technique.Levels() {
		logic.Choices = append(logic.Choices, chat.OptionChoice{Value: level.String(), Label: locale.Translations(locale.LevelChoice(level))})
	}
	return lookup{verb: verbSolve, about: locale.AboutSolve, label: locale.SolveButton, menu: "Solve sudoku", viewOption: &logic, answer: c.solve}
}

func levelAsked(q puzzle.Query) technique.Level {
	if q.View == 0 {
		return technique.Advanced
	}
	return technique.Level(min(q.View, int(technique.All)))
}

func (c *commands) solve(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
	result, err := c.Thinker.Solve(ctx, q.Position, levelAsked(q), think.ToTheEnd)
	if err != nil {
		return chat.Reply{}, err
	}
	text := solveText(req.Say, q, &result)
	if result.Solutions == solver.None && (q.HasMarks() || q.Entries != grid.Grid{}) {
		checked, err := c.Thinker.Check(ctx, q.Position)
		if err != nil {
			return chat.Reply{}, err
		}
		text = reply.TextBoard(q.Digits()) + "\n" + req.Say.WhyNoSolution(q.Position, &checked)
	}
	rows, err := c.boardButtons(ctx, req, q, func(t puzzle.Target) []chat.Button { return solveButtons(req, q, &result, t) })
	return chat.Reply{Text: text, Rows: rows}, err
}

// solveText is the board and its note. The unresolved cells always fit; the techniques are named
// if there is room left.
func solveText(say locale.Voice, q puzzle.Query, r *solver.Result) string {
	hide := func(text string) string { return text }
	if q.Hidden && r.Solutions != solver.None {
		hide = chat.Spoiler
	}
	text := hide(reply.TextBoard(r.Board.Grid())) + "\n" + say.Verdict(q.Position, r)
	room := func() int { return chat.MaxText - chat.Length(text+"\n"+hide("")) }
	if r.Solutions != solver.None && r.Status != solver.Solved {
		text += "\n" + hide(say.Unresolved(&r.Board, room()))
	}
	if used := explain.In(say).TechniquesUsed(r.Steps); used != "" && chat.Length(used) <= room() {
		text += "\n" + hide(used)
	}
	return text
}

func solveButtons(req *route.Call, q puzzle.Query, r *solver.Result, t puzzle.Target) (buttons []chat.Button) {
	if r.Status != solver.Solved && r.Solutions == solver.One {
		if levelAsked(q) < technique.All {
			deeper := puzzle.Target{Verb: verbSolve, Owner: req.User.ID, Reference: t.Reference, View: int(max(levelAsked(q)+1, technique.Advanced)), Tag: q.Tag()}
			buttons = append(buttons, chat.Button{Label: req.Say.Text(locale.DeeperButton), ID: deeper.ID(), Style: chat.Primary})
		}
		buttons = append(buttons, t.Of(verbReveal).Button(req.Say.Text(locale.RevealButton)))
	}
	return append(buttons, usefulCoachButtons(req.Say, t, q.Digits(), r.Solutions)...)
}

// usefulCoachButtons leaves out those that have nothing to say about a full or a hopeless grid.
func usefulCoachButtons(say locale.Voice, t puzzle.Target, digits grid.Grid, solutions solver.Solutions) []chat.Button {
	switch {
	case solutions == solver.None:
		return []chat.Button{t.Of(verbCheck).Button(say.Text(locale.CheckButton))}
	case digits.Blanks().Empty():
		return nil
	}
	return coachButtons(say, t)
}

func coachButtons(say locale.Voice, t puzzle.Target) []chat.Button {
	return []chat.Button{
		t.Of(verbHint).Button(say.Text(locale.HintButton)),
		t.Of(verbCheck).Button(say.Text(locale.CheckButton)),
		t.Of(verbExplain).Button(say.Text(locale.ExplainButton)),
	}
}

// boardButtons are what goes under a board. While the database is down, one with pencil marks
// does without all but its link.
func (c *commands) boardButtons(ctx context.Context, req *route.Call, q puzzle.Query, buttons func(puzzle.Target) []chat.Button) ([]chat.Row, error) {
	link := reply.OpenButtons(req.Say, q.Position)
	reference, err := c.Puzzles.Refer(ctx, q.Position)
	if errors.Is(err, store.ErrUnavailable) {
		return chat.ButtonRows(link...), nil
	}
	return chat.ButtonRows(append(buttons(puzzle.Target{Reference: reference}), link...)...), err
}

// boardLookup has no command. It answers posted puzzles in channels that want no solutions.
func (c *commands) boardLookup() lookup {
	return lookup{verb: verbBoard, ignoresMarks: true, answer: c.bareBoard}
}

// rulesLookup shows the bare board too. A variant's comes with its rules, and a classic's gets them here.
func (c *commands) rulesLookup() lookup {
	l := c.boardLookup()
	l.answer = func(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
		message, err := c.bareBoard(ctx, req, q)
		return reply.WithNote(message, req.Say.Text(locale.ClassicRules)), err
	}
	return l
}

// bareBoard shows a puzzle and gives nothing away. Its buttons answer in private.
func (c *commands) bareBoard(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
	rows, err := c.boardButtons(ctx, req, q, func(t puzzle.Target) []chat.Button {
		return append(coachButtons(req.Say, t), t.Of(verbSolve).Button(req.Say.Text(locale.SolveButton)))
	})
	return chat.Reply{Text: reply.TextBoard(q.Digits()), Rows: rows}, err
}

func (c *commands) reveal(ctx context.Context, req *route.Call, q puzzle.Query) (chat.Reply, error) {
	result, err := c.Thinker.Solve(ctx, q.Position, technique.Singles, think.ToNextDigit)
	if err != nil {
		return chat.Reply{}, err
	}
	if result.Solutions != solver.One {
		return chat.Reply{}, req.Refuse(locale.Outdated)
	}
	return chat.Reply{Text: reply.TextBoard(result.Solution) + "\n" + req.Say.Text(locale.FoundBySearch)}, nil
}

package anysize

import (
	"context"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/variants"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// headingRoom is kept for the heading, however many cells are unresolved.
const headingRoom = 350

func (c *commands) solve(ctx context.Context, a *asked) (chat.Reply, error) {
	if a.position.Unread {
		return c.board(ctx, a)
	}
	level := technique.Advanced
	if a.view > 0 {
		level = technique.Level(min(a.view, int(technique.All)))
	}
	result, err := c.Thinker.SolveVariant(ctx, a.position, level, think.ToTheEnd)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.showResult(ctx, a, &result)
}

func (c *commands) showResult(ctx context.Context, a *asked, r *logic.Result) (chat.Reply, error) {
	switch {
	case r.Solutions == solver.None && !a.position.Entries.Filled().Empty():
		a.view = checkWhether
		return c.check(ctx, a)
	case r.Solutions == solver.Many:
		return c.survey(ctx, a)
	}
	text := a.Say.VariantVerdict(r, explain.In(a.Say).Violations(r.Violations))
	var first []chat.Button
	switch {
	case r.Solutions != solver.One:
		text = textOf(a.position) + "\n" + text
	case r.Status == solver.Solved:
		text = a.hide(textOf(r.Position)) + "\n" + text
	default:
		text = a.hide(textOf(r.Position)) + "\n" + text
		text += "\n" + a.hide(a.Say.VariantUnresolved(r.Position, chat.MaxText-headingRoom-chat.Length(text)))
		if r.Level < technique.All {
			first = append(first, a.onward(locale.DeeperButton, askSolve, int(max(r.Level+1, technique.Advanced))))
		}
		first = append(first, a.aside(locale.RevealButton, askReveal))
	}
	return c.pictured(ctx, a, a.withHeading(text), a.position.Scene(), a.buttons(first...)...)
}

// survey tells a setter how far a draft is from having one solution.
func (c *commands) survey(ctx context.Context, a *asked) (chat.Reply, error) {
	s, err := c.Thinker.Survey(ctx, variants.ForLogic(a.position))
	if err != nil {
		return chat.Reply{}, err
	}
	text, shown := textOf(a.position)+"\n"+a.Say.SolutionCount(s.Solutions, s.More), a.position
	if s.Marked {
		text, shown = text+" "+a.Say.Text(locale.TrueCandidatesShown), s.Candidates
	}
	reply, err := c.pictured(ctx, a, a.withHeading(text), shown.Scene(), a.buttons()...)
	for i := range reply.Files {
		reply.Files[i].Spoiler = a.hidden && s.Marked
	}
	return reply, err
}

func (c *commands) rate(ctx context.Context, a *asked) (chat.Reply, error) {
	if a.position.Unread {
		return c.board(ctx, a)
	}
	a.position = a.position.Start()
	result, err := c.Thinker.SolveVariant(ctx, a.position, technique.All, think.ToTheEnd)
	if err != nil {
		return chat.Reply{}, err
	}
	if result.Solutions != solver.One {
		return c.showResult(ctx, a, &result)
	}
	text := textOf(a.position) + "\n" + explain.In(a.Say).VariantRating(&result)
	return c.pictured(ctx, a, a.withHeading(text), a.position.Scene(), a.buttons()...)
}

func (c *commands) reveal(ctx context.Context, a *asked) (chat.Reply, error) {
	checked, err := c.Thinker.CheckVariant(ctx, a.position.Start())
	switch {
	case err != nil:
		return chat.Reply{}, err
	case checked.Source == variants.Unknown:
		return chat.Reply{}, puzzle.ErrNoAnswer
	}
	bare, how := *a.position.Puzzle, locale.FoundBySearch
	bare.Drawings = nil // and so no fog
	if checked.Source == variants.FromAnswer {
		how = locale.RevealedAnswer
	}
	solved := variant.Position{Puzzle: &bare, Entries: checked.Solution}
	text := textOf(solved) + "\n" + a.Say.Text(how)
	if !solved.Open().Empty() {
		text += " " + a.Say.Text(locale.DotsAreGaps)
	}
	return chat.Reply{Text: text}, nil
}

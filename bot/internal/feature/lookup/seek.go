package lookup

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

func hintOptions() []chat.Option {
	return []chat.Option{
		{Name: "technique", Description: locale.Translations(locale.AboutSeekTechnique), Suggests: true},
		{Name: "cell", Description: locale.Translations(locale.AboutSeekCell)},
		{Name: "all", Description: locale.Translations(locale.AboutSeekAll), Type: chat.FlagOption},
		{Name: "candidates", Description: locale.Translations(locale.AboutSeekCandidates), Type: chat.FlagOption},
	}
}

func (c *commands) hintQuery(ctx context.Context, req *route.Call) (q puzzle.Query, err error) {
	wish := question{All: req.Flag("all"), FishSize: claim.FishSizeIn(req.Options["technique"])}
	wish.Technique, err = reply.ChosenTechnique(req, coach.Techniques())
	if err != nil {
		return q, err
	}
	if name := req.Options["cell"]; name != "" {
		if wish.Cell = oneCellIn(name); wish.Cell == nil {
			return q, req.Refuse(locale.NotACell)
		}
	}
	return c.asking(ctx, puzzle.Query{Candidates: req.Flag("candidates")}, wish)
}

// oneCellIn returns nil unless a text names exactly one.
func oneCellIn(text string) *variant.Cell {
	if cell, err := variant.ParseCell(strings.TrimSpace(text)); err == nil {
		return &cell
	}
	if cells := claim.CellsIn(text[:min(len(text), claim.Longest)]); len(cells) == 1 {
		return new(variant.CellOf(cells[0]))
	}
	return nil
}

// hintToward gives the first hint on the easiest way to a cell's digit.
func (c *commands) hintToward(ctx context.Context, a *asked, wish question) (chat.Reply, error) {
	cell := *wish.Cell
	if !a.Position.Cells().Has(cell) {
		return chat.Reply{}, route.Refusal(a.Say.OutsideTheGrid(cell))
	} else if !a.Position.Open().Has(cell) {
		return chat.Reply{}, route.Refusal(a.Say.HasItsDigit(cell))
	}
	way, err := a.coach.Toward(ctx, cell)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case way.Solutions == solver.None:
		return c.withoutSteps(ctx, a, way)
	case len(way.Steps) == 0:
		words := a.Say.NoWayTo(cell, way.Solutions == solver.Many)
		return c.show(ctx, a, coach.Stage{Words: words, Scene: coach.Marked(a.Position, scene.Focus, cell.Set())}), nil
	}
	if wish.Unnamed {
		message, err := c.hintStage(ctx, a, wish, way.FirstIdea())
		return reply.WithNote(message, a.Say.StepsAway(len(way.Steps))), err
	}
	a.cell = &cell
	message, err := c.hintStage(ctx, a, wish, way.FirstIdea())
	return reply.WithNote(message, a.Say.OnTheWayTo(cell, len(way.Steps))), err
}

// hintAmongOffers looks for a technique, or lists all that is on offer. A cell narrows either down.
func (c *commands) hintAmongOffers(ctx context.Context, a *asked, wish question) (chat.Reply, error) {
	offers, err := a.coach.Offers(ctx, coach.Options{}, wish.Technique)
	if err != nil {
		return chat.Reply{}, err
	}
	steps := coach.Distinct(slices.DeleteFunc(slices.Clone(offers.Steps), func(s coach.Step) bool {
		return wish.FishSize != 0 && s.FishSize() != wish.FishSize
	}))
	if wish.Cell != nil {
		steps = slices.DeleteFunc(steps, func(s coach.Step) bool {
			return !a.Position.Cells().Has(*wish.Cell) || !s.Involves(*wish.Cell)
		})
	}
	switch {
	case offers.Solutions == solver.None:
		return c.withoutSteps(ctx, a, offers)
	case len(steps) == 0 && wish.FishSize != 0:
		words := a.Say.NoFishOfSize(wish.Technique, wish.FishSize)
		return c.show(ctx, a, coach.Stage{Words: words, Scene: a.Position.Scene()}), nil
	case len(steps) == 0 && wish.Technique != "" && wish.Cell == nil && offers.Status == solver.Stuck:
		return c.lookAhead(ctx, a, wish.Technique)
	case len(steps) == 0:
		return c.show(ctx, a, coach.Stage{Words: offers.NoHint(a.Say), Scene: a.Position.Scene()}), nil
	case wish.All:
		return c.listOffers(ctx, a, steps)
	}
	return c.hintStage(ctx, a, wish, steps[:1])
}

// lookAhead says that a technique is not there yet, and offers the position in which it will be.
func (c *commands) lookAhead(ctx context.Context, a *asked, wanted technique.ID) (chat.Reply, error) {
	ahead, err := a.coach.Ahead(ctx, wanted)
	if err != nil {
		return chat.Reply{}, err
	}
	message := c.show(ctx, a, coach.Stage{Words: a.Say.NotOnOffer(wanted, len(ahead)), Scene: a.Position.Scene()})
	next, label := puzzle.Query{Position: a.Position}, locale.EasiestHintButton
	if len(ahead) > 0 {
		next, label = puzzle.Query{Position: ahead[len(ahead)-1].After(), Question: a.Question}, locale.GoThereButton
	}
	t, err := c.Puzzles.TargetOf(ctx, a.Call, verbHint, next)
	message.Rows = chat.ButtonRows(t.Primary(a.Say.Text(label)))
	return message, err
}

// listOffers has a page for each step, after one that counts them.
func (c *commands) listOffers(ctx context.Context, a *asked, steps []coach.Step) (chat.Reply, error) {
	at := min(a.View, len(steps))
	a.steps = steps
	stage := coach.Stage{Words: coach.OnOffer(a.Say, steps), Scene: steps[0].Before().Scene()}
	if at > 0 {
		stage = steps[at-1].Stage(a.Say)
		stage.Note = a.Say.PageHeading(at, len(steps))
	}
	message := c.show(ctx, a, stage)
	t, err := c.Puzzles.TargetOf(ctx, a.Call, verbHint, a.Query)
	list := &chat.Select{ID: t.Apart("j").ID(), Placeholder: a.Say.Text(locale.JumpList)}
	for i, s := range steps {
		if (i == 0 || steps[i-1].Technique != s.Technique) && len(list.Choices) < chat.MaxChoices {
			page := strconv.Itoa(i + 1)
			list.Choices = append(list.Choices, chat.Choice{Label: page + ". " + a.Say.Technique(s.Technique), Value: page})
		}
	}
	message.Rows = []chat.Row{{Buttons: pageButtons(a.Say, at, len(steps)+1, t.At)}, {Select: list}}
	return message, err
}

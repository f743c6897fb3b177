package lookup

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
)

const verbExplain route.Verb = "explain" // the view is the page; page 0 is the summary

func (c *commands) explainLookup() lookup {
	return lookup{name: "explain", verb: verbExplain, about: locale.AboutExplain, answer: c.explain}
}

func (c *commands) explain(ctx context.Context, a *asked) (chat.Reply, error) {
	path, err := a.coach.Walk(ctx, coach.Options{Level: technique.All})
	if err != nil {
		return chat.Reply{}, err
	}
	if len(path.Steps) == 0 {
		return c.withoutSteps(ctx, a, path)
	}
	w := path.Walkthrough()
	at := min(a.View, len(w.Pages)-1)
	stage := w.Stage(a.Say, at)
	if at == 0 {
		stage.Note = reply.Heading(a.Say, a.Position.Puzzle, reply.WordsBesideBoard-chat.Length(stage.Words))
	}
	a.shown, a.View, a.technique = verbExplain, at, stage.Technique
	a.steps, a.page = path.Steps, w.Pages[at]
	message := reply.Illustrated(ctx, c.Lanes, a.Say, stage)
	t, err := c.Puzzles.TargetOf(ctx, a.Call, verbExplain, puzzle.Query{Position: a.Position})
	hard := t.Apart("h").At(max(w.NextHard(at), 0)).Button(a.Say.Text(locale.NextHardButton))
	hard.Disabled = w.NextHard(at) < 0
	open := reply.OpenButton(a.Say, a.Position, puzzle.Target{Verb: verbLink, Reference: t.Reference}.ID())
	message.Rows = []chat.Row{
		{Buttons: append(pageButtons(a.Say, at, len(w.Pages), t.At), hard, open)},
		{Select: jumpList(a.Say, w, t, at)},
	}
	return message, err
}

// pageButtons are Back and Next.
func pageButtons(say locale.Voice, at, pages int, to func(page int) puzzle.Target) []chat.Button {
	back, next := to(max(at-1, 0)).Apart(backLetter), to(at+1)
	buttons := []chat.Button{back.Button(say.Text(locale.BackButton)), next.Primary(say.Text(locale.NextButton))}
	buttons[0].Disabled, buttons[1].Disabled = at == 0, at+1 >= pages
	return buttons
}

// jumpList offers the summary, the key step and the end, the pages nearby, and in a long path
// some spread over the whole of it.
func jumpList(say locale.Voice, w *coach.Walkthrough, t puzzle.Target, at int) *chat.Select {
	const spread = 8
	last := len(w.Pages) - 1
	offered := map[int]bool{w.Key: true}
	for i := range spread + 1 {
		offered[i*last/spread] = true
	}
	for distance := range len(w.Pages) {
		for _, near := range []int{at + distance, at - distance} {
			if near >= 0 && near <= last && len(offered) < chat.MaxChoices {
				offered[near] = true
			}
		}
	}
	list := &chat.Select{ID: t.ID(), Placeholder: say.Text(locale.JumpList)}
	for _, page := range slices.Sorted(maps.Keys(offered)) {
		list.Choices = append(list.Choices, chat.Choice{Label: w.Title(say, page), Value: strconv.Itoa(page)})
	}
	return list
}

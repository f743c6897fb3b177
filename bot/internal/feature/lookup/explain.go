package lookup

import (
	"context"
	"slices"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/puzzle"
	"example.com/sudokubot/bot/internal/reply"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/think"
	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

const verbExplain route.Verb = "explain" // the view is the page; page 0 is the summary

func (c *commands) explainLookup() lookup {
	return lookup{verb: verbExplain, about: locale.AboutExplain, label: locale.ExplainButton, answer: c.withSteps(think.ToTheEnd, c.explain)}
}

func (c *commands) explain(ctx context.Context, req *route.Call, q puzzle.Query, result *solver.Result) (chat.Reply, error) {
	short, err := c.Thinker.Shorten(ctx, q.Position, *result)
	if err != nil {
		return chat.Reply{}, err
	}
	w := newWalkthrough(req.Say, q.Position, &short)
	at := min(q.View, len(w.pages)-1)
	t, err := c.Puzzles.OwnTarget(ctx, req, verbExplain, q.Position)
	message := w.show(at)
	message.Rows = []chat.Row{{Buttons: w.buttons(t, at)}, {Select: w.jumpList(t, at)}}
	return message, err
}

// walkthrough is a solving path in pages. The first is the summary, and has no steps.
type walkthrough struct {
	say    locale.Voice
	start  grid.Position
	result *solver.Result
	pages  []page
	// key is the page of the hardest step.
	key int
}

// page is one step, or a run of singles.
type page struct {
	before grid.Board
	steps  []technique.Step
	level  technique.Level
}

// pagesOf cuts a path into pages, after a first one without steps.
func pagesOf(board grid.Board, steps []technique.Step) []page {
	pages := []page{{}}
	for _, step := range steps {
		if level := levelOf(step); level > technique.Singles || pages[len(pages)-1].level != level {
			pages = append(pages, page{before: board, level: level})
		}
		last := len(pages) - 1
		pages[last].steps = append(pages[last].steps, step)
		step.Apply(&board)
	}
	return pages
}

func (p *page) show(say locale.Voice, heading string) chat.Reply {
	if p.level > technique.Singles {
		return reply.WithNote(reply.Step(say, &p.before, p.steps[0]), heading)
	}
	after := p.before
	for _, step := range p.steps {
		step.Apply(&after)
	}
	picture := render.Picture{Position: after.Position(), Focus: p.before.Open().Minus(after.Open())}
	return reply.Illustrated(say, heading+"\n"+explain.In(say).Singles(p.steps), picture)
}

func newWalkthrough(say locale.Voice, start grid.Position, result *solver.Result) *walkthrough {
	pages, hardest := pagesOf(start.Board(), result.Steps), result.Steps[solver.KeyStep(result.Steps)].Technique
	key := slices.IndexFunc(pages, func(p page) bool {
		return slices.ContainsFunc(p.steps, func(s technique.Step) bool { return s.Technique == hardest })
	})
	return &walkthrough{say: say, start: start, result: result, pages: pages, key: key}
}

func (w *walkthrough) show(at int) chat.Reply {
	if at == 0 {
		return w.summary()
	}
	heading := w.say.PageHeading(at, len(w.pages)-1)
	if at == len(w.pages)-1 {
		heading += " · " + w.say.Ending(w.result)
	}
	return w.pages[at].show(w.say, heading)
}

func (w *walkthrough) summary() chat.Reply {
	key := &w.pages[w.key]
	if key.level == technique.Singles {
		return reply.Illustrated(w.say, explain.In(w.say).PathSummary(w.result, 0), render.Picture{Position: w.start})
	}
	return reply.Illustrated(w.say, explain.In(w.say).PathSummary(w.result, w.key), render.OfStep(&key.before, key.steps[0]))
}

func (w *walkthrough) buttons(t puzzle.Target, at int) []chat.Button {
	flip := func(label locale.Phrase, tag string, to int, style chat.Style) chat.Button {
		t.Tag = tag
		return chat.Button{Label: w.say.Text(label), ID: t.At(max(to, 0)).ID(), Style: style, Disabled: to < 0 || to >= len(w.pages)}
	}
	return append([]chat.Button{
		flip(locale.BackButton, "b", at-1, chat.Quiet),
		flip(locale.NextButton, "n", at+1, chat.Primary),
		flip(locale.NextHardButton, "h", w.nextHard(at), chat.Quiet),
	}, reply.OpenButtons(w.say, w.start)...)
}

// nextHard returns the next page beyond basic logic, or beyond singles in a path that has no such
// page. It returns -1 if there is none.
func (w *walkthrough) nextHard(at int) int {
	hard := min(max(w.pages[w.key].level, technique.Basic), technique.Advanced)
	for i := at + 1; i < len(w.pages); i++ {
		if w.pages[i].level >= hard {
			return i
		}
	}
	return -1
}

// jumpList offers the summary, the key step and the end, the pages nearby, and in a long path
// some spread over the whole of it.
func (w *walkthrough) jumpList(t puzzle.Target, at int) *chat.Select {
	const spread = 8
	last := len(w.pages) - 1
	offered := map[int]bool{w.key: true}
	for i := range spread + 1 {
		offered[i*last/spread] = true
	}
	for distance := range len(w.pages) {
		for _, near := range []int{at + distance, at - distance} {
			if near >= 0 && near <= last && len(offered) < chat.MaxChoices {
				offered[near] = true
			}
		}
	}
	list := &chat.Select{ID: t.ID(), Placeholder: w.say.Text(locale.JumpList)}
	for i, p := range w.pages {
		if offered[i] {
			list.Choices = append(list.Choices, chat.Choice{Label: explain.In(w.say).PageTitle(i, p.steps, i == w.key), Value: strconv.Itoa(i)})
		}
	}
	return list
}

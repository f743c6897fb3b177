package coach

import (
	"slices"
	"strings"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// Page is one step, or a run of singles.
type Page []Step

// Pages cuts steps into pages, after a first one that is empty.
func Pages(steps []Step) []Page {
	const longestRun = 64 // fits a message
	pages := []Page{nil}
	for _, s := range steps {
		last := len(pages) - 1
		if s.IsSingle() && pages[last].isRun() && len(pages[last]) < longestRun {
			pages[last] = append(pages[last], s)
		} else {
			pages = append(pages, Page{s})
		}
	}
	return pages
}

func (p Page) isRun() bool { return len(p) > 0 && p[0].IsSingle() }

// Stage shows a page that is not empty.
func (p Page) Stage(say locale.Voice) Stage {
	if !p.isRun() {
		return p[0].Stage(say)
	}
	var filled variant.Cells
	var placed []string
	why := say.Say("explain.singles-why", nil)
	anyNaked := false
	for _, s := range p {
		text := s.Place.String()
		if house := s.house(say); house != "" {
			text += " (" + house + ")"
		} else {
			anyNaked = true
		}
		filled, placed = filled.With(s.Place.Cell), append(placed, text)
	}
	if anyNaked {
		why += " " + say.Say("explain.singles-naked", nil)
	}
	list := say.Say("explain.singles", locale.Vars{"N": len(p), "List": strings.Join(placed, " · ")})
	return Stage{Words: lines(list, why), Scene: Marked(p[len(p)-1].After(), scene.Focus, filled)}
}

// Walkthrough is a path in pages. The first is its summary.
type Walkthrough struct {
	Pages []Page
	// Key is the page of the hardest step.
	Key  int
	path *Path
}

// Walkthrough is for a path that has steps.
func (p *Path) Walkthrough() *Walkthrough {
	w := &Walkthrough{Pages: Pages(p.Steps), path: p}
	for before := KeyStep(p.Steps); before >= len(w.Pages[w.Key]); w.Key++ {
		before -= len(w.Pages[w.Key])
	}
	return w
}

// Stage shows a page under its number.
func (w *Walkthrough) Stage(say locale.Voice, page int) Stage {
	if page == 0 {
		return w.summary(say)
	}
	last := len(w.Pages) - 1
	stage := w.Pages[page].Stage(say)
	stage.Note = say.PageHeading(page, last)
	if page == last {
		stage.Note += " · " + w.ending(say)
	}
	return stage
}

func (w *Walkthrough) summary(say locale.Voice) Stage {
	p, key := w.path, w.Pages[w.Key][0]
	stage := Stage{Words: say.Say("explain.only-singles", nil), Scene: p.Start.Scene()}
	if !key.IsSingle() {
		words := say.Say("explain.key", locale.Vars{"Technique": say.Technique(key.Technique), "Page": w.Key})
		stage = Stage{Words: words, Scene: key.Scene(), Technique: key.Technique}
	}
	count := say.Say("explain.summary", locale.Vars{"N": len(p.Steps), "Ending": w.ending(say)})
	if p.Status == solver.Solved && p.Difficulty != "" {
		count += " " + say.Say("explain.difficulty", locale.Vars{"Difficulty": say.Difficulty(p.Difficulty)})
	}
	stage.Words = lines(count, p.TechniquesUsed(say), stage.Words, w.outline(say))
	return stage
}

// outline lists the few pages that a long way turns on, each with its nudge: the break-in, and the hardest ones.
// It is for a path in which some steps are routine, as there the key step alone says little.
func (w *Walkthrough) outline(say locale.Voice) string {
	const most = 4
	var pages []int
	for i, page := range w.Pages {
		if len(page) > 0 && page[0].Level > technique.Singles {
			pages = append(pages, i)
		}
	}
	if len(pages) < 2 || !slices.ContainsFunc(w.path.Steps, func(s Step) bool { return s.routine }) {
		return ""
	}
	slices.SortStableFunc(pages[1:], func(a, b int) int { return w.Pages[b][0].Rank - w.Pages[a][0].Rank })
	pages = slices.CompactFunc(pages, func(a, b int) bool { return w.Pages[a][0].Technique == w.Pages[b][0].Technique })
	var items []string
	for _, page := range slices.Sorted(slices.Values(pages[:min(len(pages), most)])) {
		step := w.Pages[page][0]
		where, _ := step.where(say)
		items = append(items, say.Say("explain.also-key", locale.Vars{
			"Page": page, "Technique": say.Technique(step.Technique), "Where": where,
		}))
	}
	return lines(items...)
}

func (w *Walkthrough) ending(say locale.Voice) string {
	how := string(w.path.Status)
	if w.path.Solutions == solver.Many {
		how = string(solver.Many)
	}
	return say.Say("explain.ending."+how, locale.Vars{"Open": w.path.End.Open().Len()})
}

// Title labels a page in a list.
func (w *Walkthrough) Title(say locale.Voice, page int) string {
	steps := w.Pages[page]
	switch {
	case page == 0:
		return say.Say("explain.title.summary", nil)
	case steps.isRun():
		return say.Say("explain.title.singles", locale.Vars{"Page": page, "N": len(steps)})
	}
	values := locale.Vars{"Page": page, "Technique": say.Technique(steps[0].Technique)}
	if page == w.Key {
		return say.Say("explain.title.key", values)
	}
	return say.Say("explain.title.step", values)
}

// NextHard returns the next page beyond basic logic, or beyond the singles' level in a path that has
// no such page. It returns -1 if there is none.
func (w *Walkthrough) NextHard(page int) int {
	hard := min(max(w.Pages[w.Key][0].Level, technique.Basic), technique.Advanced)
	for i := page + 1; i < len(w.Pages); i++ {
		if w.Pages[i][0].Level >= hard {
			return i
		}
	}
	return -1
}

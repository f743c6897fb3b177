package explain

import (
	"slices"
	"strings"

	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
)

// TechniquesUsed names the techniques of a path, the easiest first, or nothing if it has no steps.
func (w Words) TechniquesUsed(steps []technique.Step) string {
	uses := map[technique.ID]int{}
	for _, s := range steps {
		uses[s.Technique]++
	}
	var names []string
	for _, t := range technique.Ladder(technique.All) {
		switch n := uses[t.ID]; {
		case n > 1 && t.Level > technique.Singles:
			names = append(names, w.say("explain.times", vars{"Technique": w.voice.Technique(t.ID), "Count": n}))
		case n > 0:
			names = append(names, w.voice.Technique(t.ID))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return w.say("explain.used", vars{"Techniques": strings.Join(names, ", ")})
}

// PathSummary opens a walkthrough whose key step is on a page, or on page 0 if singles are all.
func (w Words) PathSummary(r *solver.Result, keyPage int) string {
	key := w.say("explain.only-singles", nil)
	if keyPage > 0 {
		key = w.say("explain.key", vars{"Technique": w.voice.Technique(r.Steps[solver.KeyStep(r.Steps)].Technique), "Page": keyPage})
	}
	return w.say("explain.summary", vars{"N": len(r.Steps), "Ending": w.voice.Ending(r)}) + "\n" + w.TechniquesUsed(r.Steps) + "\n" + key
}

// PageTitle labels a page in the jump list. The summary has no steps.
func (w Words) PageTitle(page int, steps []technique.Step, key bool) string {
	if len(steps) == 0 {
		return w.say("explain.title.summary", nil)
	}
	if steps[0].Family() == technique.SingleFamily {
		return w.say("explain.title.singles", vars{"Page": page, "N": len(steps)})
	}
	values := vars{"Page": page, "Technique": w.voice.Technique(steps[0].Technique)}
	if key {
		return w.say("explain.title.key", values)
	}
	return w.say("explain.title.step", values)
}

// Singles lists a run of singles, each with the house in which it is the only place, if any.
func (w Words) Singles(steps []technique.Step) string {
	placed := make([]string, len(steps))
	for i, s := range steps {
		placed[i] = s.Place.String()
		if single := s.Single(); single.InHouse {
			placed[i] += " (" + w.voice.House(single.House) + ")"
		}
	}
	text := w.say("explain.singles", vars{"N": len(steps), "List": strings.Join(placed, " · ")})
	if slices.ContainsFunc(steps, func(s technique.Step) bool { return !s.Single().InHouse }) {
		return text + "\n" + w.say("explain.singles-why", nil) + " " + w.say("explain.singles-naked", nil)
	}
	return text + "\n" + w.say("explain.singles-why", nil)
}

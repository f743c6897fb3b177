package coach

import (
	"slices"
	"strings"

	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/variant"
)

// Words is the whole report. It names at most so many clues or cells in a list.
func (r *Review) Words(say locale.Voice, most int) string {
	unused := quoted(say, notation.UnusedSentences(r.Of))
	var report []string
	if len(unused) > 0 {
		report = append([]string{say.Say("review.unused", nil)}, unused...)
	}
	if r.Of.Unread {
		return lines(append([]string{say.Say("review.unread", nil)}, report...)...)
	}
	switch r.Solutions {
	case solver.None:
		report = append(report, r.aboutNone(say, most, len(unused) > 0)...)
	case solver.One:
		report = append(report, r.aboutOne(say, most)...)
	case solver.Many:
		if len(unused) > 0 {
			report = append(report, say.Say("review.without-them", nil))
		}
		report = append(report, r.aboutMany(say, most)...)
	}
	for _, part := range r.LeftOut {
		if part != CountPart { // The count says "or more".
			report = append(report, say.Say("review.left-out."+string(part), locale.Vars{"Clues": len(r.Undecided)}))
		}
	}
	rules := say.Say("review.rules", locale.Vars{"Rules": say.List(say.RuleList(r.Of))})
	if r.Of.Text != "" {
		rules += " " + say.Say("review.object", nil)
	}
	return lines(append(report, rules)...)
}

// quoted lists the first few of a setter's sentences as code, so that they stay text.
func quoted(say locale.Voice, sentences []string) (list []string) {
	const mostQuoted, longest = 3, 120
	for _, sentence := range sentences {
		letters := []rune(strings.ReplaceAll(sentence, "`", "'"))
		if len(letters) > longest {
			letters = append(letters[:longest], '…')
		}
		list = append(list, "- `"+string(letters)+"`")
	}
	return firstOf(say, list, mostQuoted)
}

// aboutNone does not blame a puzzle whose rules were understood only in part.
func (r *Review) aboutNone(say locale.Voice, most int, partly bool) []string {
	report := []string{say.Say("review.none", nil)}
	if partly {
		report = []string{say.Say("review.none-as-read", nil)}
	}
	if !r.Of.Answer.Filled().Empty() {
		report = append(report, say.Say("review.has-answer", nil))
	}
	if len(r.Conflict) == 0 {
		return append(report, say.Say("review.regions", nil))
	}
	heading := say.Say("review.conflict", locale.Vars{"N": len(r.Conflict)})
	return append(report, heading, clueList(say, r.Conflict, most))
}

func (r *Review) aboutMany(say locale.Voice, most int) []string {
	report := []string{say.SolutionCount(r.Count, slices.Contains(r.LeftOut, CountPart))}
	var cells []string
	for cell := range r.Differ().All() {
		cells = append(cells, cell.String()+" `"+r.Shown.Marks[cell].String()+"`")
	}
	if len(cells) == 0 {
		return report
	}
	listed := strings.Join(firstOf(say, cells, most), " · ")
	return append(report, say.Say("review.differ", locale.Vars{"Count": len(cells), "Cells": listed}))
}

func (r *Review) aboutOne(say locale.Voice, most int) []string {
	report := []string{say.Say("review.unique", nil)}
	if r.otherAnswer {
		report = append(report, say.Say("review.other-answer", nil))
	}
	switch rated := r.Rated; {
	case rated.OnScale:
		report = append(report, rated.Words(say))
	case rated.Difficulty != "":
		values := locale.Vars{"Difficulty": say.Difficulty(rated.Difficulty)}
		report = append(report, say.Say("review.difficulty", values))
	case rated.Status == solver.Stuck:
		report = append(report, say.Say("review.beyond", nil))
	}
	var steps []string
	for _, s := range r.KeySteps {
		cell := s.Place.Cell
		if !s.Places() {
			cell = s.Remove[0].Cell
		}
		steps = append(steps, say.Technique(s.Technique)+" ("+cell.String()+")")
	}
	if len(steps) > 0 {
		report = append(report, say.Say("review.steps", locale.Vars{"Steps": strings.Join(steps, " → ")}))
	}
	if len(r.Redundant) > 0 {
		heading := say.Say("review.redundant", locale.Vars{"N": len(r.Redundant)})
		return append(report, heading, clueList(say, r.Redundant, most))
	}
	if len(r.Undecided) == 0 {
		report = append(report, say.Say("review.all-needed", nil))
	}
	return report
}

// clueList has a line for each kind of clue.
func clueList(say locale.Voice, clues []variant.Rule, most int) string {
	var kinds []string
	places := map[string][]string{}
	for _, clue := range clues {
		kind, place := say.Say("review.givens", nil), ""
		if clue.ID == Given {
			place = variant.Candidate{Cell: clue.Cells[0], Digit: variant.Digit(clue.Value)}.String()
		} else {
			kind, place = explain.In(say).ListedClue(clue)
		}
		if places[kind] == nil {
			kinds = append(kinds, kind)
		}
		places[kind] = append(places[kind], place)
	}
	var list []string
	for _, kind := range kinds {
		named := firstOf(say, places[kind], max(1, most/len(kinds)))
		list = append(list, strings.TrimSuffix("- "+kind+": "+strings.Join(named, ", "), ": "))
	}
	return lines(list...)
}

func firstOf(say locale.Voice, items []string, most int) []string {
	if len(items) <= most {
		return items
	}
	return append(items[:most:most], say.Say("anypuzzle.more-cells", locale.Vars{"N": len(items) - most}))
}

// Stage is the report with its picture.
func (r *Review) Stage(say locale.Voice) Stage {
	const mostNamed = 30
	role, cells, legend := scene.Focus, r.Differ(), "review.picture.differ"
	switch r.Solutions {
	case solver.None:
		role, cells, legend = scene.Wrong, cellsOfClues(r.Conflict), "review.picture.conflict"
	case solver.One:
		cells, legend = cellsOfClues(r.Redundant), "review.picture.redundant"
	}
	stage := Stage{Words: r.Words(say, mostNamed), Scene: Marked(r.Shown, role, cells)}
	if !cells.Empty() {
		stage.SmallPrint = "\n-# " + say.Say(legend, nil)
	}
	return stage
}

func cellsOfClues(clues []variant.Rule) (cells variant.Cells) {
	for _, clue := range clues {
		cells = cells.Or(variant.CellsOf(clue.Cells...))
	}
	return cells
}

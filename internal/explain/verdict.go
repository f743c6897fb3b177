package explain

import (
	"errors"
	"slices"
	"strings"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// Unread says why a claim could not be read, and how to write one.
func (w Words) Unread(err error) string {
	why := "unclear"
	switch {
	case errors.Is(err, referee.ErrUnreadable):
		return w.say("why.unread.chain", nil)
	case errors.Is(err, claim.ErrUnknownTechnique):
		return w.voice.Text(locale.NotATechnique)
	case errors.Is(err, claim.ErrTooLong):
		why = "too-long"
	case errors.Is(err, claim.ErrNoCell):
		why = "no-cell"
	case errors.Is(err, claim.ErrNoDigit):
		why = "no-digit"
	}
	return w.say("why.unread."+why, nil) + " " + w.say("why.examples", nil)
}

// Verdict says whether a claim holds, and how many steps that takes. It leaves the steps to the caller.
func (w Words) Verdict(v *claim.Verdict) string {
	if v.Pattern.Technique != "" {
		return w.patternVerdict(v)
	}
	wrong := vars{"Cell": v.Wrong.Cell, "Digit": v.Wrong.Digit}
	switch {
	case v.Outcome == claim.Depends:
		return w.say("why.depends", wrong)
	case v.Outcome == claim.Fails && v.Placed:
		return w.say("why.is-not", wrong) + w.plainly(&v.Board, v.Wrong)
	case v.Outcome == claim.Fails:
		return w.say("why.stays", wrong) + w.plainly(&v.Board, v.Wrong)
	}
	text := w.say("why.holds", vars{"Claim": w.statement(v)})
	if v.Restored && !v.Placed {
		text += " " + w.say("why.restored", nil)
	}
	if n := len(v.Steps); n > 0 && !v.Placed && v.Steps[n-1].Places() {
		text += " " + w.say("why.because", vars{"Cell": v.Steps[n-1].Place.Cell, "Digit": v.Steps[n-1].Place.Digit})
	}
	switch n := len(v.Steps); {
	case v.Unexplained():
		return text + " " + w.say("why.unexplained", nil)
	case n == 0:
		for _, c := range v.Candidates[:min(len(v.Candidates), mostNamed)] {
			text += w.plainly(&v.Board, c)
		}
		return text
	case n == 1:
		return text + " " + w.say("why.one-step", nil)
	}
	last := len(v.Steps) - 1
	return text + " " + w.say("why.several", vars{"N": last, "Steps": w.briefly(v.Steps[:last])})
}

// mostNamed is as many items as a list in one sentence takes.
const mostNamed = 8

func (w Words) statement(v *claim.Verdict) string {
	var parts []string
	for _, c := range v.Candidates[:min(len(v.Candidates), mostNamed)] {
		parts = append(parts, w.claim(technique.Node{Cells: c.Cell.Set(), Digit: c.Digit, On: v.Placed}))
	}
	if len(v.Candidates) > mostNamed {
		parts = append(parts, "…")
	}
	return w.voice.List(parts)
}

// briefly names some steps, a single by its digit.
func (w Words) briefly(steps []technique.Step) string {
	var items []string
	for _, s := range steps[:min(len(steps), mostNamed)] {
		if s.Places() {
			items = append(items, s.Place.String())
		} else {
			items = append(items, w.voice.Technique(s.Technique))
		}
	}
	if len(steps) > mostNamed {
		items = append(items, "…")
	}
	return strings.Join(items, " → ")
}

// plainly is a space and what the digits on the board say about a candidate, if they settle it.
func (w Words) plainly(b *grid.Board, c grid.Candidate) string {
	switch witness, found := witnessOf(b, c); {
	case !found:
		return ""
	case witness == c.Cell:
		return " " + w.say("why.filled", vars{"Cell": c.Cell, "Digit": b.Digit(c.Cell)})
	default:
		return " " + w.say("why.seen", vars{"House": w.voice.House(housesOf(grid.CellsOf(witness, c.Cell))[0]), "Cell": witness, "Digit": c.Digit})
	}
}

func witnessOf(b *grid.Board, c grid.Candidate) (grid.Cell, bool) {
	if b.Digit(c.Cell) != 0 {
		return c.Cell, true
	}
	for peer := range c.Cell.Peers().All() {
		if b.Digit(peer) == c.Digit {
			return peer, true
		}
	}
	return 0, false
}

// Witnesses are the cells that a claim is about, and those whose digits settle it.
func Witnesses(v *claim.Verdict) (cells grid.Cells) {
	for _, c := range v.Candidates {
		cells = cells.With(c.Cell)
		if witness, found := witnessOf(&v.Board, c); found {
			cells = cells.With(witness)
		}
	}
	return cells
}

func (w Words) patternVerdict(v *claim.Verdict) string {
	values := vars{"Technique": w.voice.TechniqueTitle(v.Pattern.Technique), "Cell": v.Wrong.Cell, "Digit": v.Wrong.Digit}
	switch {
	case v.Flaw.Kind == claim.NotFound:
		return w.say("why.pattern.not-found", values) + " " + w.voice.TechniqueAbout(v.Pattern.Technique)
	case v.Flaw.Kind != "":
		return w.say("why.pattern.broken", values) + " " + w.flaw(v.Pattern.Technique, v.Flaw)
	case len(v.Instance.Remove) == 0 && !v.Instance.Places():
		return w.say("why.pattern.idle", values)
	case v.Outcome == claim.Fails && v.Placed:
		return w.say("why.pattern.places-not", values) + " " + w.Step(&v.Board, v.Instance)
	case v.Outcome == claim.Fails:
		return w.say("why.pattern.removes-not", values) + " " + w.Step(&v.Board, v.Instance)
	}
	return w.say("why.pattern.holds", values)
}

func (w Words) flaw(id technique.ID, f claim.Flaw) string {
	text := w.say("why.flaw."+string(f.Kind), vars{
		"Cells": w.voice.Cells(f.Cells), "Other": w.voice.Cells(f.Other), "House": w.voice.House(f.House),
		"Digits": w.allOf(f.Digits), "Count": f.Count,
	})
	if slices.Contains([]claim.FlawKind{claim.Shape, claim.Mismatch, claim.Unlinked}, f.Kind) {
		return text + " " + w.voice.TechniqueAbout(id)
	}
	return text
}

package explain

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/coach/referee"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// Unread says why a claim could not be read, and how to write one.
func (w Words) Unread(err error) string {
	why := "unclear"
	switch {
	case errors.Is(err, referee.ErrUnreadable):
		return w.say("why.unread.chain", nil)
	case errors.Is(err, claim.ErrSupposes):
		return w.say("why.unread.supposes", nil)
	case errors.Is(err, claim.ErrComparison):
		return w.say("why.unread.comparison", nil)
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

// OnlyPlaces says that a house has no other place for a digit than those that a claim names.
func (w Words) OnlyPlaces(at variant.Position, house logic.Clue, d variant.Digit) string {
	return w.say("why.relation.only-places", vars{"House": w.teller(at).name(house), "Digit": d})
}

// Finding says whether a claim holds, and how many steps that takes. It leaves the steps to the caller.
func (w Words) Finding(f *claim.Finding) string {
	wrong := vars{"Cell": f.Wrong.Cell, "Digit": f.Wrong.Digit}
	switch {
	case f.Outcome == claim.Depends:
		return w.say("why.depends", wrong)
	case f.Outcome == claim.Fails && f.Placed:
		return w.say("why.is-not", wrong) + w.plainly(f, f.Wrong)
	case f.Outcome == claim.Fails:
		return w.say("why.stays", wrong) + w.plainly(f, f.Wrong)
	}
	text := w.say("why.holds", vars{"Claim": cmp.Or(f.Wording, w.statement(f))})
	if f.Restored && !f.Placed {
		text += " " + w.say("why.restored", nil)
	}
	last := len(f.Steps) - 1
	if last >= 0 && !f.Placed && f.Steps[last].Place.Digit != 0 {
		text += " " + w.say("why.because", vars{"Cell": f.Steps[last].Place.Cell, "Digit": f.Steps[last].Place.Digit})
	}
	switch {
	case f.Evident:
		for _, c := range f.Candidates[:min(len(f.Candidates), mostNamed)] {
			text += w.plainly(f, c)
		}
		return text
	case last < 0:
		return text + " " + w.say("why.unexplained", nil)
	case last == 0:
		return text + " " + w.say("why.one-step", nil)
	}
	return text + " " + w.say("why.several", vars{"N": last, "Steps": w.briefly(f.Steps[:last])})
}

// mostNamed is as many items as a list in one sentence takes.
const mostNamed = 8

func (w Words) statement(f *claim.Finding) string {
	var parts []string
	key := "forcing.is-not"
	if f.Placed {
		key = "forcing.is"
	}
	for _, c := range f.Candidates[:min(len(f.Candidates), mostNamed)] {
		parts = append(parts, w.say(key, vars{"Cell": c.Cell, "Digit": c.Digit}))
	}
	if len(f.Candidates) > mostNamed {
		parts = append(parts, "…")
	}
	return w.voice.List(parts)
}

// briefly names some steps, one that places a digit by that digit.
func (w Words) briefly(steps []claim.Outline) string {
	var items []string
	for _, s := range steps[:min(len(steps), mostNamed)] {
		if s.Place.Digit != 0 {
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
func (w Words) plainly(f *claim.Finding, c variant.Candidate) string {
	witness, found := f.Witnesses[c]
	values := vars{"Cell": witness.Cell, "Digit": witness.Digit}
	switch {
	case !found:
		return ""
	case witness.Cell == c.Cell:
		return " " + w.say("why.filled", values)
	case logic.IsPlainHouse(witness.By.Rule):
		values["House"] = w.VariantClue(witness.By)
		return " " + w.say("why.seen", values)
	}
	return " " + w.say("why.filled", values) + " " + w.outside().rule(witness.By)
}

// Verdict says whether the pattern that a player has named is valid.
func (w Words) Verdict(v *claim.Verdict) string {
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

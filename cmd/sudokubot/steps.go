package main

import (
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/explain"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/technique"
)

// shownStep is a step with the board that it is taken on.
type shownStep struct {
	technique.Step
	board *grid.Board
	// start is the position that the player gave.
	start   *grid.Position
	picture string
}

func (s shownStep) onRemovals(say locale.Voice, reason string) string {
	return explain.In(say).OnRemovals(reason, *s.start, s.board, s.Step)
}

type shownSteps []shownStep

// inSequence shows each step on the board that those before it leave.
func inSequence(start grid.Position, steps []technique.Step) shownSteps {
	board, shown := start.Board(), shownSteps{}
	for _, step := range steps {
		shown = append(shown, shownStep{Step: step, board: new(board), start: &start})
		step.Apply(&board)
	}
	return shown
}

// sideBySide shows each step on the same board.
func sideBySide(start grid.Position, steps []technique.Step) shownSteps {
	board, shown := start.Board(), shownSteps{}
	for _, step := range steps {
		shown = append(shown, shownStep{Step: step, board: &board, start: &start})
	}
	return shown
}

func addPicturesFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("pictures", "", "write a PNG of each step into this `folder`")
}

// draw writes the steps' pictures into a folder, if one is named. Their names start with a
// checksum of the puzzle, so that those of several puzzles keep apart.
func (s shownSteps) draw(folder string, start grid.Position) error {
	if folder == "" {
		return nil
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	puzzle := crc32.ChecksumIEEE(fmt.Append(nil, start.Digits(), start.Marks))
	for i, step := range s {
		s[i].picture = filepath.Join(folder, fmt.Sprintf("%08x-%03d-%s.png", puzzle, i+1, step.Technique))
		if err := os.WriteFile(s[i].picture, render.PNG(render.OfStep(step.board, step.Step)), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func (s shownSteps) text(say locale.Voice) string {
	var paragraphs []string
	for i, step := range s {
		text := step.onRemovals(say, explain.In(say).Explained(step.board, step.Step, math.MaxInt))
		if step.picture != "" {
			text += "\n" + step.picture
		}
		if len(s) > 1 {
			text = fmt.Sprintf("%3d. %s", i+1, strings.ReplaceAll(text, "\n", "\n     "))
		}
		paragraphs = append(paragraphs, text)
	}
	return strings.Join(paragraphs, "\n")
}

// line writes steps as "x-wing r3c5<>7 r8c5<>7; hidden-single r1c2=4".
func (s shownSteps) line() string {
	var all []string
	for _, step := range s {
		text := string(step.Technique)
		if step.Places() {
			text += " " + step.Place.String()
		}
		for _, r := range step.Remove {
			text += fmt.Sprintf(" %v<>%v", r.Cell, r.Digit)
		}
		all = append(all, text)
	}
	return strings.Join(all, "; ")
}

type stepRecord struct {
	Technique technique.ID      `json:"technique"`
	Place     []candidateRecord `json:"place"`
	Remove    []candidateRecord `json:"remove"`
	Text      string            `json:"text"`
	Notation  string            `json:"notation,omitempty"`
	Picture   string            `json:"picture,omitempty"`
}

type candidateRecord struct {
	Cell  string `json:"cell"`
	Digit int    `json:"digit"`
}

func (s shownSteps) records(say locale.Voice) []stepRecord {
	records := []stepRecord{}
	for _, step := range s {
		records = append(records, stepRecord{
			Technique: step.Technique, Place: candidateRecords(step.Place), Remove: candidateRecords(step.Remove...),
			Text:     step.onRemovals(say, explain.In(say).Step(step.board, step.Step)),
			Notation: explain.In(say).Notation(step.Step), Picture: step.picture,
		})
	}
	return records
}

func candidateRecords(candidates ...grid.Candidate) []candidateRecord {
	records := []candidateRecord{}
	for _, c := range candidates {
		if c.Digit != 0 {
			records = append(records, candidateRecord{c.Cell.String(), int(c.Digit)})
		}
	}
	return records
}

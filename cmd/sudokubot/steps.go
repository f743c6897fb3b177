package main

import (
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/render"
	"example.com/sudokubot/solver/scene"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

// shownStep is a step with the file of its picture, if it has one.
type shownStep struct {
	coach.Step
	picture string
}

type shownSteps []shownStep

func addPicturesFlag(cmd *cobra.Command) *string {
	return cmd.Flags().String("pictures", "", "write a PNG of each step into this `folder`")
}

// show writes the steps' pictures into a folder, if one is named.
func show(steps []coach.Step, start variant.Position, folder string) (shownSteps, error) {
	shown := make(shownSteps, len(steps))
	for i, step := range steps {
		shown[i].Step = step
	}
	if folder == "" {
		return shown, nil
	}
	for i, step := range steps {
		picture, err := writePicture(step.Scene(), start, folder, fmt.Sprintf("%03d-%s", i+1, step.Technique))
		if err != nil {
			return nil, err
		}
		shown[i].picture = picture
	}
	return shown, nil
}

// writePicture returns the file's path. Its name starts with a checksum of the puzzle, so that the
// pictures of several puzzles keep apart.
func writePicture(s scene.Scene, start variant.Position, folder, name string) (string, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	data, err := render.ScenePNG(s)
	if err != nil {
		return "", err
	}
	puzzle := crc32.ChecksumIEEE(fmt.Append(nil, start.Digits(), start.Marks, start.Regions, start.Rules))
	path := filepath.Join(folder, fmt.Sprintf("%08x-%s.png", puzzle, name))
	return path, os.WriteFile(path, data, 0o644)
}

func (s shownSteps) text(say locale.Voice) string {
	var paragraphs []string
	for i, step := range s {
		text := step.Words(say, math.MaxInt)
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
	Clues     []clueRecord      `json:"clues,omitempty"`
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
			Text: step.Reason(say), Notation: step.Notation(say), Picture: step.picture,
			Clues: clueRecords(step.Clues()),
		})
	}
	return records
}

func candidateRecords(candidates ...variant.Candidate) []candidateRecord {
	records := []candidateRecord{}
	for _, c := range candidates {
		if c.Digit != 0 {
			records = append(records, candidateRecord{c.Cell.String(), int(c.Digit)})
		}
	}
	return records
}

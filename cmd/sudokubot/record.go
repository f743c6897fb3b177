package main

import (
	"encoding/json"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/technique"
	"example.com/sudokubot/solver/variant"
)

const statusUnreadable solver.Status = "unreadable"

// record is one line of JSON. Scripts rely on its names.
type record struct {
	Puzzle     string            `json:"puzzle,omitempty"`
	Status     solver.Status     `json:"status,omitempty"`
	Solutions  solver.Solutions  `json:"solutions,omitempty"`
	Count      *int              `json:"count,omitempty"`
	Grid       string            `json:"grid,omitempty"`
	Search     bool              `json:"search,omitempty"`
	Unresolved map[string]string `json:"unresolved,omitempty"`
	Rating     json.Number       `json:"rating,omitempty"`
	Difficulty solver.Difficulty `json:"difficulty,omitempty"`
	Hardest    technique.ID      `json:"hardest,omitempty"`
	Clashes    []string          `json:"clashes,omitempty"`
	Mistakes   []string          `json:"mistakes,omitzero"`
	Inferred   bool              `json:"inferred,omitempty"`
	ByAnswer   bool              `json:"by_answer,omitempty"`
	Suspects   []string          `json:"suspects,omitempty"`
	Holds      *bool             `json:"holds,omitempty"`
	Text       string            `json:"text,omitempty"`
	Steps      []stepRecord      `json:"steps,omitzero"`
	Notes      bool              `json:"notes,omitempty"`
	Converted  string            `json:"converted,omitempty"`
	Link       string            `json:"link,omitempty"`
	Redundant  []clueRecord      `json:"redundant,omitzero"`
	Conflict   []clueRecord      `json:"conflict,omitzero"`
	Undecided  []clueRecord      `json:"undecided,omitzero"`
	LeftOut    []coach.Part      `json:"left_out,omitempty"`
	Error      string            `json:"error,omitempty"`
	Caveats    []variant.Caveat  `json:"caveats,omitempty"`
	Size       int               `json:"size,omitempty"`
	Rules      []string          `json:"rules,omitzero"`
}

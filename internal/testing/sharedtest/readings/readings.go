// Package readings loads the variant puzzles of the reference data.
package readings

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// Record is a variant puzzle with one solution, and with every rule in a field.
type Record struct {
	ID       string
	Rules    []string
	Solution string
	Fog      bool
	// PeerTime is a rough guide to how hard it is to search.
	PeerTime float64 `json:"iss_ms"`

	Input, Reading string
}

// Load returns the records of a file of variant puzzles.
func Load(path string) (all []Record, err error) {
	data, err := os.ReadFile(path)
	for line := range bytes.Lines(data) {
		var r Record
		if err := json.Unmarshal(line, &r); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		all = append(all, r)
	}
	return all, err
}

// Puzzle returns the puzzle with its fields taken as all its rules, and without its answer.
func (r Record) Puzzle() (*variant.Puzzle, error) {
	for found, err := range notation.Read(strings.NewReader(cmp.Or(r.Reading, r.Input))) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.ID, err)
		}
		read := found.Position()
		p := &variant.Puzzle{Size: read.Size, Givens: read.Givens, Regions: read.Regions, Rules: read.Rules, Drawings: read.Drawings}
		if len(p.Rules) == 0 && len(read.Readings) > 0 {
			p.Rules = read.Readings[0]
		}
		return p, nil
	}
	return nil, fmt.Errorf("%s holds no puzzle", r.ID)
}

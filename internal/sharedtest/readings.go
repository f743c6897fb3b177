package sharedtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/link"
)

// Reading is a variant puzzle with one solution, and with every rule in a field.
type Reading struct {
	ID       string
	Rules    []string
	Solution string
	// PeerTime is a rough guide to how hard it is to search.
	PeerTime float64 `json:"iss_ms"`

	Input, Reading string
}

// Readings returns the records of a file of variant puzzles.
func Readings(path string) (all []Reading, err error) {
	data, err := os.ReadFile(path)
	for line := range bytes.Lines(data) {
		var r Reading
		if err := json.Unmarshal(line, &r); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		all = append(all, r)
	}
	return all, err
}

// Puzzle returns the puzzle with its fields taken as all its rules, and without its answer.
func (r Reading) Puzzle() (*variant.Puzzle, error) {
	for read, err := range link.Read(cmp.Or(r.Reading, r.Input)) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.ID, err)
		}
		p := &variant.Puzzle{Size: read.Size, Givens: read.Givens, Regions: read.Regions, Rules: read.Rules, Drawings: read.Drawings}
		if len(p.Rules) == 0 && len(read.Readings) > 0 {
			p.Rules = read.Readings[0]
		}
		return p, nil
	}
	return nil, fmt.Errorf("%s holds no puzzle", r.ID)
}

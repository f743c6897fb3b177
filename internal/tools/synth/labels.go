package synth

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/sudokubot/solver/grid"
)

// Label is a real picture and the digits on it.
type Label struct {
	Path   string
	Set    string    // "photos", "screenshots", "none" or Handwritten
	Digits grid.Grid // blank in the set "none"
	// Noted are the cells that hold only handwritten notes.
	Noted grid.Cells
	// Use is set for handwriting.
	Use Use
}

// Handwritten is the set of photos of puzzles that were filled in by hand.
const Handwritten = "handwritten"

// Use is what a handwritten position is kept for.
type Use string

// The uses.
const (
	Training Use = "training"
	Tuning   Use = "tuning"   // of the rules around the networks
	HeldOut  Use = "held-out" // only for the final figures
)

// uses are dealt to the positions in turn, in the order of their names.
var uses = [8]Use{Training, HeldOut, Training, Tuning, Training, HeldOut, Training, Training}

// HandLabels reads the list of the handwritten photos under a folder.
func HandLabels(dir string) ([]Label, error) {
	dir = filepath.Join(dir, Handwritten)
	table, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.TrimRight(string(table), "\n"), "\n")[1:]
	slices.Sort(lines)
	var labels []Label
	position := -1
	for i, line := range lines {
		file, rest, _ := strings.Cut(line, "\t")
		digits, noted, _ := strings.Cut(rest, "\t")
		label := Label{Path: filepath.Join(dir, file), Set: Handwritten}
		if label.Digits, err = grid.Parse(digits); err != nil {
			return nil, fmt.Errorf("label of %s: %w", file, err)
		}
		for c := range grid.AllCells().All() {
			if strings.Contains(noted, c.String()) {
				label.Noted = label.Noted.With(c)
			}
		}
		if i == 0 || label.Digits != labels[i-1].Digits {
			position++
		}
		label.Use = uses[position%len(uses)]
		labels = append(labels, label)
	}
	return labels, nil
}

// Trains reports whether training may see the picture. A photo of print must show one of the half of the
// puzzles that a hash picks. Several photos show the same puzzle, so a split by file would flatter.
func (l Label) Trains() bool {
	return l.Use == Training || l.Set == "photos" && sha256.Sum256([]byte(l.Digits.String()))[0]%2 == 0
}

// Labels reads the list of real pictures in a folder.
func Labels(dir string) ([]Label, error) {
	table, err := os.ReadFile(filepath.Join(dir, "expected.tsv"))
	if err != nil {
		return nil, err
	}
	var labels []Label
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		file, rest, _ := strings.Cut(line, "\t")
		label := Label{Path: filepath.Join(dir, file), Set: path.Dir(file)}
		if digits, _, _ := strings.Cut(rest, "\t"); digits != "none" {
			if label.Digits, err = grid.Parse(digits); err != nil {
				return nil, fmt.Errorf("label of %s: %w", file, err)
			}
		}
		labels = append(labels, label)
	}
	return labels, nil
}

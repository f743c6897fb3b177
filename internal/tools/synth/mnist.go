package synth

import (
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

const specimenSide = 28

// specimen is a picture of one handwritten digit.
type specimen [specimenSide * specimenSide]uint8

// Hands are real handwritten digits, by value.
type Hands [10][]*specimen

// The two parts of MNIST. No writer is in both.
const (
	TrainingWriters = "train"
	UnseenWriters   = "t10k"
)

// LoadHands reads a part of MNIST from the folder with its four files.
func LoadHands(dir, writers string) (*Hands, error) {
	const picturesHeader, labelsHeader = 16, 8
	pictures, err := unzip(filepath.Join(dir, writers+"-images-idx3-ubyte.gz"))
	if err != nil {
		return nil, err
	}
	labels, err := unzip(filepath.Join(dir, writers+"-labels-idx1-ubyte.gz"))
	if err != nil {
		return nil, err
	}
	if len(labels) < labelsHeader || len(pictures) != picturesHeader+(len(labels)-labelsHeader)*len(specimen{}) {
		return nil, fmt.Errorf("the pictures and the labels in %s do not match", dir)
	}
	hands := new(Hands)
	for i, label := range labels[labelsHeader:] {
		hands[label%10] = append(hands[label%10], (*specimen)(pictures[picturesHeader+i*len(specimen{}):]))
	}
	return hands, nil
}

func unzip(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("%w: internal/scan/weights/README.md says where to get MNIST", err)
	}
	defer file.Close()
	r, err := gzip.NewReader(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return io.ReadAll(r)
}

const (
	enlargement  = 3
	enlargedSide = enlargement * specimenSide
)

// track returns the way that the pen took. MNIST's strokes are far thicker than a pencil's in a cell.
func (s *specimen) track() track {
	var inked [enlargedSide * enlargedSide]bool
	var places []int
	for y := 2; y < enlargedSide-2; y++ {
		for x := 2; x < enlargedSide-2; x++ {
			at, right, down := (y-1)/enlargement*specimenSide+(x-1)/enlargement, (x-1)%enlargement, (y-1)%enlargement
			row := func(i int) int { return int(s[i])*(enlargement-right) + int(s[i+1])*right }
			if row(at)*(enlargement-down)+row(at+specimenSide)*down > 100*enlargement*enlargement {
				inked[y*enlargedSide+x], places = true, append(places, y*enlargedSide+x)
			}
		}
	}
	for round := range 8 { // no more, so that a loop that is filled with ink stays a blot
		peel(&inked, places, round%2)
	}
	var t track
	for _, i := range places {
		if inked[i] {
			t = append(t, point{X: float64(i % enlargedSide), Y: float64(i / enlargedSide)})
		}
	}
	return t.fitted()
}

// peel is half a round of Zhang and Suen's thinning.
func peel(inked *[enlargedSide * enlargedSide]bool, places []int, half int) {
	const w = enlargedSide
	around := [8]int{-w, -w + 1, 1, w + 1, w, w - 1, -1, -w - 1}
	before := *inked
	for _, i := range places {
		if !before[i] {
			continue
		}
		has := func(k int) bool { return before[i+around[(k+4*half)%8]] }
		neighbours, starts := 0, 0
		for k := range around {
			if has(k) {
				neighbours++
			} else if has(k + 1) {
				starts++
			}
		}
		inner := has(2) && has(4) && (has(0) || has(6))
		inked[i] = neighbours < 3 || neighbours > 6 || starts != 1 || inner
	}
}

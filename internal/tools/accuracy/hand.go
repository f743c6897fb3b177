package main

import (
	"context"
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/internal/tools/synth"
	"example.com/sudokubot/solver"
	"example.com/sudokubot/solver/grid"
)

var (
	hand  = flag.String("hand", "", "read the handwritten photos that are kept for this `use`: training, tuning or held-out")
	mnist = flag.String("mnist", "", "`folder` with the four files of MNIST")
	paper = flag.Uint64("paper", 0, "grids to draw in the digits of writers that training never saw; needs -mnist")
)

// plantings is how many copies of each handwritten photo get a wrong digit.
const plantings = 3

func (t tallies) measureHandwritten() error {
	labels, err := synth.HandLabels(*images)
	if err != nil {
		return err
	}
	labels = slices.DeleteFunc(labels, func(l synth.Label) bool { return l.Use != synth.Use(*hand) })
	if len(labels) == 0 {
		return fmt.Errorf("no handwritten photo is kept for %q", *hand)
	}
	set, rng := "handwritten photos, "+*hand, rand.New(rand.NewPCG(*first, 0))
	for _, label := range labels {
		data, err := os.ReadFile(label.Path)
		if err != nil {
			return err
		}
		read, fault := t.addCorrect(set, data, label.Digits)
		t.count(set, "noted cells", label.Noted.Len())
		t.count(set, "noted cells seen", label.Noted.And(read.Unread.Classic()).Len())
		report(set+" "+filepath.Base(label.Path), fault, nil)
		photo, err := imagetest.Open(label.Path)
		if err != nil {
			return err
		}
		for range plantings {
			if planted, wrong, ok := synth.Plant(rng, photo, read.Position); ok {
				t.addSlip(set+", with a wrong digit", filepath.Base(label.Path), planted, wrong)
			}
		}
	}
	return nil
}

func (t tallies) measurePaper(unseen []synth.Family) error {
	hands, err := synth.LoadHands(*mnist, synth.UnseenWriters)
	if err != nil {
		return err
	}
	const set = "drawn handwriting"
	for i := range *paper {
		opts := synth.Options{Fonts: unseen, Hands: hands, Paper: true}
		sample := synth.Draw(*first+i, opts)
		data := pngOf(sample.Image)
		read, fault := t.addCorrect(set, data, sample.Position.Digits())
		if read.Position.Givens == sample.Position.Givens {
			t.count(set, "with exactly the print as givens", 1)
		}
		report(fmt.Sprintf("%s %d.png", set, i), fault, data)

		opts.Slip = true
		sample = synth.Draw(*first+*paper+i, opts)
		t.addSlip(set+", with a wrong digit", fmt.Sprint(i), sample.Image, check(sample.Position).Wrong.First())
	}
	return nil
}

func check(p grid.Position) solver.Checked {
	checked, _ := solver.Check(context.Background(), p) // only the context could fail it
	return checked
}

// addCorrect is add for a position without a mistake.
func (t tallies) addCorrect(set string, data []byte, want grid.Grid) (classicReading, string) {
	read, fault := t.add(set, data, want)
	t.count(set, "accused", 0)
	switch {
	case read.Disputed:
		t.count(set, "asked about first", 1)
	case check(read.Position).Solutions == solver.None:
		t.count(set, "accused", 1)
		fault += " (accused)"
	}
	return read, fault
}

// addSlip counts whether a check names the one wrong cell, and no other.
func (t tallies) addSlip(set, name string, picture image.Image, wrong grid.Cell) {
	data := pngOf(picture)
	read, err := readClassic(data)
	t.count(set, "in all", 1)
	checked := check(read.Position)
	event := "missed"
	switch {
	case err != nil:
		event = "refused"
	case !read.Disputed && checked.Mistakes() == wrong.Set():
		t.count(set, "named", 1)
		return
	case !read.Disputed && checked.Mistakes().Has(wrong):
		event = "named among others"
	case read.Doubtful.Has(wrong):
		event = "called doubtful"
	case checked.Mistakes().Has(wrong):
		event = "named after a question about another cell"
	}
	t.count(set, event, 1)
	report(fmt.Sprintf("%s %s %v.png", set, name, wrong), event, data)
}

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/internal/testing/imagetest"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

var (
	screens = flag.String("screens", "",
		"`part` of the screenshots of known puzzles to read: tuning, held (every third) or all")
	screensFolder = flag.String("screens-folder", "../shared/variants/screens", "`folder` of those, with expected.jsonl")
	strangers     = flag.Bool("strangers", false, "also read each as the next one's puzzle, to be refused")
	unlinked      = flag.Bool("unlinked", false, "also read each without its link")
)

// screen is a screenshot of a puzzle in progress, and what was entered in it.
type screen struct {
	File, ID, Link, Grid string
	Wrong                *variant.Cell
	Centre, Corner       map[variant.Cell]string

	set      string
	data     []byte
	puzzle   *variant.Puzzle
	solution variant.Grid
}

func recordsIn[T any](path string) (records []T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for lines := json.NewDecoder(file); err == nil; {
		var record T
		if err = lines.Decode(&record); err == nil {
			records = append(records, record)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return records, err
}

func loadScreens(ctx context.Context) (chosen []screen, err error) {
	all, err := recordsIn[screen](filepath.Join(*screensFolder, "expected.jsonl"))
	if err != nil {
		return nil, err
	}
	puzzles, err := recordsIn[struct{ ID, Input string }](filepath.Join(*screensFolder, "..", "puzzles.jsonl"))
	links := map[string]string{}
	for _, p := range puzzles {
		links[p.ID] = p.Input
	}
	for i := 0; i < len(all) && err == nil; i++ {
		s, part := all[i], []string{"tuning", "tuning", "held"}[i%3]
		if *screens == part || *screens == "all" {
			s.set = "screens, " + part
			s.data, err = os.ReadFile(filepath.Join(*screensFolder, s.File))
			err = cmp.Or(err, s.understand(ctx, s.Link+links[s.ID]))
			chosen = append(chosen, s)
		}
	}
	return chosen, err
}

func (s *screen) understand(ctx context.Context, link string) error {
	for read, err := range notation.Read(strings.NewReader(link)) {
		if err != nil {
			return err
		}
		p, err := notation.Understand(ctx, read.Position())
		if err != nil {
			return err
		}
		solution, err := coach.For(p.Start()).Solution(ctx)
		s.puzzle, s.solution = p.Puzzle, solution.Grid
		return err
	}
	return fmt.Errorf("%s has no puzzle", s.File)
}

// readAs reads the screenshot as the progress in another's puzzle, or in its own.
func (s *screen) readAs(ctx context.Context, other *screen) (scan.Reading, error) {
	read, err := scan.ReadProgress(ctx, s.data, other.puzzle)
	if err != nil {
		return read, err
	}
	return read.Against(other.solution)
}

func (t tallies) measureScreens() error {
	ctx := context.Background()
	all, err := loadScreens(ctx)
	for i := 0; i < len(all) && err == nil; i++ {
		s, next := &all[i], &all[(i+1)%len(all)]
		err = t.addScreen(ctx, s)
		if *altered && err == nil {
			err = t.addAlteredScreen(ctx, *s, i)
		}
		if *unlinked && s.Link == "" { // those with a link of their own are the dealt killers
			t.addUnlinked(ctx, s)
		}
		if !*strangers {
			continue
		}
		if _, err := s.readAs(ctx, next); err != nil {
			t.count(s.set, "refused as another's puzzle", 1)
		} else {
			t.count(s.set, "taken for another's puzzle", 1)
			report(s.File, "taken for "+next.File, nil)
		}
	}
	return err
}

// addUnlinked counts what becomes of a variant's screenshot that comes alone.
func (t tallies) addUnlinked(ctx context.Context, s *screen) {
	read, err := scan.Read(ctx, s.data)
	event := "taken for a plain sudoku"
	switch {
	case err != nil:
		event = "refused"
	case read.Disputed:
		event = "asked about"
	case read.Decorated || read.Ambiguous || read.FewGivens || read.Unsolvable:
		event = "read with a warning"
	case read.Position.IsJigsaw() || len(read.Position.Rules) > 0:
		event = "read as a killer or a jigsaw"
	default:
		report(s.File, event, nil)
	}
	t.count(s.set+", without a link", event, 1)
}

// addAlteredScreen takes the alterations in turn.
func (t tallies) addAlteredScreen(ctx context.Context, s screen, turn int) error {
	picture, err := imagetest.Open(filepath.Join(*screensFolder, s.File))
	if err != nil {
		return err
	}
	a := alterations[turn%len(alterations)]
	s.set, s.File = s.set+", altered", s.File+" "+a.name
	if s.data, err = a.fileOf(picture); err != nil {
		return err
	}
	return t.addScreen(ctx, &s)
}

func (t tallies) addScreen(ctx context.Context, s *screen) error {
	fault := ""
	note := func(event string, happened bool, faultAt any) {
		if happened {
			t.count(s.set, event, 1)
		}
		if happened && faultAt != nil {
			fault += fmt.Sprintf("; %s: %v", event, faultAt)
		}
	}
	defer func() { report(s.File, fault, nil) }()
	note("in all", true, nil)
	note("with a wrong digit", s.Wrong != nil, nil)
	t.count(s.set, "cells with centre marks", len(s.Centre))
	t.count(s.set, "cells with corner marks", len(s.Corner))
	read, err := s.readAs(ctx, s)
	if note("refused", err != nil, err); err != nil {
		return nil
	}
	p := read.Position
	want, err := variant.ParseGrid(s.Grid, p.Size)
	if err != nil {
		return err
	}
	note("with every digit right", p.Digits() == want, nil)
	note("with a doubt", !read.Doubtful.Empty(), read.Doubtful)
	note("with a question", read.Disputed, read.Doubtful)
	for c := range p.Cells().All() {
		centre, corner, listed := s.Centre[c], s.Corner[c], p.Marks[c].String()
		note("digits misread", p.Digits()[c] != want[c], c)
		note("cells with centre marks read exactly", centre != "" && listed == centre, nil)
		note("cells with centre marks left unread", centre != "" && listed == "", c)
		note("cells with centre marks misread", listed != "" && listed != centre, fmt.Sprint(c, "=", listed))
		note("cells with corner marks read exactly", corner != "" && p.Notes[c].String() == corner, nil)
	}
	if read.Disputed {
		return nil
	}
	checked, err := coach.For(p).Check(ctx)
	if err != nil {
		return err
	}
	blamed := checked.Mistakes()
	if s.Wrong != nil {
		note("with the wrong digit named", blamed.Has(*s.Wrong), nil)
		note("with the wrong digit missed", !blamed.Has(*s.Wrong), s.Wrong)
		blamed = blamed.Minus(s.Wrong.Set())
	}
	note("wrongly accused", !blamed.Empty(), blamed)
	return nil
}

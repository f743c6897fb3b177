package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// picture fetches a picture's file when its turn comes, so that a queue of them takes no memory.
type picture func() ([]byte, error)

// startsWithPicture looks no further ahead than it must, since the input may be typed.
func startsWithPicture(r *bufio.Reader) bool {
	for n := 1; ; n++ {
		head, err := r.Peek(n)
		if scan.IsPicture(head) {
			return true
		}
		if err != nil || !scan.MayBePicture(head) {
			return false
		}
	}
}

// pictureIn returns the picture in a source, of which buffered holds the start.
func pictureIn(source io.Reader, buffered *bufio.Reader) picture {
	readAll := func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, scan.MaxMegabytes<<20+1)) }
	file := asFile(source)
	if file == os.Stdin || !modeOf(file).IsRegular() {
		data, err := readAll(buffered)
		return func() ([]byte, error) { return data, err }
	}
	return func() ([]byte, error) {
		again, err := os.Open(file.Name())
		if err != nil {
			return nil, err
		}
		defer func() { _ = again.Close() }()
		return readAll(again)
	}
}

func (it *item) readPicture(ctx context.Context, judged bool) (p variant.Position, remark string) {
	var reading scan.Reading
	data, err := it.picture()
	if err == nil {
		reading, err = scan.Read(ctx, data)
	}
	it.err = err
	if err == nil && judged && reading.Disputed {
		it.err = unsureOf(&reading)
		return p, ""
	}
	return reading.Position, it.remarkOn(&reading)
}

// isToldByDigits reports whether a reading's digits are all that a user needs to give in its place.
func isToldByDigits(reading *scan.Reading) bool {
	return reading.IsProgress() || reading.Position.IsBare()
}

// textOrLink writes the digits that were read, or a link if there is more to them.
func textOrLink(reading *scan.Reading) string {
	if isToldByDigits(reading) {
		return digitsOf(reading.Position)
	}
	return notation.SudokuPad(reading.Position)
}

func unsureOf(reading *scan.Reading) error {
	instead := "a link in its place; this one shows what was read"
	if isToldByDigits(reading) {
		instead = "the digits in its place"
	}
	return fmt.Errorf("unsure of %v; compare with the picture, correct what is misread, and give %s: %s",
		reading.Doubtful, instead, textOrLink(reading))
}

func (it *item) remarkOn(reading *scan.Reading) string {
	var remarks []string
	if !reading.Doubtful.Empty() {
		remarks = append(remarks, fmt.Sprint("unsure of ", reading.Doubtful))
	}
	switch {
	case reading.Decorated:
		remarks = append(remarks,
			"it seems to have a variant's cages, lines or dots, but only the digits were read; give its link")
	case reading.Ambiguous:
		remarks = append(remarks, "more than one solution, so a digit was missed or this is a variant")
	case reading.FewGivens:
		remarks = append(remarks,
			"too few givens, so the coloured digits count too; if this is a variant, give its link")
	case reading.Unsolvable:
		remarks = append(remarks, "no solution, so a digit is wrong or misread; if this is a variant, give its link")
	}
	kind := "note"
	if len(remarks) > 0 {
		kind, remarks = "warning", append(remarks, fmt.Sprint("read as ", textOrLink(reading)))
	}
	if !reading.Unread.Empty() {
		remarks = append(remarks, fmt.Sprint("pencil marks were seen but not read in ", reading.Unread))
	}
	if len(remarks) == 0 {
		return ""
	}
	return fmt.Sprintf("%s: %s: %s", it.source, kind, strings.Join(remarks, "; "))
}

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
		it.err = fmt.Errorf("unsure of %v; compare with the picture, correct what is misread, and give %s",
			reading.Doubtful, inItsPlace(reading.Position))
		return p, ""
	}
	return reading.Position, it.remarkOn(&reading)
}

// textOrLink writes the digits of a position, or a link if there is more to it.
func textOrLink(p variant.Position) string {
	if p.IsBare() {
		return p.Digits().Line(p.Size)
	}
	return notation.SudokuPad(p)
}

func inItsPlace(p variant.Position) string {
	if p.IsBare() {
		return "the digits in its place: " + textOrLink(p)
	}
	return "a link in its place; this one shows what was read: " + textOrLink(p)
}

func (it *item) remarkOn(reading *scan.Reading) string {
	var remarks []string
	if !reading.Doubtful.Empty() {
		remarks = append(remarks, fmt.Sprint("unsure of ", reading.Doubtful))
	}
	switch {
	case reading.Decorated:
		remarks = append(remarks, "it seems to have a variant's cages, lines or dots, but only the digits were read")
	case reading.Ambiguous:
		remarks = append(remarks, "more than one solution, so a digit was missed or this is a variant")
	}
	kind := "note"
	if len(remarks) > 0 {
		kind, remarks = "warning", append(remarks, fmt.Sprint("read as ", textOrLink(reading.Position)))
	}
	if !reading.Unread.Empty() {
		remarks = append(remarks, fmt.Sprint("pencil marks were seen but not read in ", reading.Unread))
	}
	if len(remarks) == 0 {
		return ""
	}
	return fmt.Sprintf("%s: %s: %s", it.source, kind, strings.Join(remarks, "; "))
}

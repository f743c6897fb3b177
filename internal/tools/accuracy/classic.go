package main

import (
	"context"
	"errors"

	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/grid"
)

// readClassic returns the position of a classic beside the reading. Any other puzzle is an error.
func readClassic(file []byte) (read classicReading, err error) {
	read.Reading, err = scan.Read(context.Background(), file)
	switch {
	case err != nil:
		return classicReading{}, err
	case !read.Reading.Position.IsClassic():
		return classicReading{}, errors.New("it was read as a puzzle that is no classic")
	}
	read.Position, read.Doubtful = read.Reading.Position.Classic(), read.Reading.Doubtful.Classic()
	return read, nil
}

type classicReading struct {
	scan.Reading
	Position grid.Position
	Doubtful grid.Cells
}

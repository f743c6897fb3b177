package notation

import (
	"strings"

	"example.com/sudokubot/solver/internal/codec"
	"example.com/sudokubot/solver/internal/pencil"
	"example.com/sudokubot/solver/notation/internal/format"
	"example.com/sudokubot/solver/variant"
)

var replaySign = lazy(`"format"\s*:\s*"replay_v1`)

// readReplay reads SudokuPad's replay file: a puzzle, as far as its player got.
func readReplay(data []byte) ([]reading, *Error) {
	var file struct {
		Puzzle string
		Replay struct{ Data string }
	}
	if err := decodeJSON(data, &file); err != nil {
		return nil, err
	}
	actions, err := codec.DecompressLZ(file.Replay.Data)
	long, known := LongLink(file.Puzzle)
	if err != nil || !known {
		return nil, &Error{Cause: DamagedFile}
	}
	got := readPlayed(linkOf(strings.TrimPrefix(long, sudokuPad)).rest, actions)
	if got.err != nil && got.err.Cause == DamagedLink {
		return nil, got.err
	}
	if got.other != nil {
		got.other = new(got.other.Unhidden()) // These digits are surely the player's own.
	}
	return []reading{got}, nil
}

// readPlayed plays the actions before the puzzle is interpreted, as they count any cells that only pad it.
func readPlayed(id, actions string) reading {
	for _, f := range sudokuPadFormats {
		if payload, ok := strings.CutPrefix(id, f.prefix); ok {
			return readPacked(payload, func(json []byte) (*format.Source, error) {
				source, err := f.decode(json)
				if err != nil {
					return nil, err
				}
				return source, format.Replay(&source.Position, actions)
			})
		}
	}
	got := readSCF(strings.TrimPrefix(id, "scf"))
	if got.err != nil {
		return got
	}
	p := variant.PositionOf(got.Position)
	if format.Replay(&p, actions) != nil {
		return damagedLink()
	}
	return readingOf(pencil.SortAny(p).Classic())
}

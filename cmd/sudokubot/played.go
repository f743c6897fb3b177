package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// played is what --progress gives: a player's position, moves, or a position and then moves.
type played struct {
	// text is what is left beside the moves.
	text  string
	moves []notation.Move
	// later is what was read of the text, unless that failed.
	later  variant.Position
	failed error
	// picture is read anew for each puzzle. The text is then its file's name.
	picture []byte
}

// takesProgress adds the flag.
func (p *perPuzzle) takesProgress() *perPuzzle {
	p.cmd.Flags().StringVar(&p.progress, "progress", "",
		"a player's digits and marks, as `text` or a file: a grid, moves such as r3c1=1, a replay or a picture")
	return p
}

func readPlayed(ctx context.Context, arg string) (*played, error) {
	data, source, err := textOrFile(arg)
	if err != nil {
		return nil, fmt.Errorf("--progress %s: %w", arg, err)
	}
	if scan.IsPicture(data) {
		return &played{text: source, picture: data}, nil
	}
	p := &played{}
	text, err := io.ReadAll(notation.Text(strings.NewReader(string(data))))
	p.moves, p.text = notation.CutMoves(string(text))
	p.text = strings.TrimSpace(p.text)
	count := 0
	readSource(source, strings.NewReader(p.text), func(it item) bool {
		p.later, _ = it.position(ctx, true)
		p.failed = it.err
		count++
		return count < 2
	})
	if count > 1 {
		p.failed = errors.New("it holds more than one grid")
	}
	return p, err
}

func textOrFile(arg string) (data []byte, source string, err error) {
	file, err := os.Open(arg)
	if err != nil {
		if fileName().MatchString(arg) || errors.Is(err, os.ErrPermission) {
			return nil, arg, errors.Unwrap(err)
		}
		return []byte(arg), "", nil
	}
	defer func() { _ = file.Close() }()
	data, err = io.ReadAll(io.LimitReader(file, scan.MaxMegabytes<<20+1))
	return data, arg, err
}

// over lays the progress over a puzzle. The remark says what is unsure about a picture.
func (p *played) over(ctx context.Context, position variant.Position) (_ variant.Position, remark string, err error) {
	switch grid, isGrid := notation.GridFor(position.Size, p.text); {
	case p.picture != nil:
		position, remark, err = p.pictured(ctx, position.Puzzle)
	case isGrid:
		position, err = notation.Lay(position.Puzzle, grid)
	case p.text == "":
	case p.failed != nil && len(p.moves) > 0:
		err = fmt.Errorf("%.40q is neither a move nor a grid", p.text)
	case p.failed != nil:
		err = p.failed
	default:
		position, err = notation.Lay(position.Puzzle, p.later)
	}
	if err == nil {
		position, err = notation.Play(position, p.moves)
	}
	if err != nil {
		return position, "", errors.New("--progress: " + err.Error()) // It is no fault in the puzzle's own text.
	}
	return position, remark, nil
}

func (p *played) pictured(ctx context.Context, known *variant.Puzzle) (_ variant.Position, remark string, err error) {
	read, err := scan.ReadProgress(ctx, p.picture, known)
	if err == nil {
		solution, _ := coach.For(known.Start()).Solution(ctx) // Without one, all that is doubtful is treated with care.
		read, err = read.Against(solution.Grid)
	}
	if err == nil && read.Disputed {
		err = unsureOf(&read)
	}
	if err != nil {
		return known.Start(), "", err
	}
	return read.Position, (&item{source: p.text}).remarkOn(&read), nil
}

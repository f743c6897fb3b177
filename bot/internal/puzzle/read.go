package puzzle

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/notation"
)

const (
	maxTextFile = 1 << 20
	// maxFiles is how many attachments of one message are looked at.
	maxFiles = 4
)

// Source is where a puzzle may be.
type Source struct {
	Text  string
	Files []chat.Attachment
	// Unasked is set where nobody asked the bot, so that only what is surely a puzzle counts.
	Unasked bool
}

// OptionSource is the puzzle options of a command.
func OptionSource(req *route.Call) Source {
	src := Source{Text: req.Options["puzzle"]}
	for _, name := range []string{"image", "file"} {
		if file, given := req.Files[name]; given {
			src.Files = append(src.Files, file)
		}
	}
	return src
}

// MessageSource is the text and files of a message.
func MessageSource(m *chat.Message) Source { return Source{Text: m.Text, Files: m.Attachments} }

// One returns the one puzzle in a request's options.
func (d *Desk) One(ctx context.Context, req *route.Call) (grid.Position, error) {
	found, err := d.Read(ctx, req, OptionSource(req))
	switch {
	case err != nil:
		return grid.Position{}, err
	case len(found.Puzzles) == 0 || found.Trouble != "":
		return grid.Position{}, found.WhyNone(req.Say)
	case len(found.Puzzles) > 1:
		return grid.Position{}, req.Refuse(locale.OnePuzzleOnly)
	}
	return found.Puzzles[0].Position, nil
}

// Read finds the puzzles in a source's text and files.
func (d *Desk) Read(ctx context.Context, req *route.Call, src Source) (Found, error) {
	var f Found
	if err := f.readText(req.Say, strings.NewReader(src.Text), src.Unasked); err != nil {
		return f, err
	}
	var pictures []chat.Attachment
	for _, file := range src.Files[:min(len(src.Files), maxFiles)] {
		if isPicture(file) {
			pictures = append(pictures, file)
			continue
		}
		if src.Unasked && (!strings.HasPrefix(file.ContentType, "text/") || file.Size > maxTextFile) {
			continue
		}
		switch data, trouble := d.download(ctx, req, file, maxTextFile); {
		case scan.IsPicture(data):
			pictures = append(pictures, file)
		case trouble == "":
			if err := f.readText(req.Say, bytes.NewReader(data), src.Unasked); err != nil {
				return f, err
			}
		case !src.Unasked:
			f.complain(trouble)
		}
	}
	f.dropRepeats()
	err := d.readPictures(ctx, req, pictures, src.Unasked, &f)
	return f, err
}

// download returns a file's content, or words why not.
func (d *Desk) download(ctx context.Context, req *route.Call, file chat.Attachment, limit int64) (data []byte, trouble string) {
	data, err := file.Fetch(ctx, limit)
	switch {
	case errors.Is(err, chat.ErrTooLarge):
		return nil, req.Say.FileTooLarge(limit)
	case err != nil:
		d.Log.Warn("could not download an attachment", "request", req.ID, "error", err)
		return nil, req.Say.Text(locale.DownloadFailed)
	}
	return data, ""
}

func (f *Found) readText(say locale.Voice, text io.Reader, unasked bool) error {
	if unasked {
		all, err := io.ReadAll(text)
		puzzles, nearMiss := notation.Spot(string(all))
		f.Puzzles = append(f.Puzzles, puzzles...)
		if nearMiss != nil {
			f.complain(say.Unreadable(nearMiss))
		}
		return err
	}
	for puzzle, err := range notation.Read(text) {
		unreadable, known := errors.AsType[*notation.Error](err)
		switch {
		case err == nil:
			f.Puzzles = append(f.Puzzles, puzzle)
		case !known:
			return err
		case unreadable.Cause != notation.NoPuzzle:
			f.complain(say.Unreadable(unreadable))
		}
	}
	return nil
}

package puzzle

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/scan"
	"example.com/sudokubot/internal/shortlink"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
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
	// Moves are the player's, to be made in the puzzle.
	Moves []notation.Move
	// Known is the puzzle that a picture is likely to show, if the text holds none.
	Known *variant.Puzzle
	// IsAnswer is set if the picture answers that puzzle while it is live. No solver then has a part in reading it.
	IsAnswer bool
	// Solve is set where the player's progress will be judged.
	Solve Solver
	// Unplayed is set where a picture beside a puzzle only shows it.
	Unplayed bool
}

// OptionSource is the puzzle options of a command.
func OptionSource(req *route.Call) Source {
	var src Source
	src.Moves, src.Text = notation.CutMoves(req.Options["puzzle"])
	for _, name := range []string{"image", "file"} {
		if file, given := req.Files[name]; given {
			src.Files = append(src.Files, file)
		}
	}
	return src
}

// MessageSource is the text and files of a message.
// The bot's own pictures are left out: they show hints, and not what a player has.
func MessageSource(m *chat.Message) Source {
	if m.FromBot {
		return Source{Text: m.Text}
	}
	return Source{Text: m.Text, Files: m.Attachments}
}

// Read finds the puzzles in a source's text and files.
func (s *Service) Read(ctx context.Context, req *route.Call, src Source) (Found, error) {
	var f Found
	text := textReader{lanes: s.Lanes, say: req.Say, unasked: src.Unasked, found: &f}
	links := linkExpander{puzzles: s, req: req, found: &f, left: shortlink.MostLinks}
	read := func(content string) (err error) {
		// Most short links are variants, so unasked they are fetched only where those get a reply.
		if !src.Unasked || s.Links.MayExpand(content) && s.answersVariants(ctx, req) {
			content, err = links.expand(ctx, content)
		}
		if err != nil {
			return err
		}
		return text.read(ctx, content)
	}
	if err := read(src.Text); err != nil {
		return f, err
	}
	text.isFile = true
	var pictures []chat.Attachment
	for _, file := range src.Files[:min(len(src.Files), maxFiles)] {
		if isPicture(file) {
			pictures = append(pictures, file)
			continue
		}
		if src.Unasked && (!strings.HasPrefix(file.ContentType, "text/") || file.Size > maxTextFile) {
			continue
		}
		err := s.download(ctx, req, file, maxTextFile, func(data []byte) error {
			if scan.IsPicture(data) {
				pictures = append(pictures, file)
				return nil
			}
			content, err := io.ReadAll(notation.Text(bytes.NewReader(data)))
			if err != nil {
				return err
			}
			return read(string(content))
		})
		if trouble, refused := errors.AsType[route.Refusal](err); !refused && err != nil {
			return f, err
		} else if refused && !src.Unasked {
			f.complain(string(trouble))
		}
	}
	f.dropBareCopies()
	if err := f.addProgress(req.Say, src); err != nil {
		return f, err
	}
	if err := s.settlePlainOnes(ctx, f.Puzzles); err != nil {
		return f, err
	}
	// Setters post their own, and want no reply unless the channel says so.
	if src.Unasked && slices.ContainsFunc(f.Puzzles, isVariant) && !s.answersVariants(ctx, req) {
		f.Puzzles = slices.DeleteFunc(f.Puzzles, isVariant)
		return f, nil
	}
	err := s.readPictures(ctx, req, src, pictures, &f)
	return f, err
}

func (s *Service) answersVariants(ctx context.Context, req *route.Call) bool {
	here := s.Settings.At(ctx, req.Request)
	return here.Variants == store.VariantsAnswered && here.Posted != store.PostedNothing
}

// settlePlainOnes understands at once the puzzles whose rules text or caveats may add nothing to the usual rules.
func (s *Service) settlePlainOnes(ctx context.Context, puzzles []variant.Position) (err error) {
	for i := 0; i < len(puzzles) && err == nil; i++ {
		if p := puzzles[i]; isQuickToSettle(p.Puzzle) {
			puzzles[i], err = s.Understand(ctx, p)
		}
	}
	return err
}

func isVariant(p variant.Position) bool { return !p.IsClassic() }

func isQuickToSettle(p *variant.Puzzle) bool {
	return len(p.Caveats) > 0 && p.Rows <= 9 || len(p.Readings) > 0 && len(p.Readings[0]) == 0
}

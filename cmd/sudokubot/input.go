package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"regexp"
	"strings"
	"sync"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/notation"
	"example.com/sudokubot/solver/variant"
)

// item is a puzzle from the input, or why there is none in its place.
type item struct {
	read notation.Puzzle
	err  error
	// source is the file that it came from, if any.
	source string
	// picture is set if the puzzle has yet to be read from one.
	picture picture
}

// position reads the item's picture or proves its rules, and returns what must be said of that.
// Where a misreading may pass for a mistake, a picture that is to be judged fails instead.
func (it *item) position(ctx context.Context, judged bool) (p variant.Position, remark string) {
	switch {
	case it.picture != nil:
		return it.readPicture(ctx, judged)
	case it.err == nil:
		p, it.err = notation.Understand(ctx, it.read.Position())
	}
	return p, ""
}

// problem words the item's error, with its file and line.
func (it item) problem(say locale.Voice) string {
	text := it.err.Error()
	unreadable, ok := errors.AsType[*notation.Error](it.err)
	if ok && (say.Language() != locale.English || needsAdvice(unreadable)) {
		text = say.Cause(unreadable)
	}
	if ok && unreadable.Cause == notation.ShortLink {
		text += " " + say.Text(locale.ShortLinkSettings)
	}
	if it.source == "" {
		return text
	}
	if ok && unreadable.Line > 0 {
		return fmt.Sprintf("%s, line %d: %s", it.source, unreadable.Line, text)
	}
	return it.source + ": " + text
}

// warning puts the item's file and line before some words, if there are any.
func (it item) warning(words string) string {
	if words == "" || it.source == "" {
		return words
	}
	return fmt.Sprintf("%s, line %d: %s", it.source, it.read.Line, words)
}

// needsAdvice tells the causes for which the catalogue says what to send instead.
func needsAdvice(err *notation.Error) bool {
	return err.Cause == notation.Size || err.Cause == notation.Variant || err.Cause == notation.ShortLink
}

// readInputs yields the puzzles of each argument: a puzzle, a file, or "-" for standard input.
func readInputs(args []string, stdin io.Reader) iter.Seq[item] {
	if len(args) == 0 {
		args = []string{"-"}
	}
	return func(yield func(item) bool) {
		for _, arg := range joinFragments(args) {
			if !readInput(arg, stdin, yield) {
				return
			}
		}
	}
}

// joinFragments puts together a puzzle that the shell has split at its spaces.
func joinFragments(args []string) (joined []string) {
	for len(args) > 0 {
		n := 1
		if isFragment(args[0]) || strings.HasPrefix(args[0], ":") { // the latter is HoDoKu's
			for n < len(args) && isFragment(args[n]) {
				n++
			}
		}
		if args[0] != "-" && args[n-1] != "-" || n >= 81 {
			joined = append(joined, strings.Join(args[:n], " "))
		} else {
			joined = append(joined, args[:n]...)
		}
		args = args[n:]
	}
	return joined
}

// isFragment reports whether an argument is too few cells for a puzzle, and not a file.
func isFragment(arg string) bool {
	const longest = 59
	if len(arg) > longest || strings.Trim(arg, "0123456789._*xXu-?|+,;:[] ") != "" {
		return false
	}
	info, err := os.Stat(arg)
	return err != nil || info.IsDir() // "." and ".." are blanks too
}

// fileName matches what was surely meant as a file: a name with an extension, a path, or a word.
var fileName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[a-zA-Z]:)?[^:\n]*\.[a-wyzA-WYZ][a-zA-Z0-9]{1,9}$|^\.{0,2}/[\w./-]*$|^[a-wyzA-WYZ][\w/-]{0,60}$`)
})

func readInput(arg string, stdin io.Reader, yield func(item) bool) bool {
	if arg == "-" {
		return readSource("standard input", stdin, yield)
	}
	file, err := os.Open(arg)
	if err == nil {
		defer func() { _ = file.Close() }()
		if info, err := file.Stat(); err == nil && info.IsDir() {
			return yield(item{source: arg, err: errors.New("is a directory; name the files in it")})
		}
		return readSource(arg, file, yield)
	}
	if fileName().MatchString(arg) || errors.Is(err, os.ErrPermission) {
		return yield(item{source: arg, err: errors.Unwrap(err)})
	}
	return readSource("", strings.NewReader(arg), yield)
}

func readSource(source string, r io.Reader, yield func(item) bool) bool {
	buffered := bufio.NewReader(r)
	if startsWithPicture(buffered) {
		return yield(item{source: source, picture: pictureIn(r, buffered)})
	}
	var links expansion
	for puzzle, err := range (notation.Reader{Expand: links.expand, IsFile: source != ""}).Read(buffered) {
		if !yield(item{read: puzzle, err: links.explain(err), source: source}) {
			return false
		}
	}
	return true
}

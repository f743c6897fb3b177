package terminal

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
)

// pasteGap is the longest pause between two lines of one paste.
const pasteGap = 50 * time.Millisecond

// Converse lets one person type until in ends or they type "quit". ":as NAME" makes them another.
func (r *Room) Converse(ctx context.Context, in io.Reader) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	lines, name := readLines(ctx, in), "you"
	var pasted []string
	say := func(text string) {
		if err := r.Type(ctx, name, text); err != nil {
			_ = r.print(err.Error(), nil)
		}
	}
	for {
		var pause <-chan time.Time
		if len(pasted) > 0 {
			pause = time.After(pasteGap)
		} else {
			_, _ = fmt.Fprintf(r.out, "%s> ", name)
		}
		line, open := "", true
		select {
		case <-ctx.Done():
			return nil
		case <-pause:
		case line, open = <-lines:
			if open && (mayContinue(line) || isSubmit(line)) {
				if startsAnew(pasted, line) {
					say(strings.Join(pasted, "\n"))
					pasted = nil
				}
				pasted = append(pasted, line)
				continue
			}
		}
		say(strings.Join(pasted, "\n"))
		pasted = nil
		if other, ok := strings.CutPrefix(line, ":as "); ok {
			name = other
		} else if !open || line == "quit" {
			_, err := fmt.Fprintln(r.out)
			return err
		} else {
			say(line)
		}
	}
}

// mayContinue reports whether a line could be one of several in a pasted grid.
func mayContinue(line string) bool {
	word, _, _ := strings.Cut(line, " ")
	if actions[word] != nil || line == "quit" || strings.HasPrefix(word, "/") || slices.Contains([]string{":as", ":go", ":language"}, word) {
		return false
	}
	return len(word) < 79 || !strings.ContainsAny(word, "123456789")
}

// startsAnew reports whether a line is no part of those before it. A message needs only one mention, and the
// further lines of a form's field are rows or cages.
func startsAnew(pasted []string, line string) bool {
	if len(pasted) > 0 && isSubmit(pasted[0]) {
		return strings.IndexAny(line, ".0123456789") != 0
	}
	return isSubmit(line) || mentionsBot(line) && slices.ContainsFunc(pasted, mentionsBot)
}

func isSubmit(line string) bool { return strings.HasPrefix(line, "submit ") }

func mentionsBot(line string) bool { return strings.Contains(line, "@bot") }

func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

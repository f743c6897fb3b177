package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"example.com/sudokubot/internal/config"
	"example.com/sudokubot/internal/shortlink"
	"example.com/sudokubot/solver/notation"
)

// shortLinks reads the settings when the first link turns up, so that no other input depends on them.
var shortLinks = sync.OnceValue(func() *shortlink.Expander {
	cfg, err := config.Load(nil)
	if err != nil {
		fmt.Fprintln(os.Stderr, "sudokubot: short links stay off:", err)
		return nil
	}
	sites := cfg.Links.Sites()
	return shortlink.New(sites.SudokuPad, sites.Coach)
})

// expansion expands the short links of one source.
type expansion struct{ failed bool }

// explain keeps a link that its site did not give from being blamed on the settings.
func (e *expansion) explain(err error) error {
	if refusal, ok := errors.AsType[*notation.Error](err); ok && refusal.Cause == notation.ShortLink && e.failed {
		return errors.New("a short link could not be expanded; check it, or give the long link")
	}
	return err
}

func (e *expansion) expand(line string) string {
	if !strings.Contains(line, ".app/") && !strings.Contains(line, ".com/") && !strings.Contains(line, ".coach/") {
		return line
	}
	line, err := shortLinks().Expand(context.Background(), line)
	if err != nil {
		e.failed = true
		fmt.Fprintln(os.Stderr, "sudokubot:", err)
	}
	return line
}

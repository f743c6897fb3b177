package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"

	"example.com/sudokubot/config"
	"example.com/sudokubot/internal/shortlink"
)

// shortLinks reads the settings when the first link turns up, so that no other input depends on them.
var shortLinks = sync.OnceValue(func() *shortlink.Expander {
	cfg, err := config.Load(nil)
	if err != nil {
		fmt.Fprintln(os.Stderr, "sudokubot: short links stay off:", err)
		return nil
	}
	return shortlink.New(cfg.Links.SudokuPadURL, cfg.Links.CoachURL)
})

func expandShortLinks(line string) string {
	if !strings.Contains(line, ".app/") && !strings.Contains(line, ".com/") && !strings.Contains(line, ".coach/") {
		return line
	}
	line, err := shortLinks().Expand(context.Background(), line)
	if err != nil {
		fmt.Fprintln(os.Stderr, "sudokubot:", err)
	}
	return line
}

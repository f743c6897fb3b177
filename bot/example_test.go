package bot_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"os"
	"os/signal"
	"strings"

	"example.com/sudokubot/bot"
	"example.com/sudokubot/internal/config"
)

func ExampleServe() {
	cfg, err := config.Load(nil)
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := bot.Serve(ctx, cfg, slog.Default()); err != nil {
		log.Print(err)
	}
}

func ExampleTry() {
	typed := "/rate puzzle:53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	var screen strings.Builder
	if err := bot.Try(context.Background(), strings.NewReader(typed), &screen, "en"); err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(screen.String()) {
		if strings.Contains(line, "Rated") {
			fmt.Println(strings.TrimSpace(line))
		}
	}
	// Output: Rated **1.2** (easy) on the Sudoku Explainer scale. Hardest step: Hidden Single.
}

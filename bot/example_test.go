package bot_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"testing"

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

func TestTryJoinsThePastedRowsOfAGridButNotTwoMentions(t *testing.T) {
	rows := "53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n7...2...6\n.6....28.\n...419..5\n....8..79\n"
	var screen strings.Builder
	typed := strings.NewReader("@bot hint\n" + rows + "@bot which technique?\n@bot thanks\n")
	if err := bot.Try(t.Context(), typed, &screen, "en"); err != nil {
		t.Fatal(err)
	}
	shown := screen.String()
	if strings.Count(shown, "bot>") != 3 || !strings.Contains(shown, "Hidden Single") {
		t.Errorf("want a hint, its technique and a welcome:\n%s", shown)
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

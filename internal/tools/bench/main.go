// Bench runs sudokubot and each peer that it finds on the same puzzles, and prints their speeds and
// ratios as a Markdown table. docs/figures.md explains the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// bench is one run: where the programs and puzzles are, and how long to measure.
type bench struct {
	sudokubot, tdoku, skfr, qqwing string
	puzzles, scratch               string
	span                           time.Duration
	rounds                         int
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	var b bench
	qqwing, _ := exec.LookPath("qqwing")
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	flags.StringVar(&b.sudokubot, "sudokubot", "", "the binary to measure (default: build this checkout)")
	flags.StringVar(&b.tdoku, "tdoku", "", "tdoku's run_benchmark program")
	flags.StringVar(&b.skfr, "skfr", "", "the skfr program")
	flags.StringVar(&b.qqwing, "qqwing", qqwing, "the qqwing program")
	flags.StringVar(&b.puzzles, "puzzles", filepath.Join("..", "shared", "puzzles"), "the folder of puzzle files")
	flags.DurationVar(&b.span, "span", time.Second, "the least time for which a program runs in a round")
	flags.IntVar(&b.rounds, "rounds", 3, "how often the programs take turns; slow rows stop sooner")
	pattern := flags.String("rows", "", "a regular expression that chooses rows by their first column")
	searchFile := flags.String(searchFlag, "", "only print how many of this file's puzzles are searched in a second")
	_ = flags.Parse(args) // exits on an error
	if *searchFile != "" {
		return printSearchRate(out, *searchFile, b.span)
	}
	chosen, err := regexp.Compile(*pattern)
	if err != nil {
		return fmt.Errorf("-rows: %w", err)
	}
	if b.scratch, err = os.MkdirTemp("", "bench"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(b.scratch) }()
	if err := b.findPrograms(); err != nil {
		return err
	}
	return b.printTable(out, chosen)
}

// findPrograms makes their paths absolute, as they run in the scratch folder.
func (b *bench) findPrograms() error {
	if b.sudokubot == "" {
		folder := filepath.Join(b.scratch, "bin") + string(filepath.Separator)
		build := exec.Command("go", "build", "-o", folder, "example.com/sudokubot/cmd/sudokubot")
		build.Env = append(os.Environ(), "CGO_ENABLED=0")
		if output, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("building sudokubot: %w\n%s", err, output)
		}
		b.sudokubot = folder + "sudokubot"
	}
	for _, program := range []*string{&b.sudokubot, &b.tdoku, &b.skfr, &b.qqwing} {
		if *program == "" {
			continue
		}
		found, err := exec.LookPath(*program)
		if err != nil {
			return err
		}
		if *program, err = filepath.Abs(found); err != nil {
			return err
		}
	}
	return nil
}

// printTable goes on past a row that fails, and reports all failures at the end.
func (b *bench) printTable(out io.Writer, chosen *regexp.Regexp) error {
	var failures []error
	var printed bool
	for _, r := range b.rows() {
		if !chosen.MatchString(r.work) {
			continue
		}
		if !printed {
			fmt.Fprintln(out, "| Work | Puzzles a second | Peer | Its puzzles a second | Ratio |\n|---|--:|---|--:|--:|")
			printed = true
		}
		ours, theirs, err := b.compare(r)
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", r.work, err))
			continue
		}
		peerRate, ratio := "not found", ""
		if r.theirs != nil {
			peerRate, ratio = figure(theirs), figure(ours/theirs)+"x"
		}
		fmt.Fprintf(out, "| %s | %s | %s | %s | %s |\n", r.work, figure(ours), r.peer, peerRate, ratio)
	}
	if !printed {
		return fmt.Errorf("no row matches %q", chosen)
	}
	return errors.Join(failures...)
}

// figure writes three significant digits, with commas between thousands.
func figure(x float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64)
	return message.NewPrinter(language.English).Sprint(number.Decimal(rounded, number.MaxFractionDigits(4)))
}

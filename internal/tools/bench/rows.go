package main

import (
	"fmt"
	"strconv"

	"golang.org/x/sys/cpu"
)

// A row sets one of our speeds against a peer's, whose meter is nil if it was not found.
type row struct {
	work, peer   string
	puzzles      source
	ours, theirs meter
}

func (b *bench) rows() []row {
	// These are the options with which qqwing, like us, proves that a solution is the only one.
	qqwing := b.solving(b.qqwing, cpuTime, "--solve", "--count-solutions", "--stats", "--csv")
	ours := func(c clock, jobs int, args ...string) meter {
		return b.solving(b.sudokubot, c, append(args, "--format", "line", "--jobs", strconv.Itoa(jobs))...)
	}
	rows := append(b.searchRows(),
		row{"`count` on hard.txt", "qqwing", source{file: "hard.txt"}, ours(cpuTime, 1, "count"), qqwing},
		row{
			"singles on easy.txt", "qqwing", source{file: "easy.txt"},
			ours(cpuTime, 1, "solve", "--logic", "singles"), qqwing,
		},
	)
	for _, band := range []struct{ from, to float64 }{
		{1.2, 2.5}, {2.6, 4.4}, {4.5, 6.2}, {6.3, 7.5}, {7.6, 8.5}, {8.6, 9.3},
	} {
		work := fmt.Sprintf("`rate`, %.1f to %.1f", band.from, band.to)
		puzzles := source{"rated.tsv", band.from, band.to}
		rows = append(rows, row{work, "skfr", puzzles, ours(cpuTime, 1, "rate"), b.skfrRating()})
	}
	return append(rows,
		row{
			"`generate`, half-turn symmetry", "qqwing", source{},
			b.generating(b.sudokubot, 5000, "generate", "--symmetry", "rotate180", "--format", "line", "--jobs", "1", "--count"),
			b.generating(b.qqwing, 200, "--symmetry", "rotate180", "--one-line", "--generate"),
		},
		row{
			"two cores, `rate` on rated.tsv", "one core", source{file: "rated.tsv"},
			ours(wallTime, 2, "rate"), ours(wallTime, 1, "rate"),
		},
	)
}

func (b *bench) searchRows() (rows []row) {
	add := func(path, godebug string, files ...string) {
		for _, file := range files {
			work := fmt.Sprintf("search, %s, %s", path, file)
			rows = append(rows, row{work, "tdoku", source{file: file}, b.searching(godebug), b.tdokuSearching()})
		}
	}
	all := []string{"easy.txt", "seventeen.txt", "rated.tsv", "hard.txt", "hardest.txt"}
	add("portable", "cpu.avx2=off", "hard.txt", "hardest.txt")
	if cpu.X86.HasAVX2 {
		add("AVX2", "cpu.avx512bw=off", all...)
	}
	if cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512BITALG {
		add("AVX-512", "", all...)
	}
	return rows
}

package notation

import (
	"fmt"
	"slices"
	"strings"
)

func isSpacedRow(text string) bool { return len(text) <= 9 && strings.Trim(text, " 123456789") == "" }

// readSpacedRows reads nine rows in which a space is the blank. Chat trims the spaces before
// a message, and some editors those before each line. Where that may have happened, it refuses.
func readSpacedRows(r *reader, text string) ([]reading, bool) {
	if !isSpacedRow(text) {
		return nil, false
	}
	rows := []string{text}
	for len(rows) < 9 {
		next, ok := r.peek(len(rows) - 1)
		next = strings.TrimRight(clean(next), " ")
		if !ok || !isSpacedRow(next) {
			break
		}
		rows = append(rows, next)
	}
	var cells strings.Builder
	for _, row := range rows {
		cells.WriteString(strings.ReplaceAll(fmt.Sprintf("%-9s", row), " ", "."))
	}
	hasGap := func(row string) bool { return strings.Contains(strings.TrimSpace(row), "  ") }
	hasRun := func(row string) bool { return len(strings.Fields(row)) < countFunc(row, isDigit) }
	gapsAndRuns := slices.ContainsFunc(rows, hasGap) && slices.ContainsFunc(rows, hasRun)
	if len(rows) < 7 || !gapsAndRuns || countFunc(cells.String(), isDigit) < fewestGivens {
		return nil, false
	}
	r.skip(len(rows) - 1)
	isIndented := func(row string) bool { return strings.HasPrefix(row, " ") }
	isWhole := func(row string) bool { return len(row) == 9 }
	mayBeTrimmed := !isIndented(text) && !isWhole(text) || !slices.ContainsFunc(rows, isIndented)
	if len(rows) < 9 || mayBeTrimmed {
		return []reading{refusal(&Error{Cause: Uneven})}, true
	}
	return []reading{readCells(cells.String())}, true
}

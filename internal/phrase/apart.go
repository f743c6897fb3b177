package phrase

import "strings"

var (
	namedCell = pattern(`(?i)[rz]\d+[cs]\d+|(?:row|zeile|reihe) \d,? (?:col|spalte)`)
	// groupRun matches groups of cells that stand apart from the words of their line.
	groupRun = pattern(`(^|[ \t])([0-9.*_+|-]+(?:[ \t,]+[0-9.*_+|-]+)*)([ \t]|$)`)
	// wantsDigit matches the end of a claim that still lacks its digit.
	wantsDigit = pattern(`(?i)(?:\b(?:be|is|not|isn'?t|an?|on|or|than|least|most|` +
		`ist|nicht|k?eine|die|oder|als|mindestens|höchstens)|[=<>≠≤≥])\s*$`)
	goesOn = pattern(`^(?i)(?:in|from|can|go|is|aus|passt|geht|kann)`)
)

// Apart moves a puzzle that shares a line with a question about a cell to a line of its own. Then no
// digit of the one is taken for a digit of the other.
func Apart(message string) string {
	lines := strings.Split(message, "\n")
	for i, line := range lines {
		if namedCell().MatchString(line) {
			lines[i] = runsApart(line)
		}
	}
	return strings.Join(lines, "\n")
}

func runsApart(line string) string {
	const row = 9
	for _, at := range groupRun().FindAllStringSubmatchIndex(line, -1) {
		before, run, after := line[:at[4]], line[at[4]:at[5]], line[at[1]:]
		groups := strings.FieldsFunc(run, func(r rune) bool { return strings.ContainsRune(" \t,|", r) })
		cells := len(strings.Join(groups, ""))
		if cells < row {
			continue
		}
		hasOneMore := len(groups)%row == 1 && len(groups) > 1 || len(groups)%row != 0 && cells%row == 1
		switch {
		case hasOneMore && len(groups[0]) == 1 && wantsDigit().MatchString(before):
			before, run = before+run[:1], run[1:]
		case hasOneMore && len(groups[len(groups)-1]) == 1 && goesOn().MatchString(after):
			run, after = run[:len(run)-1], run[len(run)-1:]+" "+after
		}
		return strings.Trim(before+"\n"+strings.TrimSpace(run)+"\n"+runsApart(after), "\n")
	}
	return line
}

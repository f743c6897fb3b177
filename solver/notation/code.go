package notation

import (
	"regexp"
	"strings"

	"example.com/sudokubot/solver/notation/internal/format"
)

// A code is a form that a pattern finds within a line.
type code struct {
	// mayHold is a quick test that spares most lines the pattern.
	mayHold func(text string) bool
	// pattern has the instance in its first group.
	pattern func() *regexp.Regexp
	// isOther, if set, tells what only looks like an instance.
	isOther func(instance string) bool
	read    func(instance string) reading
}

var (
	coachCode = code{
		mayHold: contains(coachPrefix),
		pattern: lazy(`(` + coachPrefix + `[\da-zA-Z]*)`),
		read:    readCoachCode,
	}
	// What follows the address in a link of SudokuPad is also passed on by itself.
	sudokuPadCode = code{
		mayHold: contains("N4I"),
		pattern: lazy(`\b((?:fpuzzles|fpuz|scl|ctc)N4I[\w+/=%-]+)`),
		read:    func(id string) reading { return readLink("sudokupad.app", id) },
	}
	s9bCode = code{
		mayHold: contains("9B"),
		pattern: lazy(`\b([A-Z]\dB[\da-zA-Z]{100,})`),
		read:    readS9B,
	}
	jSudokuCode = code{
		mayHold: contains(":k:"),
		pattern: lazy(`(3x3:d?:k:[\d:]*)`),
		read:    decodedBy(format.JSudoku),
	}
	sumoCueCode = code{
		mayHold: contains("SumoCueV1"),
		pattern: lazy(`(SumoCueV1(?:[=+]\d+(?:J\d+)?)*)`),
		read:    decodedBy(format.SumoCue),
	}
	// A game of Simon Tatham's Solo has a size, flags, and the cells after ":" or a seed after "#".
	soloCode = code{
		mayHold: hasSoloSize,
		pattern: lazy(`\b(\d\d?(?:x\d\d?|j)(?:[a-z][a-z\d]{0,9})?(?:(?::|%3A)[a-z\d_,]{6,}|(?:#|%23)\d{4,}))`),
		isOther: isCaption,
		read:    decodedBy(format.Solo),
	}
	killerArrowsCode = code{
		mayHold: func(text string) bool { return strings.ContainsAny(text, "^<`") },
		pattern: lazy("(?:^|[\\s`|\"(:*_~])([1-9A-Za-j][\\dA-Za-j<>^v`',.]{79}[\\dA-Za-j<^`'])(?:$|[\\s`|\"),.!?*_~])"),
		isOther: hasFewArrows,
		read:    decodedBy(format.KillerArrows),
	}
)

// fewestArrows tells a killer in arrow notation from a classic with a stray sign.
const fewestArrows = 12

func hasFewArrows(cells string) bool {
	return countFunc(cells, func(r rune) bool { return strings.ContainsRune("^<`'", r) }) < fewestArrows
}

func contains(mark string) func(string) bool {
	return func(text string) bool { return strings.Contains(text, mark) }
}

// hasSoloSize looks for what stands in the heads of Solo and JSudoku, such as "2x3" or "7j".
func hasSoloSize(text string) bool {
	for i := 1; i < len(text); i++ {
		if (text[i] == 'x' || text[i] == 'j') && '0' <= text[i-1] && text[i-1] <= '9' {
			return true
		}
	}
	return false
}

func (c code) spans(text string) (found []span) {
	if !c.mayHold(text) {
		return nil
	}
	for _, match := range c.pattern().FindAllStringSubmatchIndex(text, -1) {
		if at := (span{match[2], match[3]}); c.isOther == nil || !c.isOther(at.of(text)) {
			found = append(found, at)
		}
	}
	return found
}

func (a *allowance) finder(c code) func(text string) []reading {
	return func(text string) (found []reading) {
		for _, at := range c.spans(text) {
			found = append(found, a.unpack(func() reading { return c.read(at.of(text)) }).at(at.start, at.end))
		}
		return found
	}
}

func decodedBy(decode func(string) (*format.Source, error)) func(string) reading {
	return func(instance string) reading {
		got := readSource(decode(instance))
		if got.err != nil && got.err.Cause == DamagedLink {
			got.err.Cause = DamagedCode
		}
		return got
	}
}

// isCaption tells "6x6:" before a grid from the head of a game of Solo, which would be "2x3:".
func isCaption(id string) bool {
	_, cells, _ := strings.Cut(id, ":")
	return strings.HasPrefix(id, "9x9") || cells != "" && strings.Trim(cells, "0123456789,") == ""
}

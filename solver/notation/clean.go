package notation

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// drawnBlank stands for all the squares and dots outside ASCII, so that each cell is one byte.
const drawnBlank = '\x01'

const smallDigits = "¹²³⁴⁵⁶⁷⁸⁹₁₂₃₄₅₆₇₈₉"

var (
	// A mention, a channel, a custom emoji, a time or a command, as Discord spells them.
	chatTag = lazy(`<(?:@[!&]?|#|a?:\w+:|t:-?|/[\w -]+:)\d+(?::[a-zA-Z])?>`)
	// What a forum, a web page or a terminal puts around text.
	pageTag = lazy(`(?i)\[/?(?:code|quote|pre|tt)\]|</?(?:code|pre|p|br ?/?)>`)
	colour  = lazy(`\x1b\[[\d;]*m`)
	bySize  = lazy(`[` + smallDigits + `]+|[^` + smallDigits + `]+`)
	// Markdown and LaTeX end a line with backslashes.
	lineBreak = lazy(`\\{1,2}\s*$`)
	// A forum post points at some of a cell's candidates with brackets.
	bracketedMarks = lazy(`[\w.+-]*(?:[(\[{][-+]?[1-9]+[)\]}]\d*)+[\w.]*`)
	escapes        = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer(`\_`, "_", `\*`, "*", `\|`, "|", `\-`, "-", `\.`, ".", `\#`, "#", `\"`, `"`, `\n`, " ")
	})
	// Copying a message gives its emoji by name.
	emojiNames = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer(":zero:", "0", ":one:", "1", ":two:", "2", ":three:", "3", ":four:", "4",
			":five:", "5", ":six:", "6", ":seven:", "7", ":eight:", "8", ":nine:", "9",
			":white_large_square:", string(drawnBlank), ":black_large_square:", string(drawnBlank))
	})
)

// clean takes the chat's wrapping off a line, and spells its cells and borders in ASCII. Bars stay,
// as a spoiler cannot be told from a border. So do stars and underscores, which may be blanks.
func clean(line string) string {
	if strings.ContainsFunc(line, func(r rune) bool { return r >= utf8.RuneSelf || r == '\f' }) {
		line = toASCII(line)
	}
	if strings.Contains(line, "<") {
		line = chatTag().ReplaceAllString(line, " ")
	}
	if strings.ContainsAny(line, "<[") {
		line = pageTag().ReplaceAllString(colour().ReplaceAllString(line, ""), " ")
	}
	if strings.Contains(line, "::") || strings.Contains(line, "_square:") {
		line = emojiNames().Replace(line)
	}
	if strings.ContainsAny(line, "([{") {
		line = bracketedMarks().ReplaceAllStringFunc(line, withoutBrackets)
	}
	if strings.Contains(line, `\`) {
		line = lineBreak().ReplaceAllString(line, "")
		line = escapes().Replace(dropMarkup(dropMarkup(line, "*"), "_"))
	}
	return withoutBackticks(unquote(line))
}

// withoutBackticks keeps those in a killer's code, where they are arrows.
func withoutBackticks(line string) string {
	if !strings.Contains(line, "`") {
		return line
	}
	bare := []byte(strings.ReplaceAll(line, "`", " "))
	for _, code := range killerArrowsCode.spans(line) {
		copy(bare[code.start:], code.of(line))
	}
	return string(bare)
}

// withoutBrackets leaves alone all but one cell's candidates, in order.
func withoutBrackets(word string) string {
	bare := strings.Join(strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("()[]{}", r) }), "")
	allInside := strings.Trim(word, "()[]{}") == bare
	oneInEach := strings.Count(word, "][")+strings.Count(word, ")(") == len(bare)-1
	if g, ok := parseGroup(bare); !ok || g.unsorted || allInside || oneInEach {
		return word
	}
	return bare
}

// dropMarkup removes a bold or underlined pair from a line whose blanks are that sign, escaped.
func dropMarkup(line, sign string) string {
	first, last := strings.Index(line, sign+sign), strings.LastIndex(line, sign+sign)
	if last < first+2 || !strings.Contains(line[first:last], `\`+sign) || strings.HasSuffix(line[:first], `\`) {
		return line
	}
	return line[:first] + line[first+2:last] + line[last+2:]
}

func unquote(line string) string {
	for {
		rest, quoted := strings.CutPrefix(strings.TrimLeft(line, " "), ">")
		if !quoted {
			return line
		}
		line = strings.TrimPrefix(rest, " ")
	}
}

func toASCII(line string) string {
	// A small digit by itself is a pencil mark, which must not become the cell's digit.
	line = bySize().ReplaceAllStringFunc(line, func(part string) string {
		if utf8.RuneCountInString(part) == 1 && strings.Contains(smallDigits, part) {
			return part
		}
		return norm.NFKC.String(part)
	})
	return strings.Map(plainRune, line)
}

func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf && r != '\f':
		return r
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector) || r == '\u20e3': // the keycap
		return -1
	case unicode.IsSpace(r):
		return ' '
	case strings.ContainsRune("·•∙⋅・□■▢▫▪◻◼◽◾⬜⬛🔲🔳🟦○◯⚪⚫", r):
		return drawnBlank
	case r == '×':
		return 'x'
	case r == '、':
		return ','
	case strings.ContainsRune("│┃║┆┇┊┋╎╏¦", r):
		return '|'
	case strings.ContainsRune("─━═┄┅┈┉╌╍", r):
		return '='
	case '\u2500' <= r && r <= '\u257f':
		return '+'
	case strings.ContainsRune("‐–—−", r):
		return '-'
	case strings.ContainsRune("“”„«»", r):
		return '"'
	case strings.ContainsRune("‘’", r):
		return '\''
	}
	return r
}

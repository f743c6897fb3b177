package referee

const (
	linkedPlaces = places + `(?:\s*[=-]\s*` + places + `)`
	// deadlyPattern is the name of one that a puzzle with one solution cannot have, and perhaps its digits and cells.
	deadlyPattern = `\b(?:a?ur|bug(?:\+\d)?|dp|mug|unique rectangle|uniqueness|eindeutigkeit)` +
		`(?:\s*(?:\(\d+\)|\d+)\s*` + places + `|\(\d+\)|\b)`
)

var (
	// These are links that share a digit: "5(r1c1=r1c6)" and "5[r1c1=r1c6]".
	inRoundBrackets  = lazy(`\((` + linkedPlaces + `*)\)`)
	inSquareBrackets = lazy(`([1-9)])\s*\[(` + linkedPlaces + `+)\]`)

	digitsLast    = lazy(`(` + places + `)(\([1-9a-g|,&=-]+\))`)
	hasDigitsLast = lazy(aPlace + `\((?:\w+[=-]|[\w|,&]+\)\s*[=-]\s*` + aPlace + `)`)

	deadlyLink = lazy(`((` + places + `)(?:\(\w+\))?\)?\s*)?=\s*[\[({]?` + deadlyPattern + `[\])}]?\s*=`)
	deadlyName = lazy(`[\[({]` + deadlyPattern + `[\])}]|` + deadlyPattern)
)

// withDigitsFirst rewrites the forums' other ways to give a node its digits, such as "r4c1(3)".
func withDigitsFirst(text string) string {
	text = inRoundBrackets().ReplaceAllString(text, "$1")
	text = inSquareBrackets().ReplaceAllString(text, "$1$2")
	if hasDigitsLast().MatchString(text) {
		return digitsLast().ReplaceAllString(text, "$2$1")
	}
	return text
}

// cutUniqueness makes a plain strong link of "=UR=", takes out such names elsewhere, and notes them.
func (a *Argument) cutUniqueness(text string) (rest string) {
	for _, m := range deadlyLink().FindAllStringSubmatch(text, -1) {
		a.Deadly = append(a.Deadly, termOf("", m[2]))
	}
	rest = deadlyName().ReplaceAllString(deadlyLink().ReplaceAllString(text, "$1="), " ")
	a.ByUniqueness = rest != text
	return rest
}

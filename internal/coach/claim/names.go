package claim

import (
	"regexp"
	"strings"
	"sync"

	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
)

// otherNames are those that apps and forums use beside the catalogue's.
var otherNames = map[technique.ID][]string{
	technique.FullHouse: {"last digit"},
	technique.Pointing:  {"pointing pair", "pointing triple", "locked candidate", "zeigendes paar"},
	technique.Claiming: {
		"claiming pair", "claiming triple", "box line reduction", "locked candidates type 2", "locked candidates 2",
	},
	technique.NakedPair:           {"locked pair", "obvious pair", "nackter zweier"},
	technique.NakedTriple:         {"locked triple", "obvious triple", "nacktes tripel"},
	technique.HiddenTriple:        {"verstecktes tripel"},
	technique.NakedQuad:           {"naked quadruple"},
	technique.HiddenQuad:          {"hidden quadruple"},
	technique.TwoStringKite:       {"kite"},
	technique.TurbotFish:          {"turbot", "crane"},
	technique.XYWing:              {"y wing"},
	technique.UniqueRectangle:     {"deadly pattern", "deadly rectangle"},
	technique.HiddenRectangle:     {"hidden unique rectangle"},
	technique.FinnedXWing:         {"sashimi x wing", "finned sashimi x wing", "sashimi"},
	technique.FinnedSwordfish:     {"sashimi swordfish"},
	technique.FinnedJellyfish:     {"sashimi jellyfish"},
	technique.SimpleColouring:     {"simple coloring", "simple color", "coloring", "colouring"},
	technique.MultiColouring:      {"multi coloring", "multi color"},
	technique.XChain:              {"x cycle"},
	technique.AIC:                 {"nice loop"},
	technique.ALSXZ:               {"almost locked set"},
	technique.WXYZWing:            {"bent quad"},
	technique.FrankenFish:         fishNames("franken"),
	technique.MutantFish:          fishNames("mutant"),
	technique.MSLS:                {"sk loop"},
	technique.Exocet:              {"jexocet"},
	technique.Tridagon:            {"trivalue oddagon", "thor's hammer"},
	technique.Template:            {"pattern overlay"},
	technique.CellForcingChain:    {"forcing chain", "zwangskette"},
	technique.HouseForcingChain:   {"region forcing chain", "unit forcing chain"},
	technique.DynamicForcingChain: {"forcing net"},
}

// fishNames are those of a kind of fish in each size, with and without fins.
func fishNames(kind string) (all []string) {
	for size := range strings.SplitSeq("fish,x wing,swordfish,jellyfish,squirmbag,whale,schwertfisch,qualle", ",") {
		all = append(all, kind+" "+size, "finned "+kind+" "+size, "sashimi "+kind+" "+size)
	}
	return all
}

type name struct {
	id    technique.ID
	forms *regexp.Regexp
}

var names = sync.OnceValue(func() (all []name) {
	gaps, adjective := regexp.MustCompile(`[ +-]`), regexp.MustCompile(`e[rs]? `)
	for _, t := range technique.Ladder(technique.All) {
		forms := append([]string{string(t.ID)}, otherNames[t.ID]...)
		if t.ID == technique.BUG {
			forms = nil // in lower case and without its number, it is an ordinary word
		}
		for _, language := range locale.Languages() {
			forms = append(forms, strings.ToLower(locale.For(string(language)).Technique(t.ID)))
		}
		pattern := adjective.ReplaceAllString(strings.Join(forms, "|"), "e[mnrs]? ")
		pattern = gaps.ReplaceAllString(pattern, `[\s/_+-]*`)
		withEndings := regexp.MustCompile(`(?:^|[^\pL\d])((?:` + pattern + `)(?:e?s|e?n|e)?)(?:$|[^\pL])`)
		withEndings.Longest()
		all = append(all, name{t.ID, withEndings})
	}
	return all
})

// These are names only in capitals.
var (
	bareBUG = lazy(`\bBUG\b($|[^+ ]| [^+1])`)
	bareUR  = lazy(`\bUR\b`)
)

// TechniqueIn finds the longest name of a technique in a text, and returns the text without it, in lower case.
// It finds none in a longer name that is not known, such as "kraken X-Wing".
func TechniqueIn(text string) (id technique.ID, rest string) {
	id, qualified, rest := nameIn(text)
	if qualified {
		return "", strings.ToLower(text)
	}
	return id, rest
}

func nameIn(text string) (id technique.ID, qualified bool, rest string) {
	text = strings.ToLower(bareUR().ReplaceAllString(bareBUG().ReplaceAllString(text, "BUG+1$1"), "unique rectangle"))
	var from, to int
	for _, n := range names() {
		if at := n.forms.FindStringSubmatchIndex(text); at != nil && at[3]-at[2] > to-from {
			id, from, to = n.id, at[2], at[3]
		}
	}
	return id, id != "" && isQualified(id, text[:from], text[to:]), text[:from] + " " + text[to:]
}

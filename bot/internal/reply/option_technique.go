package reply

import (
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
)

// TechniquesLike returns the techniques whose id or name contains some text, the easiest first.
func TechniquesLike(say locale.Voice, text string) (choices []chat.Choice) {
	for _, t := range technique.Ladder(technique.All) {
		name, part := say.Technique(t.ID), lettersOf(text)
		if strings.Contains(lettersOf(name), part) || strings.Contains(lettersOf(string(t.ID)), part) {
			choices = append(choices, chat.Choice{Label: name, Value: string(t.ID)})
		}
	}
	return choices
}

// TechniqueNamed takes a name as well as an id, since a suggestion need not be picked.
func TechniqueNamed(say locale.Voice, text string) (technique.ID, bool) {
	choices := TechniquesLike(say, text)
	i := slices.IndexFunc(choices, func(c chat.Choice) bool {
		return lettersOf(c.Label) == lettersOf(text) || lettersOf(c.Value) == lettersOf(text)
	})
	if i < 0 {
		return "", false
	}
	return technique.ID(choices[i].Value), true
}

var wordGaps = strings.NewReplacer(" ", "", "-", "", "_", "")

func lettersOf(text string) string { return wordGaps.Replace(strings.ToLower(text)) }

// ChosenTechnique reads the option "technique", which may be empty, by any name that players use.
func ChosenTechnique(req *route.Call) (technique.ID, error) {
	text := req.Options["technique"]
	if id, known := TechniqueNamed(req.Say, text); known || text == "" {
		return id, nil
	}
	if id, _ := claim.TechniqueIn(text[:min(len(text), claim.Longest)]); id != "" {
		return id, nil
	}
	return "", req.Refuse(locale.NotATechnique)
}

// SuggestTechniques completes the option "technique".
func SuggestTechniques(req *route.Call) []chat.Choice {
	choices := TechniquesLike(req.Say, req.Options["technique"])
	return choices[:min(len(choices), chat.MaxChoices)]
}

package reply

import (
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/coach/claim"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/technique"
)

// ClassicTechniques are those that a puzzle can be dealt for.
func ClassicTechniques() (ids []technique.ID) {
	for _, t := range technique.Ladder(technique.All) {
		ids = append(ids, t.ID)
	}
	return ids
}

// ChosenTechnique reads the option "technique", which may be empty, by any name that players use.
func ChosenTechnique(req *route.Call, among []technique.ID) (technique.ID, error) {
	text := req.Options["technique"]
	if id, known := TechniqueNamed(req.Say, text, among); known || text == "" {
		return id, nil
	}
	if id, known := claim.TechniqueNamed(text[:min(len(text), claim.Longest)]); known {
		return id, nil
	}
	return "", req.Refuse(locale.NotATechnique)
}

// TechniqueNamed takes a name as well as an id, since a suggestion need not be picked.
func TechniqueNamed(say locale.Voice, text string, among []technique.ID) (technique.ID, bool) {
	for _, id := range among {
		if lettersOf(say.Technique(id)) == lettersOf(text) || lettersOf(string(id)) == lettersOf(text) {
			return id, true
		}
	}
	return "", false
}

// SuggestTechniques completes the option "technique" with those whose id or name contains its text.
func SuggestTechniques(among []technique.ID) func(*route.Call) []chat.Choice {
	return func(req *route.Call) (choices []chat.Choice) {
		part := lettersOf(req.Options["technique"])
		for _, id := range among {
			name := req.Say.Technique(id)
			if strings.Contains(lettersOf(name), part) || strings.Contains(lettersOf(string(id)), part) {
				choices = append(choices, chat.Choice{Label: name, Value: string(id)})
			}
		}
		return choices
	}
}

var wordGaps = strings.NewReplacer(" ", "", "-", "", "_", "")

func lettersOf(text string) string { return wordGaps.Replace(strings.ToLower(text)) }

// Package locale holds every sentence that a player reads. The sentences are in messages/, a
// folder for each language and a file for each topic. Beside each topic is a Go file that names
// its fixed sentences as a Phrase, and gives the others a method of Voice with typed arguments.
package locale

import (
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// Language is a base language tag, such as "de".
type Language string

// English is spoken to those whose language has no catalogue.
const English Language = "en"

// Languages lists the languages that have a catalogue.
func Languages() []Language { return slices.Clone(languages) }

// Voice speaks one language.
type Voice struct {
	language Language
	plain    bool
}

// For returns the voice for a tag such as "de", "en-GB" or "de_AT.UTF-8".
func For(tag string) Voice {
	if end := strings.IndexAny(tag, "-_."); end >= 0 {
		tag = tag[:end]
	}
	if lang := Language(strings.ToLower(tag)); slices.Contains(languages, lang) {
		return Voice{language: lang}
	}
	return Voice{language: English}
}

// Language returns the language that the voice speaks.
func (v Voice) Language() Language { return v.language }

// Plain returns the same voice for a terminal, without chat markup.
func (v Voice) Plain() Voice {
	v.plain = true
	return v
}

// IsPlain reports whether the voice leaves out chat markup.
func (v Voice) IsPlain() bool { return v.plain }

// Phrase is a sentence with nothing to fill in.
type Phrase string

// Text returns a phrase in the voice's language.
func (v Voice) Text(p Phrase) string { return v.Say(string(p), nil) }

// Translations returns a phrase in every language.
func Translations(p Phrase) map[string]string {
	all := map[string]string{}
	for _, lang := range languages {
		all[string(lang)] = Voice{language: lang}.Text(p)
	}
	return all
}

// Vars fill in a sentence. The entry N also chooses its plural form.
type Vars map[string]any

var (
	strictTemplates = &template.TextParser{Option: "missingkey=error"}
	withoutMarkup   = strings.NewReplacer("**", "", "`", "")
)

// Say fills in the sentence with a key. Outside this package only internal/explain and internal/coach,
// which choose among many sentences, call it; all others use the typed methods.
func (v Voice) Say(key string, values Vars) string {
	name, _, _ := strings.Cut(key, ".")
	text, err := localizers()[page{v.language, name}]().Localize(&i18n.LocalizeConfig{
		MessageID: key, TemplateData: values, PluralCount: values["N"], TemplateParser: strictTemplates,
	})
	if text == "" && err != nil {
		// A gap in the catalogue is a bug that no reply should paper over.
		panic(err)
	}
	if v.plain {
		return withoutMarkup.Replace(text)
	}
	return text
}

// List joins items as in "a, b and c".
func (v Voice) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return v.Say("common.and", Vars{"Most": strings.Join(items[:last], ", "), "Last": items[last]})
}

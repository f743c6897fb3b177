package glossary

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/internal/phrase"
)

const plainWordsFile = "testdata/plain-words.txt"

// otherTopics are those that internal/explain names, but that word no step. Any new topic counts as one of steps.
var otherTopics = []string{
	"anypuzzle", "check", "common", "explain", "learn", "lesson", "link", "picture", "seek", "solve", "technique", "why",
}

// sentences returns those of a topic in the catalogue by their keys, without what is filled in.
func sentences(t *testing.T, language locale.Language, topic string) map[string]string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("../locale/messages", string(language), topic+".toml"))
	var table map[string]any
	if err != nil || toml.Unmarshal(data, &table) != nil {
		t.Fatalf("cannot read the topic %s: %v", topic, err)
	}
	all, filledIn := map[string]string{}, regexp.MustCompile(`\{\{.*?\}\}`)
	var add func(key string, value any)
	add = func(key string, value any) {
		inner, isTable := value.(map[string]any)
		if !isTable {
			all[key] = filledIn.ReplaceAllString(fmt.Sprint(value), " 0 ")
		}
		for name, value := range inner {
			add(key+"."+name, value)
		}
	}
	add(topic, table)
	return all
}

// stepSentences returns all from which steps are worded.
func stepSentences(t *testing.T, language locale.Language) map[string]string {
	t.Helper()
	sources, _ := filepath.Glob("../explain/*.go")
	topics, key := map[string]bool{}, regexp.MustCompile(`"([a-z]+)\.[a-z0-9.-]*"`)
	for _, source := range slices.DeleteFunc(sources, func(s string) bool { return strings.HasSuffix(s, "_test.go") }) {
		code, _ := os.ReadFile(source)
		for _, m := range key.FindAllSubmatch(code, -1) {
			topics[string(m[1])] = true
		}
	}
	all := map[string]string{}
	for topic := range topics {
		if !slices.Contains(otherTopics, topic) {
			maps.Copy(all, sentences(t, language, topic))
		}
	}
	if all["step.fish"] == "" || all["clue.says.killer"] == "" {
		t.Fatalf("the steps were not found among the topics %v", topics)
	}
	return all
}

// termsIn returns the terms that a sentence uses, and its other words.
func termsIn(language locale.Language, sentence string) (terms []locale.Term, others []string) {
	words := phrase.Words(sentence)
	others = slices.Clone(words)
	for _, e := range entries() {
		for from := 0; e.language == language && e.name.In(words[from:]) >= 0; from += e.name.Len() {
			from += e.name.In(words[from:])
			// In another language, one word may stand for two terms.
			isFree := slices.ContainsFunc(others[from:from+e.name.Len()], func(w string) bool { return w != "" })
			if isFree || language != locale.English {
				terms = append(terms, e.term)
			}
			clear(others[from : from+e.name.Len()])
		}
	}
	return terms, slices.DeleteFunc(others, func(w string) bool { return strings.Trim(w, "0123456789") == "" })
}

// Each word of a step is either plain English, or a part of a name that the glossary explains.
func TestEachTermOfAStepIsExplained(t *testing.T) {
	data, err := os.ReadFile(plainWordsFile)
	if err != nil {
		t.Fatal(err)
	}
	plain, unknown := strings.Fields(string(data)), map[string]string{}
	for key, sentence := range stepSentences(t, locale.English) {
		_, others := termsIn(locale.English, sentence)
		for _, word := range others {
			if !slices.Contains(plain, word) {
				unknown[word] = key
			}
		}
	}
	for _, word := range slices.Sorted(maps.Keys(unknown)) {
		t.Errorf("%q in %s is not explained", word, unknown[word])
	}
	if len(unknown) > 0 {
		t.Logf("Give a term of sudoku its names and its meaning in each language's glossary.toml. "+
			"Add any other word to internal/glossary/%s.", plainWordsFile)
	}
}

func TestTheTermsOfStepsHaveTheNamesThatEachLanguageUses(t *testing.T) {
	used := func(language locale.Language) (all []locale.Term) {
		for _, sentence := range stepSentences(t, language) {
			terms, _ := termsIn(language, sentence)
			all = append(all, terms...)
		}
		slices.Sort(all)
		return slices.Compact(all)
	}
	english := used(locale.English)
	for _, language := range locale.Languages() {
		own := used(language)
		for _, term := range english {
			if !slices.Contains(own, term) {
				t.Errorf("add the word that the steps use for %q to its names in %s/glossary.toml", term, language)
			}
		}
	}
}

func TestEachNameGetsItsMeaningWhenItIsAskedFor(t *testing.T) {
	questions := map[locale.Language][]string{
		"en": {"what is a %s?", "what does %s mean"}, "de": {"Was ist ein %s?", "was bedeutet %s"},
	}
	for language, forms := range questions {
		say, meanings := locale.For(string(language)), map[string]string{}
		for _, term := range locale.Terms() {
			for _, name := range say.NamesOf(term) {
				meanings[name] = say.Meaning(term)
			}
		}
		for _, id := range coach.Techniques() {
			meanings[say.Technique(id)] = say.TechniqueAbout(id)
		}
		delete(meanings, "r1c1") // Only "what does r1c1 mean?" asks for it.
		for name, meaning := range meanings {
			for _, form := range forms {
				question := fmt.Sprintf(form, name)
				if got := Explain(say, phrase.ReadFollowUp(question)); !strings.Contains(strings.Join(got, "\n"), meaning) {
					t.Errorf("%q gets %q", question, got)
				}
			}
		}
	}
}

func TestAQuestionInLooseWordsGetsItsMeaning(t *testing.T) {
	for said, want := range map[string]string{
		"what is snyder notation":                  "Snyder",
		"can digits repeat in a cage":              "all different",
		"what do the dotted lines mean":            "dashed border",
		"dürfen zahlen im käfig doppelt vorkommen": "all different",
		"was isn ein nacktes paar":                 "Naked pair",
	} {
		got := strings.Join(Explain(locale.For("en"), phrase.ReadFollowUp(said)), " ")
		if !strings.Contains(strings.ToLower(got), strings.ToLower(want)) {
			t.Errorf("%q gets %q", said, got)
		}
	}
}

func TestEachRuleIsExplained(t *testing.T) {
	rules := 0
	for key := range sentences(t, locale.English, "link") {
		if rule, isRule := strings.CutPrefix(key, "link.rule."); isRule {
			rules++
			if !slices.Contains(locale.Terms(), locale.Term(rule)) {
				t.Errorf("add %s.names and %[1]s.is to each language's glossary.toml", rule)
			}
		}
	}
	if rules == 0 {
		t.Error("no rules were found")
	}
}

func TestAQuestionAboutThePuzzleAsksForNoMeaning(t *testing.T) {
	for _, said := range []string{
		"what is the break-in?", "what are the candidates?", "which cell?", "what is a good cell to look at?", "what about row 3",
		"what's wrong with my cage", "what is r3c4?", "I don't see it", "I see", "welches Feld?", "what about the cage?",
		"is there a swordfish?", "is it a hidden single?", "are there x-wings here?", "can you repeat the cage hint?",
	} {
		if got := Explain(locale.For("en"), phrase.ReadFollowUp(said)); len(got) > 0 {
			t.Errorf("%q gets %q", said, got)
		}
	}
}

func TestCombinations(t *testing.T) {
	got := fmt.Sprint(Combinations(17, 2, 9), Combinations(10, 3, 9), Combinations(10, 2, 6), Combinations(2, 2, 9))
	if want := "[89] [127 136 145 235] [46] []"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

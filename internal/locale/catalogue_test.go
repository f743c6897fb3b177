package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var placeholder = regexp.MustCompile(`\{\{[^}]*?\.([A-Z]\w*)`)

func allMessages(lang Language) (all []*i18n.Message) {
	for _, p := range pagesOf(lang) {
		all = append(all, p.messages()...)
	}
	return all
}

// placeholders maps each sentence of a language to the values that it takes.
func placeholders(t *testing.T, lang Language) map[string][]string {
	t.Helper()
	messages := allMessages(lang)
	all := map[string][]string{}
	for _, m := range messages {
		var names []string
		for _, match := range placeholder.FindAllStringSubmatch(m.Other, -1) {
			names = append(names, match[1])
		}
		if m.One != "" {
			names = append(names, "(plural)")
		}
		slices.Sort(names)
		all[m.ID] = slices.Compact(names)
	}
	return all
}

func TestEverySentenceExistsInEveryLanguage(t *testing.T) {
	if !slices.Contains(Languages(), "de") {
		t.Fatalf("the languages are %v", Languages())
	}
	english := placeholders(t, English)
	for _, lang := range Languages() {
		if diff := cmp.Diff(english, placeholders(t, lang)); diff != "" {
			t.Errorf("sentences or their values differ (-en +%s):\n%s", lang, diff)
		}
	}
}

// The code names a sentence by its whole key, or a family of them by a prefix that ends in "." or "-".
func TestCodeAndCatalogueNameTheSameSentences(t *testing.T) {
	keys := slices.Sorted(maps.Keys(placeholders(t, English)))
	unused := slices.Clone(keys)
	for _, named := range keysInCode(t) {
		names := func(key string) bool {
			return key == named || (strings.ContainsAny(named[len(named)-1:], ".-") && strings.HasPrefix(key, named))
		}
		if !slices.ContainsFunc(keys, names) {
			t.Errorf("%q is not in the catalogue", named)
		}
		unused = slices.DeleteFunc(unused, names)
	}
	if len(unused) > 0 {
		t.Errorf("no code says %v", unused)
	}
}

func keysInCode(t *testing.T) (keys []string) {
	t.Helper()
	looksLikeKey := regexp.MustCompile(`^[a-z]+\.[a-z0-9.-]*$`)
	here, _ := filepath.Glob("*.go")
	explaining, _ := filepath.Glob("../explain/*.go")
	coaching, _ := filepath.Glob("../coach/*.go")
	sources := slices.Concat(here, explaining, coaching)
	for _, source := range slices.DeleteFunc(sources, func(s string) bool { return strings.HasSuffix(s, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), source, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok {
				if text, _ := strconv.Unquote(literal.Value); looksLikeKey.MatchString(text) {
					keys = append(keys, text)
				}
			}
		}
	}
	return keys
}

func TestForFallsBackToEnglish(t *testing.T) {
	for tag, want := range map[string]Language{"de": "de", "de_AT.UTF-8": "de", "en-GB": English, "ja": English, "": English} {
		if got := For(tag).Language(); got != want {
			t.Errorf("%q gives %s, want %s", tag, got, want)
		}
	}
}

// A value may be 8 or 11, which would need "an".
func TestNoEnglishArticleStandsBeforeAValue(t *testing.T) {
	article := regexp.MustCompile(`\b[Aa]n? [*_\x60]*\{\{-? ?\.`)
	messages := allMessages(English)
	for _, m := range messages {
		if article.MatchString(m.One) || article.MatchString(m.Other) {
			t.Errorf("%s: %s", m.ID, m.Other)
		}
	}
}

func TestPlayersAreShownNoSetting(t *testing.T) {
	setting := regexp.MustCompile(`\b(discord|database|web|links|http|interactions|log)\.([a-z]+_[a-z_]+|url|addr|token)|SUDOKUBOT_`)
	for _, lang := range Languages() {
		messages := allMessages(lang)
		for _, m := range messages {
			if m.ID != string(ShortLinkSettings) && setting.MatchString(m.Other) { // Only the command line says that.
				t.Errorf("%s names a setting: %s", m.ID, m.Other)
			}
		}
	}
}

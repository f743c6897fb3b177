package locale

import (
	"embed"
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

// A sentence's key is its file's name, a dot, and its key in that file: "solve.stuck". A table
// with the key "other" holds the plural forms of one sentence.
//
//go:embed messages
var files embed.FS

// A page is one file of the catalogue.
type page struct {
	language Language
	name     string
}

// localizers load each page on first use, so that a command starts quickly.
var localizers = sync.OnceValue(func() map[page]func() *i18n.Localizer {
	all := map[page]func() *i18n.Localizer{}
	for _, lang := range Languages() {
		for _, p := range pagesOf(lang) {
			all[p] = sync.OnceValue(p.localizer)
		}
	}
	return all
})

var languages = func() (found []Language) {
	folders, _ := files.ReadDir("messages")
	for _, folder := range folders {
		found = append(found, Language(folder.Name()))
	}
	return found
}()

func pagesOf(lang Language) (pages []page) {
	entries, _ := files.ReadDir(path.Join("messages", string(lang)))
	for _, entry := range entries {
		pages = append(pages, page{lang, strings.TrimSuffix(entry.Name(), ".toml")})
	}
	return pages
}

func (p page) localizer() *i18n.Localizer {
	tag := language.MustParse(string(p.language))
	bundle := i18n.NewBundle(tag)
	bundle.MustAddMessages(tag, p.messages()...)
	return i18n.NewLocalizer(bundle)
}

// messages panics if the page is broken. The files are embedded, and a test reads them all.
func (p page) messages() (messages []*i18n.Message) {
	var table map[string]any
	data, err := files.ReadFile(path.Join("messages", string(p.language), p.name+".toml"))
	if err == nil {
		err = toml.Unmarshal(data, &table)
	}
	if err == nil {
		messages, err = flatten(nil, p.name, table)
	}
	if err != nil {
		panic(fmt.Errorf("%s/%s.toml: %w", p.language, p.name, err))
	}
	return messages
}

func flatten(messages []*i18n.Message, key string, value any) ([]*i18n.Message, error) {
	table, isTable := value.(map[string]any)
	if !isTable || table["other"] != nil {
		message, err := i18n.NewMessage(value)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
		message.ID = key
		return append(messages, message), nil
	}
	var err error
	for name, inner := range table {
		if messages, err = flatten(messages, key+"."+name, inner); err != nil {
			return nil, err
		}
	}
	return messages, nil
}

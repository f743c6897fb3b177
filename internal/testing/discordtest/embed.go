package discordtest

import (
	"cmp"
	"unicode/utf8"
)

// Embed is a message's rich block.
type Embed struct {
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description,omitempty"`
	Color       int          `json:"color,omitempty"`
	Fields      []EmbedField `json:"fields,omitempty"`
	Footer      struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
	Author struct {
		Name string `json:"name"`
	} `json:"author,omitzero"`
	Image struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
}

// EmbedField is a named value in an embed.
type EmbedField struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func checkEmbeds(embeds []Embed) *denial {
	total := 0
	count := func(field, text string, most int) *denial {
		total += utf8.RuneCountInString(text)
		return checkLength("embeds."+field, text, 0, most)
	}
	d := checkEach(embeds, func(e Embed) *denial {
		return cmp.Or(
			count("title", e.Title, 256), count("description", e.Description, 4096),
			count("footer", e.Footer.Text, 2048), count("author", e.Author.Name, 256),
			checkCount("embeds.fields", len(e.Fields), 0, 25),
			checkEach(e.Fields, func(f EmbedField) *denial {
				return cmp.Or(count("fields.name", f.Name, 256), count("fields.value", f.Value, 1024))
			}))
	})
	if d == nil && total > 6000 {
		return invalid("embeds", "have %d characters in all, 6000 are allowed", total)
	}
	return cmp.Or(d, checkCount("embeds", len(embeds), 0, 10))
}

package reply

import (
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/deal"
)

const classic = "classic"

// VariantOption offers the kinds of rules that can be dealt.
func VariantOption() chat.Option {
	o := chat.Option{Name: "variant", Description: locale.Translations(locale.AboutVariantOption)}
	for _, kind := range append([]deal.Kind{classic}, deal.Kinds()...) {
		o.Choices = append(o.Choices, chat.OptionChoice{Value: string(kind), Label: locale.Translations(locale.KindName(string(kind)))})
	}
	return o
}

// SizeOption takes the number of rows.
func SizeOption() chat.Option {
	return chat.Option{Name: "size", Description: locale.Translations(locale.AboutSizeOption), Type: chat.NumberOption, Min: 4, Max: variant.MaxSize}
}

// ChosenKind changes a kind by a variant and a size, as far as they are given. It refuses one that cannot be dealt.
func ChosenKind(req *route.Call, kind game.Kind, name, size string) (game.Kind, error) {
	if name != "" {
		kind.Variant = deal.Kind(strings.TrimPrefix(name, classic))
	}
	var err error
	if size != "" {
		kind.Size, err = strconv.Atoi(size)
	}
	if err != nil || kind.Wish("").Validate() != nil {
		return kind, req.Refuse(locale.NoSuchVariant)
	}
	return kind, nil
}

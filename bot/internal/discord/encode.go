package discord

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

const (
	labelComponent  discordgo.ComponentType = 18
	uploadComponent discordgo.ComponentType = 19
)

// messageBody is a whole message. Its empty parts are sent too, so that an edit clears them.
type messageBody struct {
	Content         string                           `json:"content"`
	Components      []control                        `json:"components"`
	Attachments     []upload                         `json:"attachments"`
	Flags           discordgo.MessageFlags           `json:"flags"`
	AllowedMentions discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	Reference       *discordgo.MessageReference      `json:"message_reference,omitempty"`
	Nonce           string                           `json:"nonce,omitempty"`
	EnforceNonce    bool                             `json:"enforce_nonce,omitempty"`
}

// control is a button or a row. The library's types would encode each level once more.
type control struct {
	Type     discordgo.ComponentType `json:"type"`
	InRow    []any                   `json:"components,omitempty"`
	Style    discordgo.ButtonStyle   `json:"style,omitempty"`
	Label    string                  `json:"label,omitempty"`
	CustomID string                  `json:"custom_id,omitempty"`
	URL      string                  `json:"url,omitempty"`
	Disabled bool                    `json:"disabled,omitempty"`
}

type upload struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	IsSpoiler   bool   `json:"is_spoiler,omitempty"`
}

// field is a part of a form. The library knows neither labels nor uploads.
type field struct {
	Type        discordgo.ComponentType  `json:"type"`
	Label       string                   `json:"label,omitempty"`
	InLabel     *field                   `json:"component,omitempty"`
	CustomID    string                   `json:"custom_id,omitempty"`
	Style       discordgo.TextInputStyle `json:"style,omitempty"`
	Placeholder string                   `json:"placeholder,omitempty"`
	Value       string                   `json:"value,omitempty"`
	Required    *bool                    `json:"required,omitempty"`
}

type formBody struct {
	CustomID   string  `json:"custom_id"`
	Title      string  `json:"title"`
	Components []field `json:"components"`
}

type suggestionsBody struct {
	Choices []discordgo.ApplicationCommandOptionChoice `json:"choices"`
}

// The limits of labels, which are cut to fit: a shortened label is better than no reply.
const (
	maxChoiceLabel      = 100
	maxSelectPrompt     = 150
	maxFormLabel        = 45
	maxFieldPlaceholder = 100
)

func encodeMessage(reply chat.Reply) messageBody {
	body := messageBody{
		Content:         reply.Text,
		Components:      make([]control, 0, len(reply.Rows)),
		AllowedMentions: discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
		Attachments:     make([]upload, len(reply.Files)),
		Flags:           discordgo.MessageFlagsSuppressEmbeds,
	}
	for _, row := range reply.Rows {
		if controls := encodeControls(row); len(controls) > 0 {
			body.Components = append(body.Components, control{Type: discordgo.ActionsRowComponent, InRow: controls})
		}
	}
	for i, f := range reply.Files {
		body.Attachments[i] = upload{
			ID:          strconv.Itoa(i),
			Filename:    rest.UploadName(f),
			Description: chat.Clip(f.AltText, chat.MaxAltText),
			IsSpoiler:   f.Spoiler,
		}
	}
	return body
}

func encodePrivate(reply chat.Reply) messageBody {
	body := encodeMessage(reply)
	body.Flags |= discordgo.MessageFlagsEphemeral
	return body
}

func encodeControls(row chat.Row) []any {
	if row.Select != nil {
		return []any{encodeSelect(row.Select)}
	}
	controls := make([]any, len(row.Buttons))
	for i, b := range row.Buttons {
		controls[i] = encodeButton(b)
	}
	return controls
}

var buttonStyles = map[chat.Style]discordgo.ButtonStyle{
	chat.Quiet:   discordgo.SecondaryButton,
	chat.Primary: discordgo.PrimaryButton,
	chat.Danger:  discordgo.DangerButton,
}

func encodeButton(b chat.Button) control {
	button := control{Type: discordgo.ButtonComponent, Label: chat.Clip(b.Label, chat.MaxLabel), Disabled: b.Disabled}
	if b.URL != "" {
		button.Style, button.URL = discordgo.LinkButton, b.URL
	} else {
		button.Style, button.CustomID = buttonStyles[b.Style], b.ID
	}
	return button
}

func encodeSelect(s *chat.Select) discordgo.SelectMenu {
	menu := discordgo.SelectMenu{CustomID: s.ID, Placeholder: chat.Clip(s.Placeholder, maxSelectPrompt)}
	if s.OfChannels {
		menu.MenuType, menu.ChannelTypes = discordgo.ChannelSelectMenu, takesPosts
	}
	for _, c := range s.Choices {
		menu.Options = append(menu.Options,
			discordgo.SelectMenuOption{Label: chat.Clip(c.Label, maxChoiceLabel), Value: c.Value, Default: c.Selected})
	}
	return menu
}

func encodeForm(form *chat.Form) formBody {
	body := formBody{CustomID: form.ID, Title: chat.Clip(form.Title, maxFormLabel)}
	for _, f := range form.Fields {
		style := discordgo.TextInputShort
		if f.Multiline {
			style = discordgo.TextInputParagraph
		}
		input := field{
			Type:        discordgo.TextInputComponent,
			CustomID:    f.Name,
			Style:       style,
			Placeholder: chat.Clip(f.Placeholder, maxFieldPlaceholder),
			Value:       f.Value,
			Required:    new(!f.Optional),
		}
		if f.Upload {
			input = field{Type: uploadComponent, CustomID: f.Name, Required: input.Required}
		}
		label := field{Type: labelComponent, Label: chat.Clip(f.Label, maxFormLabel), InLabel: &input}
		body.Components = append(body.Components, label)
	}
	return body
}

func encodeSuggestions(suggestions []chat.Choice) suggestionsBody {
	choices := make([]discordgo.ApplicationCommandOptionChoice, min(len(suggestions), chat.MaxChoices))
	for i := range choices {
		choices[i].Name, choices[i].Value = chat.Clip(suggestions[i].Label, maxChoiceLabel), suggestions[i].Value
	}
	return suggestionsBody{Choices: choices}
}

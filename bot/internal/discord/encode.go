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
	Content         string                 `json:"content"`
	Components      []component            `json:"components"`
	Attachments     []upload               `json:"attachments"`
	Flags           discordgo.MessageFlags `json:"flags"`
	AllowedMentions allowedMentions        `json:"allowed_mentions"`
	Reference       *reference             `json:"message_reference,omitempty"`
	Nonce           string                 `json:"nonce,omitempty"`
	EnforceNonce    bool                   `json:"enforce_nonce,omitempty"`
}

type allowedMentions struct {
	Parse       [0]string     `json:"parse"`
	Users       []chat.UserID `json:"users,omitempty"`
	Roles       []chat.RoleID `json:"roles,omitempty"`
	RepliedUser bool          `json:"replied_user"`
}

type reference struct {
	MessageID       chat.MessageID `json:"message_id"`
	FailIfNotExists bool           `json:"fail_if_not_exists"`
}

type upload struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	IsSpoiler   bool   `json:"is_spoiler,omitempty"`
}

type component struct {
	Type        discordgo.ComponentType `json:"type"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Style       uint                    `json:"style,omitempty"`
	URL         string                  `json:"url,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Value       string                  `json:"value,omitempty"`
	Required    *bool                   `json:"required,omitempty"`
	Options     []selectOption          `json:"options,omitempty"`
	InRow       []component             `json:"components,omitempty"`
	InLabel     *component              `json:"component,omitempty"`
}

type selectOption struct {
	Label   string `json:"label"`
	Value   string `json:"value"`
	Default bool   `json:"default,omitempty"`
}

type formBody struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

type suggestionsBody struct {
	Choices []commandChoice `json:"choices"`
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
		Content:     reply.Text,
		Components:  make([]component, 0, len(reply.Rows)),
		Attachments: make([]upload, len(reply.Files)),
		Flags:       discordgo.MessageFlagsSuppressEmbeds,
	}
	for _, row := range reply.Rows {
		if controls := encodeControls(row); len(controls) > 0 {
			body.Components = append(body.Components, component{Type: discordgo.ActionsRowComponent, InRow: controls})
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

func encodeControls(row chat.Row) []component {
	if row.Select != nil {
		return []component{encodeSelect(row.Select)}
	}
	controls := make([]component, len(row.Buttons))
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

func encodeButton(b chat.Button) component {
	button := component{Type: discordgo.ButtonComponent, Label: chat.Clip(b.Label, chat.MaxLabel), Disabled: b.Disabled}
	if b.URL != "" {
		button.Style, button.URL = uint(discordgo.LinkButton), b.URL
	} else {
		button.Style, button.CustomID = uint(buttonStyles[b.Style]), b.ID
	}
	return button
}

func encodeSelect(s *chat.Select) component {
	menu := component{
		Type:        discordgo.SelectMenuComponent,
		CustomID:    s.ID,
		Placeholder: chat.Clip(s.Placeholder, maxSelectPrompt),
	}
	for _, c := range s.Choices {
		menu.Options = append(menu.Options,
			selectOption{Label: chat.Clip(c.Label, maxChoiceLabel), Value: c.Value, Default: c.Selected})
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
		input := component{
			Type:        discordgo.TextInputComponent,
			CustomID:    f.Name,
			Style:       uint(style),
			Placeholder: chat.Clip(f.Placeholder, maxFieldPlaceholder),
			Value:       f.Value,
			Required:    new(!f.Optional),
		}
		if f.Upload {
			input = component{Type: uploadComponent, CustomID: f.Name, Required: input.Required}
		}
		body.Components = append(body.Components, component{Type: labelComponent, Label: chat.Clip(f.Label, maxFormLabel), InLabel: &input})
	}
	return body
}

func encodeSuggestions(suggestions []chat.Choice) suggestionsBody {
	choices := make([]commandChoice, min(len(suggestions), chat.MaxChoices))
	for i := range choices {
		choices[i] = commandChoice{Name: chat.Clip(suggestions[i].Label, maxChoiceLabel), Value: suggestions[i].Value}
	}
	return suggestionsBody{Choices: choices}
}

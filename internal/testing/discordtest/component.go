package discordtest

import (
	"cmp"
	"slices"
)

// ComponentType tells components apart. A user's Post may carry any number.
type ComponentType int

// The components of classic messages and of modals.
const (
	Row           ComponentType = 1
	Button        ComponentType = 2
	StringSelect  ComponentType = 3
	TextInput     ComponentType = 4
	UserSelect    ComponentType = 5
	ChannelSelect ComponentType = 8
	Label         ComponentType = 18
	FileUpload    ComponentType = 19
)

const linkStyle = 5

// Component is a row, a label, or a control inside one.
type Component struct {
	Type        ComponentType  `json:"type"`
	CustomID    string         `json:"custom_id,omitempty"`
	Label       string         `json:"label,omitempty"`
	Style       int            `json:"style,omitempty"`
	URL         string         `json:"url,omitempty"`
	Disabled    bool           `json:"disabled,omitempty"`
	Emoji       *Emoji         `json:"emoji,omitempty"`
	Placeholder string         `json:"placeholder,omitempty"`
	Options     []SelectOption `json:"options,omitempty"`
	MinValues   *int           `json:"min_values,omitempty"`
	MaxValues   int            `json:"max_values,omitempty"`
	Value       string         `json:"value,omitempty"`
	Required    *bool          `json:"required,omitempty"`
	MinLength   int            `json:"min_length,omitempty"`
	MaxLength   int            `json:"max_length,omitempty"`
	Content     string         `json:"content,omitempty"`
	Components  []Component    `json:"components,omitempty"`
	Component   *Component     `json:"component,omitempty"`
}

// Emoji decorates a button.
type Emoji struct {
	Name string `json:"name"`
}

// SelectOption is one entry of a string select.
type SelectOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Default     bool   `json:"default,omitempty"`
}

// Modal is a form that the bot opened.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`

	from *Interaction
}

// Controls lists the message's buttons and selects in reading order.
func (m Message) Controls() []Component { return controls(m.Components) }

// Inputs lists the modal's fields in reading order.
func (m Modal) Inputs() []Component { return controls(m.Components) }

func controls(rows []Component) []Component {
	var all []Component
	for _, row := range rows {
		all = append(all, row.Components...)
		if row.Component != nil {
			inner := *row.Component
			inner.Label = row.Label
			all = append(all, inner)
		}
	}
	return all
}

func (c Component) isSelect() bool {
	return c.Type == StringSelect || c.Type >= UserSelect && c.Type <= ChannelSelect
}

func (c Component) isButton() bool { return c.Type == Button }

// valueRange is how many values a select takes.
func (c Component) valueRange() (least, most int) {
	return *cmp.Or(c.MinValues, new(1)), cmp.Or(c.MaxValues, 1)
}

func checkRows(rows []Component) *denial {
	return cmp.Or(checkCount("components", len(rows), 0, 5), checkEach(rows, checkRow), checkControls(rows))
}

func checkRow(row Component) *denial {
	switch {
	case row.Type != Row:
		return invalid("components", "type %d is not a row", row.Type)
	case len(row.Components) == 1 && row.Components[0].isSelect():
		return nil
	case slices.ContainsFunc(row.Components, func(c Component) bool { return !c.isButton() }):
		return invalid("components", "a row holds only buttons, or one select")
	}
	return checkCount("components.components", len(row.Components), 1, 5)
}

func (m Modal) check() *denial {
	return cmp.Or(
		checkLength("data.custom_id", m.CustomID, 1, 100), checkLength("data.title", m.Title, 1, 45),
		checkCount("data.components", len(m.Components), 1, 5),
		checkEach(m.Components, checkModalRow), checkControls(m.Components))
}

func checkModalRow(row Component) *denial {
	switch inner := row.Component; {
	case row.Type == Row && len(row.Components) == 1 && row.Components[0].Type == TextInput:
		return checkLength("data.components.label", row.Components[0].Label, 1, 45)
	case row.Type == Label && inner != nil && (inner.Type == TextInput || inner.Type == FileUpload || inner.isSelect()):
		return checkLength("data.components.label", row.Label, 1, 45)
	}
	return invalid("data.components", "a modal holds labelled inputs, or rows of one text input")
}

func checkControls(rows []Component) *denial {
	ids := keySet{}
	return checkEach(controls(rows), func(c Component) *denial {
		if c.isButton() && c.Style == linkStyle {
			return cmp.Or(c.checkButton(), checkLength("components.url", c.URL, 1, 512),
				checkLength("components.custom_id", c.CustomID, 0, 0))
		}
		check := c.checkSelect
		if c.isButton() {
			check = c.checkButton
		} else if c.Type == TextInput {
			check = c.checkTextInput
		}
		return cmp.Or(check(), checkLength("components.url", c.URL, 0, 0),
			checkLength("components.custom_id", c.CustomID, 1, 100), ids.add("components.custom_id", c.CustomID))
	})
}

func (c Component) checkButton() *denial {
	switch {
	case c.Style < 1 || c.Style > linkStyle:
		return invalid("components.style", "%d is no button style", c.Style)
	case c.Emoji != nil:
		return cmp.Or(checkLength("components.emoji", c.Emoji.Name, 1, 32), checkLength("components.label", c.Label, 0, 80))
	}
	return checkLength("components.label", c.Label, 1, 80)
}

func (c Component) checkTextInput() *denial {
	if c.Style != 1 && c.Style != 2 {
		return invalid("components.style", "%d is no text input style", c.Style)
	}
	if most := cmp.Or(c.MaxLength, 4000); most > 4000 || c.MinLength > most {
		return invalid("components.max_length", "must lie between min_length and 4000")
	}
	return cmp.Or(checkLength("components.value", c.Value, 0, 4000), checkLength("components.placeholder", c.Placeholder, 0, 100))
}

func (c Component) checkSelect() *denial {
	least, most := c.valueRange()
	if least > most || most > 25 {
		return invalid("components.max_values", "must lie between min_values and 25")
	}
	if d := checkLength("components.placeholder", c.Placeholder, 0, 150); d != nil || c.Type != StringSelect {
		return d
	}
	const field = "components.options"
	values := keySet{}
	return cmp.Or(checkCount(field, len(c.Options), most, 25), checkEach(c.Options, func(o SelectOption) *denial {
		return cmp.Or(checkLength(field+".label", o.Label, 1, 100), checkLength(field+".value", o.Value, 1, 100),
			checkLength(field+".description", o.Description, 0, 100), values.add(field+".value", o.Value))
	}))
}

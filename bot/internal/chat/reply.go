package chat

import "context"

// The limits of one message.
const (
	MaxText        = 2000 // characters
	MaxRows        = 5
	MaxButtons     = 5 // in a row
	MaxChoices     = 25
	MaxControlID   = 100
	MaxLabel       = 80
	MaxLink        = 512
	MaxChoiceLabel = 100
	MaxFormLabel   = 45
	MaxAltText     = 1024
)

// Reply is a whole message. It pings nobody but those in Pings. The zero Reply is silence.
type Reply struct {
	Text  string
	Files []File
	Rows  []Row
	// Fallback replaces Text, and Files are dropped, where the bot may not attach files.
	Fallback string
	// Private makes this a new message for the requester alone, whatever delivery was planned.
	// It has no effect on the answer to a posted message.
	Private bool
	// Pings are those whom their mention in Text alerts, when a Sender posts the message.
	Pings Pings `json:",omitzero"`
	// Form opens a form instead of sending a message. That cannot be deferred, so return it at once.
	Form *Form
	// Launch opens the bot's Activity instead of sending the message, unless it is too late for that.
	Launch bool
	// Suggestions answer a Typing request.
	Suggestions []Choice
}

// Pings lists who is alerted.
type Pings struct {
	Users []UserID
	Roles []RoleID
}

// Silent reports whether there is no message or form to send.
func (r Reply) Silent() bool {
	return r.Text == "" && len(r.Files) == 0 && len(r.Rows) == 0 && r.Form == nil
}

// Buttons returns those of all rows.
func (r Reply) Buttons() (buttons []Button) {
	for _, row := range r.Rows {
		buttons = append(buttons, row.Buttons...)
	}
	return buttons
}

// WithoutFiles returns the reply as it is sent where files may not be attached.
func (r Reply) WithoutFiles() Reply {
	if len(r.Files) > 0 && r.Fallback != "" {
		r.Text = r.Fallback
	}
	r.Files = nil
	return r
}

// File is an attachment to send.
type File struct {
	Name    string
	Data    []byte
	AltText string
	Spoiler bool
	// Load, if set, gives the data of a large file, of about Size bytes. It is called when there is memory for
	// sending it, so that replies which wait take none.
	Load func(context.Context) ([]byte, error) `json:"-"`
	Size int64                                 `json:",omitzero"`
}

// Content returns the file's data, and loads it if need be.
func (f File) Content(ctx context.Context) ([]byte, error) {
	if f.Load != nil {
		return f.Load(ctx)
	}
	return f.Data, nil
}

// SizeToLoad is the size of those files that are not loaded yet.
func SizeToLoad(files []File) (size int64) {
	for _, f := range files {
		size += f.Size
	}
	return size
}

// Row is a line of controls: buttons, or one select.
type Row struct {
	Buttons []Button
	Select  *Select
}

// ButtonRows lays buttons out in as few rows as hold them.
func ButtonRows(buttons ...Button) []Row {
	var rows []Row
	for len(buttons) > 0 {
		n := min(len(buttons), MaxButtons)
		rows, buttons = append(rows, Row{Buttons: buttons[:n:n]}), buttons[n:]
	}
	return rows
}

// Style is how much a button stands out.
type Style uint8

// The styles of button.
const (
	Quiet Style = iota
	Primary
	Danger
)

// Button sends its ID back in a Press request, or opens its URL.
type Button struct {
	Label    string
	ID       string
	URL      string
	Style    Style
	Disabled bool
}

// Select sends its ID and the chosen value back in a Press request.
type Select struct {
	ID          string
	Placeholder string
	Choices     []Choice
	// OfChannels offers the server's channels that hold messages, in place of Choices.
	OfChannels bool `json:",omitzero"`
}

// Choice is an entry of a select, or a suggestion.
type Choice struct {
	Label, Value string
	Selected     bool
}

// Form is a dialog of text fields. It comes back as a Submit request named by its ID.
type Form struct {
	ID, Title string
	Fields    []Field
}

// Field is a text input in a form.
type Field struct {
	Name, Label, Placeholder, Value string
	Multiline, Optional             bool
	// Upload makes it take a file in place of text. That comes back in Request.Files.
	Upload bool
}

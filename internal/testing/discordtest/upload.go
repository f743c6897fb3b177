package discordtest

import (
	"errors"
	"slices"
)

// SubmitFile sends a modal with a file in its upload, and its other inputs as the bot filled them in.
func (a Actor) SubmitFile(modal Modal, f File) (*Interaction, error) {
	return a.interact(kindModalSubmit, func(in *Interaction) (object, error) {
		i := slices.IndexFunc(modal.Inputs(), func(c Component) bool { return c.Type == FileUpload })
		if i < 0 || modal.from == nil || modal.from.user != a.user {
			return nil, errors.New("no modal with an upload was opened for this user")
		}
		rows, err := modal.filled(nil)
		if err != nil {
			return nil, err
		}
		file := in.srv.hostFile(in.channel, f)
		in.host, in.files = modal.from.host, append(in.files, file)
		rows[i]["component"] = object{"type": FileUpload, "custom_id": modal.Inputs()[i].CustomID, "values": []ID{file.ID}}
		return object{"custom_id": modal.CustomID, "components": rows, "resolved": object{"attachments": object{file.ID.String(): file}}}, nil
	})
}

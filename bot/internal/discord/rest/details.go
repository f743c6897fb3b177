package rest

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
)

// maxDetails is how many of a body's faults an error names.
const maxDetails = 5

// detail is what is wrong with one field of a body.
type detail struct {
	Field   string `json:"-"`
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (d detail) String() string { return strings.TrimPrefix(d.Field+": "+d.Code+" "+d.Message, ": ") }

// details lists the leaves of an error's tree, which mirrors the body that was sent.
func details(field string, tree json.RawMessage) (found []detail) {
	var branches map[string]json.RawMessage
	_ = json.Unmarshal(tree, &branches) // Another shape has no details.
	for _, name := range slices.Sorted(maps.Keys(branches)) {
		if name != "_errors" {
			found = append(found, details(strings.TrimPrefix(field+"."+name, "."), branches[name])...)
			continue
		}
		var leaves []detail
		_ = json.Unmarshal(branches[name], &leaves)
		for _, leaf := range leaves {
			leaf.Field = field
			found = append(found, leaf)
		}
	}
	return found[:min(len(found), maxDetails)]
}

// Fields returns the dotted paths of the fields that Discord refused, as far as it names them.
func Fields(err error) (fields []string) {
	if refusal, ok := errors.AsType[*apiError](err); ok {
		for _, d := range details("", refusal.Tree) {
			if d.Field != "" {
				fields = append(fields, d.Field)
			}
		}
	}
	return fields
}

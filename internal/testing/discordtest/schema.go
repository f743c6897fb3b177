package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// schemaSet holds the schema of each route's body, by method and path.
type schemaSet map[[2]string]*jsonschema.Schema

// compiled keeps a loader for each file, as compiling takes longer than most tests.
var compiled sync.Map

func loadSchemas(path string) (schemaSet, error) {
	if path == "" {
		return schemaSet{}, nil
	}
	load, _ := compiled.LoadOrStore(path, sync.OnceValues(func() (schemaSet, error) { return compileSchemas(path) }))
	return load.(func() (schemaSet, error))()
}

func compileSchemas(path string) (schemaSet, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	const name = "urn:discord:openapi"
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	if err := compiler.AddResource(name, doc); err != nil {
		return nil, err
	}
	escape := strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D")
	set := schemaSet{}
	for _, r := range routes {
		if !r.takesBody() {
			continue
		}
		set[[2]string{r.method, r.path}], err = compiler.Compile(name + "#/paths/" + escape.Replace(r.path) + "/" +
			strings.ToLower(r.method) + "/requestBody/content/application~1json/schema")
		if err != nil {
			return nil, err
		}
	}
	return set, nil
}

func (s *Server) checkSchema(c *call) *denial {
	schema := s.schemas[[2]string{c.route.method, c.route.path}]
	if schema == nil {
		return nil
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(c.body))
	if err != nil {
		return invalid("", "%v", err)
	}
	normalise(body, "")
	if fault, ok := errors.AsType[*jsonschema.ValidationError](schema.Validate(body)); ok {
		return invalid("", "against Discord's schema: %s", deepestFaults(fault))
	}
	return nil
}

// normalise rewrites the two things that the docs allow and the schema does not.
func normalise(value any, key string) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			normalise(item, key)
		}
	case object:
		if bits, ok := v["default_member_permissions"].(string); ok && parseID(bits).String() == bits {
			v["default_member_permissions"] = json.Number(bits)
		}
		if id, ok := v["id"].(json.Number); ok && key == "attachments" {
			v["id"] = id.String()
		}
		for name, item := range v {
			normalise(item, name)
		}
	}
}

// deepestFaults words a few leaves: a failed union has a hundred, and the
// deepest come from the branch that was meant.
func deepestFaults(root *jsonschema.ValidationError) string {
	all := []*jsonschema.ValidationError{root}
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].Causes...)
	}
	all = slices.DeleteFunc(all, func(e *jsonschema.ValidationError) bool { return len(e.Causes) > 0 })
	slices.SortStableFunc(all, func(a, b *jsonschema.ValidationError) int {
		return len(b.InstanceLocation) - len(a.InstanceLocation)
	})
	var lines []string
	for _, leaf := range all {
		if line := leaf.Error(); len(lines) < 8 && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "; ")
}

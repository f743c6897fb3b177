package e2e

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"example.com/sudokubot/internal/testing/sharedtest"
)

const module = "example.com/sudokubot"

// sourceSurface lists the names that only the source can tell: the Go API, JSON fields, settings,
// routes, and the verbs in buttons' ids.
func sourceSurface(t *testing.T) (lines []string) {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Context: t.Context(), Dir: sharedtest.Root(), Mode: packages.LoadSyntax}, "./...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("the source does not load: %v", err)
	}
	for _, p := range loaded {
		dir := strings.TrimPrefix(p.PkgPath, module+"/")
		if strings.HasPrefix(dir, "internal/") {
			continue
		}
		public := p.Name != "main" && !strings.Contains(dir, "internal/")
		for _, name := range p.Types.Scope().Names() {
			object := p.Types.Scope().Lookup(name)
			if public && object.Exported() {
				for _, line := range declared(object) {
					lines = append(lines, "go "+dir+": "+line)
				}
			}
			if c, ok := object.(*types.Const); ok && typeName(c.Type()) == "route.Verb" {
				lines = append(lines, "button "+constant.StringVal(c.Val()))
			}
			if p.Name == "main" {
				lines = append(lines, jsonFields(object)...)
			}
		}
		lines = append(lines, settingsAndRoutes(p)...)
	}
	return lines
}

func typeName(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }

// declared describes an exported object, with a line for each of a type's fields and methods.
func declared(object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", object.Name(), typeName(object.Type()), object.Val().ExactString())}
	case *types.Func:
		return []string{"func " + object.Name() + signature(object)}
	case *types.Var:
		return []string{"var " + object.Name() + " " + typeName(object.Type())}
	}
	name := "type " + object.Name()
	lines := []string{name + " " + typeName(object.Type().Underlying())}
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		lines[0] = name + " struct"
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, name+" struct, "+field.Name()+" "+typeName(field.Type()))
			}
		}
	}
	if types.Comparable(object.Type()) {
		lines = append(lines, name+" is comparable")
	}
	for receiver, t := range map[string]types.Type{"": object.Type(), "*": types.NewPointer(object.Type())} {
		for method := range types.NewMethodSet(t).Methods() {
			onValue := types.NewMethodSet(object.Type()).Lookup(object.Pkg(), method.Obj().Name()) != nil
			if method.Obj().Exported() && onValue == (receiver == "") {
				lines = append(lines, "method ("+receiver+object.Name()+") "+method.Obj().Name()+signature(method.Obj()))
			}
		}
	}
	return lines
}

// signature leaves out the names of parameters, which are free to change.
func signature(function types.Object) string {
	unnamed := func(tuple *types.Tuple) *types.Tuple {
		var all []*types.Var
		for v := range tuple.Variables() {
			all = append(all, types.NewParam(0, nil, "", v.Type()))
		}
		return types.NewTuple(all...)
	}
	s := function.Type().(*types.Signature)
	return strings.TrimPrefix(typeName(types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())), "func")
}

func jsonFields(object types.Object) (lines []string) {
	fields, isStruct := object.Type().Underlying().(*types.Struct)
	if _, isType := object.(*types.TypeName); !isType || !isStruct {
		return nil
	}
	for i := range fields.NumFields() {
		if name, _, _ := strings.Cut(reflect.StructTag(fields.Tag(i)).Get("json"), ","); name != "" {
			lines = append(lines, fmt.Sprintf("json %s.%s %s", object.Name(), name, typeName(fields.Field(i).Type())))
		}
	}
	return lines
}

var route = regexp.MustCompile(`^(GET|POST) /\w+$`)

// settingsAndRoutes finds the keys in config's table, and the patterns given to a ServeMux.
func settingsAndRoutes(p *packages.Package) (lines []string) {
	text := func(e ast.Expr) string {
		if value := p.TypesInfo.Types[e].Value; value != nil && value.Kind() == constant.String {
			return constant.StringVal(value)
		}
		return ""
	}
	for _, file := range p.Syntax {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.KeyValueExpr:
				if field := types.ExprString(node.Key); p.Name == "config" && (field == "key" || field == "alias") && text(node.Value) != "" {
					lines = append(lines, "setting "+text(node.Value))
				}
			case *ast.CallExpr:
				if strings.Contains(types.ExprString(node.Fun), ".Handle") && len(node.Args) == 2 && route.MatchString(text(node.Args[0])) {
					lines = append(lines, "route "+text(node.Args[0]))
				}
			}
		}
	}
	return lines
}

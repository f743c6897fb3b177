package conventions

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// A graph maps the directory of each package to the paths that it imports.
type graph map[string][]string

func TestImportsFollowTheTable(t *testing.T) {
	g, err := readGraph(os.DirFS("../.."))
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(g["internal/config"], "github.com/spf13/viper") {
		t.Fatalf("the source was not found: %v", g)
	}
	for _, fault := range g.faults() {
		t.Error(fault)
	}
}

func TestFaultsAreFound(t *testing.T) {
	const client = "github.com/bwmarrin/discordgo"
	for want, g := range map[string]graph{
		"bot/internal/new has no row":                 {"bot/internal/new": nil},
		"solver/grid may not import":                  {"solver/grid": {module + "solver/internal/search"}},
		"internal/render/font may not import":         {"internal/render/font": {module + "config"}},
		"bot/internal/chat may not import":            {"bot/internal/chat": {"golang.org/x/text"}},
		"cmd/sudokubot may not import":                {"cmd/sudokubot": {"github.com/spf13/viper"}},
		"bot/internal/feature/daily may not import":   {"bot/internal/feature/daily": {module + "bot/internal/feature/play"}},
		"bot/internal/play may not import":            {"bot/internal/play": {module + "bot/internal/chat"}},
		"bot may not import":                          {"bot": {client}},
		"internal/testing/discordtest may not import": {"internal/testing/discordtest": {module + "internal/tools/load"}},
		"cmd/sudokubot depends on":                    {"cmd/sudokubot": {module + "bot"}, "bot": {module + "internal/testing/sharedtest"}},
		"internal/testing/discordtest depends on": {
			"internal/testing/discordtest": {module + "bot/internal/discord"}, "bot/internal/discord": {client},
		},
	} {
		if got := strings.Join(g.faults(), "\n"); !strings.Contains(got, want) {
			t.Errorf("want %q, got %q", want, got)
		}
	}
}

// readGraph reads the files of every platform, but no tests.
func readGraph(root fs.FS) (graph, error) {
	g := graph{}
	return g, fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && outsideModule(root, file):
			return fs.SkipDir
		case entry.IsDir() || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go"):
			return nil
		}
		imports, err := readImports(root, file)
		dir := path.Dir(file)
		g[dir] = slices.Compact(slices.Sorted(slices.Values(append(imports, g[dir]...))))
		return err
	})
}

func outsideModule(root fs.FS, dir string) bool {
	name := path.Base(dir)
	_, err := fs.Stat(root, path.Join(dir, "go.mod"))
	return err == nil || name == "testdata" || name == "vendor" || name == "node_modules" || name[0] == '.' || name[0] == '_'
}

func readImports(root fs.FS, file string) ([]string, error) {
	source, err := fs.ReadFile(root, file)
	if err != nil {
		return nil, err
	}
	parsed, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	var imports []string
	for _, spec := range parsed.Imports {
		imports = append(imports, strings.Trim(spec.Path.Value, "\"`"))
	}
	return imports, nil
}

func (g graph) faults() []string {
	var faults []string
	for pkg, imports := range g {
		i := slices.IndexFunc(table, func(r row) bool { return matches(pkg, r.packages) })
		if i < 0 {
			faults = append(faults, pkg+" has no row in table_test.go")
			continue
		}
		for _, imported := range imports {
			if !table[i].allows(imported) || reservedForOthers(pkg, imported) {
				faults = append(faults, fmt.Sprintf("%s may not import %s", pkg, imported))
			}
		}
	}
	for pkg, banned := range unreachable {
		for _, reached := range g.reach(pkg) {
			if matches(reached, banned...) {
				faults = append(faults, fmt.Sprintf("%s depends on %s", pkg, reached))
			}
		}
	}
	slices.Sort(faults)
	return faults
}

// reach lists what pkg imports, directly or through the project's packages.
func (g graph) reach(pkg string) []string {
	reached := slices.Clone(g[pkg])
	for i := 0; i < len(reached); i++ {
		dir, ours := strings.CutPrefix(reached[i], module)
		for _, next := range g[dir] {
			if ours && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return reached
}

func (r row) allows(imported string) bool {
	if dir, ours := strings.CutPrefix(imported, module); ours {
		return (matches(dir, r.packages) && !r.apart) || matches(dir, r.project...)
	}
	host, _, _ := strings.Cut(imported, "/")
	standard := !strings.Contains(host, ".")
	return standard || !r.sealed || matches(imported, r.libraries...)
}

func reservedForOthers(pkg, imported string) bool {
	for pattern, importers := range reserved {
		if matches(imported, pattern) && !matches(pkg, importers...) {
			return true
		}
	}
	return false
}

func matches(pkg string, patterns ...string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		prefix, wide := strings.CutSuffix(pattern, "...")
		return pkg == pattern || (wide && strings.HasPrefix(pkg+"/", prefix))
	})
}

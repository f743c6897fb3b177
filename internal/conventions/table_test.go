// Package conventions holds the tests of the project's structure.
package conventions

import "slices"

// In this file "a/b" is one package, and "a/b/..." is it and all below it.

// A row says what the packages that it matches may import, besides each other
// and the standard library.
type row struct {
	packages string
	project  []string
	// sealed rows may import no libraries but those listed.
	sealed    bool
	libraries []string
	// apart rows hold packages that may not import each other.
	apart bool
}

var (
	solverCore   = []string{"solver/grid/...", "solver/notation/...", "solver/technique/...", "solver/internal/..."}
	solverAll    = []string{"solver/..."}
	gridAndBelow = []string{"solver/grid/...", "solver/internal/..."}
	shared       = []string{"internal/coach", "solver/...", "internal/render/...", "internal/locale/...", "internal/explain", "internal/coach/path", "internal/coach/claim", "internal/coach/referee", "internal/drill", "internal/scan/...", "internal/batch/...", "internal/shortlink", "internal/calendar", "internal/phrase", "internal/glossary"}
	rules        = []string{"solver/...", "internal/locale/..."}
	everything   = []string{"..."}
)

// with adds packages of bot/internal to a list.
func with(list []string, names ...string) []string {
	list = slices.Clone(list)
	for _, name := range names {
		list = append(list, "bot/internal/"+name)
	}
	return list
}

// table is searched from the top, and the first match holds.
var table = []row{
	{packages: "solver/grid/...", sealed: true},
	{packages: "solver/scene", sealed: true},
	{packages: "solver/notation/...", project: append([]string{"solver/notation/...", "solver/variant", "solver/variant/logic", "solver/scene"}, gridAndBelow...)},
	{packages: "solver/internal/clue", project: []string{"solver/variant", "solver/scene"}},
	{packages: "solver/internal/pencil", project: append([]string{"solver/variant"}, gridAndBelow...)},
	{packages: "solver/technique/...", project: gridAndBelow},
	{packages: "solver/internal/search/...", project: gridAndBelow},
	{packages: "solver/internal/chain/...", project: []string{"solver/grid/..."}},
	{packages: "solver/internal/codec", sealed: true, project: []string{"solver/grid/..."}},
	{packages: "solver/internal/...", project: solverCore},
	{packages: "solver", project: solverCore},
	{packages: "solver/variant", project: []string{"solver/grid", "solver/scene"}},
	{packages: "solver/variant/...", project: solverAll},
	{packages: "solver/generate/...", project: solverAll},

	{packages: "internal/render/...", project: solverAll},
	{packages: "internal/locale/...", project: []string{"solver/..."}},
	{packages: "internal/coach", project: append([]string{"internal/coach/...", "internal/drill", "internal/explain", "internal/render"}, rules...)},
	{packages: "internal/explain", project: append([]string{"internal/coach/claim", "internal/coach/referee", "internal/drill", "internal/scan"}, rules...)},
	{packages: "internal/coach/path", project: solverAll},
	{packages: "internal/coach/claim", project: append([]string{"internal/coach/path", "internal/coach/referee"}, rules...)},
	{packages: "internal/coach/referee", project: []string{"solver/technique", "solver/variant", "solver/scene"}},
	{packages: "internal/drill", project: solverAll},
	{packages: "internal/scan/...", project: []string{"solver/...", "internal/render"}},
	{packages: "internal/batch/...", sealed: true, libraries: []string{"golang.org/x/sync/..."}},
	{packages: "internal/shortlink", project: solverAll},
	{packages: "internal/config/..."},
	{packages: "internal/calendar", sealed: true},
	{packages: "internal/glossary", project: append([]string{"internal/coach", "internal/phrase"}, rules...)},
	{packages: "internal/phrase", sealed: true, project: []string{"internal/calendar"}},

	{packages: "bot/internal/chat/...", sealed: true},
	{packages: "bot/internal/game/...", project: append([]string{"internal/coach"}, append([]string{"internal/calendar"}, rules...)...)},
	{packages: "bot/internal/store/storetest/...", project: []string{"bot/internal/store/...", "internal/testing/postgrestest/..."}},
	{packages: "bot/internal/store/...", project: []string{"bot/internal/chat/...", "bot/internal/game/...", "bot/internal/schedule", "internal/calendar", "internal/drill", "internal/locale", "solver/..."}},
	{packages: "bot/internal/work/...", sealed: true, libraries: []string{"github.com/KimMachineGun/automemlimit/..."}},
	{packages: "bot/internal/play", project: with(shared, "game", "schedule", "store", "work")},
	{packages: "bot/internal/web", project: append(with(rules, "chat", "game", "play", "store", "work"), "internal/coach")},
	{packages: "bot/internal/settings", project: with(nil, "chat", "store")},
	{packages: "bot/internal/route", project: with(rules, "chat", "schedule", "store", "work")},
	{packages: "bot/internal/reply", project: with(shared, "chat", "game", "route", "store", "work")},
	{packages: "bot/internal/puzzle", project: with(shared, "chat", "game", "settings", "route", "reply", "store", "work")},
	{packages: "bot/internal/bring", project: with(shared, "chat", "game", "play", "puzzle", "route", "reply")},
	{packages: "bot/internal/chatboard", project: with(shared, "chat", "game", "play", "route", "reply", "store", "work")},
	{packages: "bot/internal/feature/...", apart: true, project: with(shared,
		"bring", "chat", "chatboard", "game", "settings", "play", "puzzle", "route", "schedule", "reply", "store", "work",
	)},
	{packages: "bot/internal/schedule/...", project: []string{"bot/internal/chat/..."}},
	{packages: "bot/internal/discord/retry", sealed: true},
	{packages: "bot/internal/discord/rest/...", project: with(nil, "chat", "discord/retry")},
	{packages: "bot/internal/discord/gateway", project: with(nil, "chat", "discord/rest", "discord/retry")},
	{packages: "bot/internal/discord/...", project: []string{"bot/internal/chat/..."}},
	{packages: "bot/internal/terminal/...", project: []string{"bot/internal/chat/..."}},
	{packages: "bot", project: slices.Concat(shared, []string{"internal/config", "bot/internal/..."})},
	{packages: "cmd/sudokubot/...", project: slices.Concat(shared, []string{"internal/config", "bot"})},
	{packages: "internal/e2e"},

	{packages: "internal/testing/stepcheck", project: []string{"solver/variant", "solver/variant/logic"}},
	{packages: "internal/testing/discordtest/...", project: everything},
	{packages: "internal/testing/imagetest"},
	{packages: "internal/testing/penciltest", project: everything},
	{packages: "internal/testing/postgrestest/..."},
	{packages: "internal/testing/sharedtest/...", project: solverAll},
	{packages: "internal/testing/techniquetest/...", project: solverAll},
	{packages: "internal/tools/...", project: everything},
}

// reserved lists what only some packages may import, whatever the table says.
var reserved = map[string][]string{
	"github.com/spf13/viper/...": {"internal/config"},
	discordgo:                    {"bot/internal/discord/...", "internal/tools/..."},
	module + tools:               {tools},
}

// unreachable lists what a package must not import even by way of others.
var unreachable = map[string][]string{
	"cmd/sudokubot": {module + "internal/testing/discordtest/...", module + "internal/testing/sharedtest/..."},
	// Playing is the same by any route, so it knows none.
	"bot/internal/play": {"net/http", module + "bot/internal/route"},
	// The stand-in for Discord must not share the faults of the client that it tests.
	"internal/testing/discordtest": {discordgo},
}

const (
	module    = "example.com/sudokubot/"
	discordgo = "github.com/bwmarrin/discordgo/..."
	tools     = "internal/tools/..."
)

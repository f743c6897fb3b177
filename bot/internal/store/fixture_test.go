package store_test

import (
	"database/sql"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
)

// fixtureTime is just after the last thing that happened in the fixture.
var fixtureTime = time.Date(2027, 1, 9, 20, 0, 0, 0, time.UTC)

// loadFixture fills an empty database as the first release left it, and returns a raw handle.
func loadFixture(t *testing.T, url string) *sql.DB {
	t.Helper()
	return loadDump(t, url, "testdata/first-version.sql")
}

func loadDump(t *testing.T, url, path string) *sql.DB {
	t.Helper()
	dump, err := os.ReadFile(path)
	check(t, err)
	db := storetest.Raw(t, url)
	t.Cleanup(func() { db.Close() })
	_, err = db.Exec(string(dump))
	check(t, err)
	return db
}

// lines returns each row of a query as its values between bars, sorted.
func lines(t *testing.T, db *sql.DB, query string) (all []string) {
	t.Helper()
	rows, err := db.Query(query)
	check(t, err)
	defer rows.Close()
	names, err := rows.Columns()
	check(t, err)
	for rows.Next() {
		values, fields := make([]string, len(names)), make([]any, len(names))
		for i := range fields {
			fields[i] = &values[i]
		}
		check(t, rows.Scan(fields...))
		all = append(all, strings.Join(values, "|"))
	}
	check(t, rows.Err())
	slices.Sort(all)
	return all
}

// schemaOf returns each table's columns.
func schemaOf(t *testing.T, db *sql.DB, url string) map[string][]string {
	t.Helper()
	query := `SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`
	if strings.Contains(url, "://") {
		query = `SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = current_schema()`
	}
	tables := map[string][]string{}
	for _, line := range lines(t, db, query) {
		table, column, _ := strings.Cut(line, "|")
		tables[table] = append(tables[table], column)
	}
	delete(tables, "schema_version")
	return tables
}

// contents returns every row of some tables, after its table's name.
func contents(t *testing.T, db *sql.DB, tables map[string][]string) (all []string) {
	t.Helper()
	for table, columns := range tables {
		all = append(all, lines(t, db, fmt.Sprintf(`SELECT '%[1]s', %[2]s, '' FROM %[1]s`, table, strings.Join(columns, ", ")))...)
	}
	slices.Sort(all)
	return all
}

// A migration that moves data changes this test to follow it. The fixture never changes.
func TestTheFirstVersionOpensWhole(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		ctx, db := t.Context(), loadFixture(t, url)
		tables := schemaOf(t, db, url)
		for table := range tables {
			if len(lines(t, db, `SELECT 1 FROM `+table)) == 0 {
				t.Errorf("the fixture has nothing in %s", table)
			}
		}
		before := contents(t, db, tables)
		s := storetest.Open(t, url)
		same(t, contents(t, db, tables), before)

		settings, err := s.Settings(ctx, "home")
		check(t, err)
		same(t, fmt.Sprintln(settings.Language, settings.HostRole, settings.In("help", "")), "en hosts {open read ignore}\n")
		plan, err := s.DailyPlan(ctx, "home")
		check(t, err)
		same(t, fmt.Sprintln(plan.Time, plan.Zone, plan.Difficulty, plan.Active), "18:30 Europe/Berlin hard true\n")
		g, err := s.OpenGame(ctx, "home", "ada")
		check(t, err)
		same(t, fmt.Sprintln(g.Position().Digits().Line(g.Puzzle.Size)[:9], g.Position().Marks[4], g.Hints(), g.Auto()), "1932..... 46 1 true\n")
		streak, err := s.Streak(ctx, "home", "ada", fixtureTime)
		check(t, err)
		same(t, streak.Current, 2)
		standings, _, err := s.Leaderboard(ctx, store.Table{Server: "home"}, 1, 10, "")
		check(t, err)
		same(t, fmt.Sprint(standings), "[{ada 1 33 1} {bob 2 23 2}]")
		night, err := s.NightIn(ctx, "home", "general", fixtureTime)
		check(t, err)
		acts, err := s.NightActs(ctx, night.NightID)
		check(t, err)
		same(t, fmt.Sprintln(night.Rounds[0].Mode.Name, len(night.Rounds), len(acts)), "race 1 3\n")
	})
}

// Editing a migration would never reach the databases that have it. Add a new one instead.
func TestTheFirstMigrationsNeverChange(t *testing.T) {
	old, fresh := storetest.SQLiteURL(t), storetest.SQLiteURL(t)
	upgraded, created := loadFixture(t, old), storetest.Raw(t, fresh)
	defer created.Close()
	storetest.Open(t, old)
	storetest.Open(t, fresh)
	const definitions = `SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL`
	same(t, lines(t, created, definitions), lines(t, upgraded, definitions))
}

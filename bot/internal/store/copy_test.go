package store_test

import (
	"database/sql"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
)

func everything(t *testing.T, url string) []string {
	t.Helper()
	db := storetest.Raw(t, url)
	defer db.Close()
	return contents(t, db, schemaOf(t, db, url))
}

func TestEveryKindOfRowIsCopiedThereAndBack(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, there string) {
		home, back := storetest.SQLiteURL(t), storetest.SQLiteURL(t)
		db := loadFixture(t, home)
		storetest.Open(t, home)
		fillEmptyTables(t, db, home)
		copied, err := store.Copy(t.Context(), home, there)
		check(t, err)
		for _, table := range copied {
			if table.Rows == 0 {
				t.Errorf("the test has no row in %s", table.Table)
			}
		}
		_, err = store.Copy(t.Context(), there, back)
		check(t, err)
		same(t, everything(t, back), everything(t, home))
	})
}

func TestAnOlderDatabaseIsCopiedAndLeftAsItIs(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, from string) {
		loadFixture(t, from)
		before, to := everything(t, from), storetest.SQLiteURL(t)
		storetest.Open(t, to) // as doctor leaves it
		_, err := store.Copy(t.Context(), from, to)
		check(t, err)
		same(t, everything(t, from), before)
		upgraded := storetest.SQLiteURL(t)
		loadFixture(t, upgraded)
		storetest.Open(t, upgraded)
		same(t, everything(t, to), everything(t, upgraded))
	})
}

func TestACopiedFileIsForItsOwnerAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such permissions")
	}
	from, to := storetest.SQLiteURL(t), storetest.SQLiteURL(t)
	loadFixture(t, from)
	_, err := store.Copy(t.Context(), from, to)
	check(t, err)
	info, err := os.Stat(to)
	check(t, err)
	same(t, info.Mode().Perm(), os.FileMode(0o600))
}

func TestCopyRefuses(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, full string) {
		from, missing := storetest.SQLiteURL(t), storetest.SQLiteURL(t)
		loadFixture(t, from)
		loadFixture(t, full)
		before := everything(t, full)
		if _, err := store.Copy(t.Context(), from, full); err == nil || !strings.Contains(err.Error(), "already holds data") {
			t.Errorf("a target with data gives %v", err)
		}
		same(t, everything(t, full), before)
		_, err := store.Copy(t.Context(), missing, storetest.SQLiteURL(t))
		failsWith(t, err, os.ErrNotExist)
		_, err = os.Stat(missing)
		failsWith(t, err, os.ErrNotExist)
	})
}

// fillEmptyTables gives a row to each table that is newer than the fixture. A column takes its
// value from the table that it refers to, if there is one.
func fillEmptyTables(t *testing.T, db *sql.DB, url string) {
	t.Helper()
	tables := schemaOf(t, db, url)
	for _, table := range slices.Sorted(maps.Keys(tables)) { // "library" comes before those that refer to it.
		columns := tables[table]
		if len(lines(t, db, `SELECT 1 FROM `+table)) > 0 {
			continue
		}
		values, from := make([]string, len(columns)), ""
		for i, column := range columns {
			values[i] = "1"
			for _, key := range lines(t, db, `SELECT "table", "to" FROM pragma_foreign_key_list('`+table+`') WHERE "from" = '`+column+`'`) {
				parent, source, _ := strings.Cut(key, "|")
				values[i], from = source, " FROM "+parent
			}
		}
		_, err := db.Exec(`INSERT INTO ` + table + ` (` + strings.Join(columns, ", ") + `) SELECT ` + strings.Join(values, ", ") + from + ` LIMIT 1`)
		check(t, err)
	}
}

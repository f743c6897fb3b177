package store_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/sudokubot/bot/internal/schedule"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
)

func TestEveryIDOfAPersonOrServerIsCovered(t *testing.T) {
	url := storetest.SQLiteURL(t)
	storetest.Open(t, url)
	db := storetest.Raw(t, url)
	defer db.Close()
	impersonal := []string{"channel_id", "thread_id", "stage_id", "message_id", "announcement_id", "request_id", "game_id", "night_id"}
	serverless := []string{"skills", "kept", "daily_stock", "daily_helps", "channel_turns"}
	for table, columns := range schemaOf(t, db, url) {
		if slices.Contains(store.ServerTables(), table) == (slices.Contains(serverless, table) && !slices.Contains(columns, "server_id")) {
			t.Errorf("%s must be in serverTables, or be known here to hold nothing of a server", table)
		}
		for _, column := range columns {
			isID := strings.HasSuffix(column, "_id") || strings.HasSuffix(column, "_by")
			if isID && column != "server_id" && !slices.Contains(impersonal, column) && !slices.Contains(store.PersonalColumns(), table+"."+column) {
				t.Errorf("%s.%s must be in personalColumns, or be known here to name no person", table, column)
			}
		}
	}
}

// split parts rows into those that hold a value and those that do not.
func split(rows []string, value string) (with, without []string) {
	for _, row := range rows {
		if strings.Contains(row, "|"+value+"|") {
			with = append(with, row)
		} else {
			without = append(without, row)
		}
	}
	return with, without
}

func TestAPersonIsExportedAndForgottenInEveryTable(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		db, s := loadFixture(t, url), storetest.Open(t, url)
		tables := schemaOf(t, db, url)
		hers, others := split(contents(t, db, tables), "ada")
		exported := 0
		check(t, s.Export(t.Context(), "ada", func(string, store.Record) error {
			exported++
			return nil
		}))
		same(t, exported, len(hers))

		check(t, s.Schedule(t.Context(), schedule.Job{Kind: "export", Server: "home", Key: "23/ada/40"}, fixtureTime))
		_, err := s.Forget(t.Context(), "ada", fixtureTime)
		check(t, err)
		same(t, lines(t, db, `SELECT job_key FROM outbox WHERE kind = 'export'`), nil)
		left, kept := split(contents(t, db, tables), "ada")
		same(t, left, nil)
		for _, row := range others {
			if !slices.Contains(kept, row) {
				t.Errorf("another's row has gone: %s", row)
			}
		}
		plan, err := s.DailyPlan(t.Context(), "home")
		check(t, err)
		same(t, plan.Active, true)
	})
}

func TestARemovedServerGoesFromEveryTableAfterTwoWeeks(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		db, s := loadFixture(t, url), storetest.Open(t, url)
		tables := schemaOf(t, db, url)
		check(t, s.NoteRemoval(t.Context(), "home", fixtureTime))
		check(t, s.DeleteRemovedServers(t.Context(), fixtureTime.Add(13*day)))
		theirs, others := split(contents(t, db, tables), "home")
		if len(theirs) < len(store.ServerTables()) {
			t.Fatalf("before its time, the server has only %q", theirs)
		}
		check(t, s.DeleteRemovedServers(t.Context(), fixtureTime.Add(14*day)))
		same(t, contents(t, db, tables), others)
	})
}

func TestOldRowsExpireAndResultsStay(t *testing.T) {
	storetest.EachURL(t, func(t *testing.T, url string) {
		db, s := loadFixture(t, url), storetest.Open(t, url)
		tables := schemaOf(t, db, url)
		before := contents(t, db, tables)
		check(t, s.Expire(t.Context(), fixtureTime))
		same(t, contents(t, db, tables), before)

		results := lines(t, db, `SELECT * FROM results`)
		check(t, s.Expire(t.Context(), fixtureTime.Add(180*day)))
		same(t, lines(t, db, `SELECT * FROM results`), results)
		for _, table := range []string{"skills", "kept", "games", "turns", "daily_stock", "nights", "night_players", "night_acts", "forfeits"} {
			same(t, lines(t, db, `SELECT * FROM `+table), nil)
		}
	})
}

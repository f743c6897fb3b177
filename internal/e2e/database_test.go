package e2e

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	_ "modernc.org/sqlite"

	"example.com/sudokubot/internal/testing/discordtest"
	"example.com/sudokubot/internal/testing/postgrestest"
)

func TestALockedOrCorruptDatabaseIsNoticed(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	path := filepath.Join(w.dir, "sudokubot.db")
	bot := w.start(withMonitor)
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(10000)")
	w.check(err)
	defer db.Close()
	db.SetMaxOpenConns(1)

	_, err = db.Exec(`BEGIN IMMEDIATE`)
	w.check(err)
	bot.waitPage("/readyz", "503 Service Unavailable\nthe database is locked")
	wantText(t, w.solve(easy).Content, "no cell is unresolved")
	_, err = db.Exec(`ROLLBACK`)
	w.check(err)
	bot.waitPage("/readyz", "200 OK")

	var page, size int64
	w.check(db.QueryRow(`SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'results'`).Scan(&page, &size))
	_, err = db.Exec(`PRAGMA wal_checkpoint(FULL)`)
	w.check(err)
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	w.check(err)
	defer file.Close()
	_, err = file.WriteAt(bytes.Repeat([]byte{0xff}, int(size)), (page-1)*size)
	w.check(err)
	bot.waitPage("/readyz", "the database is corrupt")
	bot.waitPage("/metrics", "sudokubot_database_up 0", `sudokubot_database_fault{fault="corrupt"} 1`)
	wantText(t, w.solve(easy).Content, "no cell is unresolved")
	doctor := w.run([]string{"doctor"})
	if status := doctor.wait(); status != 1 {
		t.Errorf("doctor exits with %d", status)
	}
	wantText(t, doctor.log(), "FAIL  database", "corrupt", "restore a backup")
}

func TestANightCarriesOnAfterEachMoveOfItsDatabase(t *testing.T) {
	t.Parallel()
	postgres := postgrestest.URL(t)
	w := newWorld(t, discordtest.Config{})
	n := startNight(w, "race", nil)
	players, from := []*discordtest.User{n.solve("first", n.thread)}, "sudokubot.db"
	for _, to := range []string{postgres, "back.db"} {
		n.bot.terminate()
		wantText(t, w.output("copy-database", from, to), "checked them all")
		n.bot, from = w.start("SUDOKUBOT_DATABASE_URL="+to), to
		players = append(players, n.solve("next", n.thread))
	}
	n.wantRows(n.export(n.thread), players...)
	w.answer(w.user.In(n.thread).Slash("night end", discordtest.Bool("round", true)))
	n.await(n.thread, "Final results", players[0].ID.String(), players[1].ID.String(), players[2].ID.String())
}

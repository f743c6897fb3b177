package bot

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/chatboard"
	"example.com/sudokubot/bot/internal/game"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
	"example.com/sudokubot/internal/locale"
)

func TestAFailedShareSaysSoAndWorksLater(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	bob := f.sit(a, "bob")
	g, err := a.store.OpenGame(t.Context(), "home", "bob")
	if err != nil {
		t.Fatal(err)
	}
	bob.take("all", strings.Join(solvingMoves(), " "))
	for _, try := range []struct {
		fault error
		says  locale.Phrase
		posts int
	}{
		{chat.ErrForbidden, locale.ShareForbidden, 0}, {io.EOF, locale.ShareFailed, 0},
		{nil, locale.Shared, 1}, {nil, locale.Shared, 1},
	} {
		f.refusals["home"] = try.fault
		said := f.member(a, "bob", chat.Press, chatboard.VerbShare.ID(store.GameBoard(g.ID).Args()...))
		wantWords(t, said.Text, english(try.says))
		f.wantPosts("home", try.posts)
	}
}

func TestAServerThatBroughtTheBotBackWhileItWasDownKeepsItsData(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	a := f.start()
	f.slash(a, "home", "settings language", "language:de")
	f.send(a, f.request(chat.Removed, "home", ""))
	f.now = f.now.Add(20 * 24 * time.Hour)
	a = f.start()
	f.after(a, 0)
	f.send(a, f.request(chat.Added, "home", ""))
	f.after(a, 2*time.Hour)
	wantWords(t, f.slash(a, "home", "settings show").Text, "Deutsch")
}

func TestALogIsBoundedByItsMovesToo(t *testing.T) {
	f := newFleet(t, storetest.SQLiteURL(t))
	bob := f.sit(f.start(), "bob")
	long := strings.Repeat("r1c1^+1 ", 75)
	for i := range 400 {
		bob.take(fmt.Sprint(i), long)
	}
	if _, err := bob.Take(t.Context(), "more", game.Turn{{Action: game.ToggleAuto}}); err == nil {
		t.Error("the log grows past 30,000 moves")
	}
}

func TestALargeExportComesWholeInFilesThatDiscordTakes(t *testing.T) {
	url := storetest.SQLiteURL(t)
	f := newFleet(t, url)
	a, db := f.start(), storetest.Raw(t, url)
	defer db.Close()
	f.slash(a, "home", "play")
	// Noise does not pack, so a few rows fill several files.
	noise, random, want := make([]byte, 1<<20), rand.NewChaCha8([32]byte{}), []float64{}
	for i := range 10 {
		_, _ = random.Read(noise)
		_, err := db.Exec(`INSERT INTO turns (server_id, game_id, user_id, sequence, request_id, moves)
			SELECT server_id, id, user_id, $1, $2, $3 FROM games`, i, fmt.Sprint(i), base64.StdEncoding.EncodeToString(noise))
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, float64(i))
	}
	first := f.slash(a, "home", "mydata export")
	last := f.send(a, f.request(chat.Press, "home", buttonID(t, first, english(locale.NextPartButton))))
	var got []float64
	for _, file := range slices.Concat(first.Files, last.Files) {
		if len(file.Data) > 10<<20 {
			t.Errorf("%s has %d bytes", file.Name, len(file.Data))
		}
		for _, turn := range exported(t, file)["turns"] {
			got = append(got, turn["sequence"].(float64))
		}
	}
	if !slices.Equal(got, want) || len(last.Rows) > 0 {
		t.Errorf("the export has the turns %v, and ends with %v", got, last.Rows)
	}
}

func exported(t *testing.T, file chat.File) map[string][]store.Record {
	t.Helper()
	var text io.Reader = bytes.NewReader(file.Data)
	archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
	if err == nil {
		text, err = archive.File[0].Open()
	}
	if err != nil && !strings.HasSuffix(file.Name, ".json") {
		t.Fatal(err)
	}
	var export struct{ Tables map[string][]store.Record }
	if err := json.NewDecoder(text).Decode(&export); err != nil {
		t.Fatal(err)
	}
	return export.Tables
}

package web

import (
	"testing"
	"time"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/store/storetest"
)

func TestAPageClosesWhenItsPlayerDeletesTheirData(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	c, _ := s.open(s.start("ada"))
	_, err := s.games.Store.Forget(t.Context(), "ada", time.Now())
	check(t, err)
	if u := c.next(); u.Refused == "" {
		t.Errorf("the page is told %+v", u)
	}
}

// News can be lost, so each request looks for itself.
func TestAPageWhoseLinkIsGoneGetsNoHint(t *testing.T) {
	url := storetest.SQLiteURL(t)
	s, db := newSite(t, url), storetest.Raw(t, url)
	defer db.Close()
	c, _ := s.open(s.start("ada"))
	_, err := db.Exec(`DELETE FROM passes`)
	check(t, err)
	if u := c.ask(request{Verb: verbHint, ID: "a"}); u.Refused == "" || u.Help != nil {
		t.Errorf("the page is told %+v", u)
	}
}

func TestAnActivityFollowsItsPlayerAndALinkDoesNot(t *testing.T) {
	s := newSite(t, storetest.SQLiteURL(t))
	link := s.start("ada")
	pass := store.Pass{Server: "home", Channel: "general", User: "ada", InDiscord: true}
	token, err := s.games.InviteToAny(t.Context(), pass)
	check(t, err)
	activity, _ := s.open(token)
	browser, _ := s.open(link)

	s.ahead.Add(int64(time.Minute))
	pass.Board, pass.InDiscord = store.DrillBoard("next"), false
	_, err = s.games.Invite(t.Context(), pass)
	check(t, err)
	moved, err := s.games.Store.Pass(t.Context(), activity.next().Moved, time.Now())
	if err != nil || moved.Board != pass.Board || !moved.InDiscord {
		t.Errorf("the Activity is led to %+v: %v", moved, err)
	}
	own, err := s.games.Store.Pass(t.Context(), link, time.Now())
	check(t, err)
	if onward, err := s.games.InviteOnward(t.Context(), own); err != nil || onward != "" {
		t.Errorf("a link leads to another board: %v", err)
	}
	if u := browser.ask(turnOf("a", "r2c1=3")); u.Done != "a" {
		t.Errorf("the link's page is told %+v", u)
	}
}

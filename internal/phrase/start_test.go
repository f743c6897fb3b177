package phrase

import (
	"errors"
	"testing"
	"time"
)

func TestParseStart(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	now := time.Date(2027, 3, 27, 19, 0, 30, 0, berlin) // The clocks go forward this night.
	for text, want := range map[string]string{
		"": "03-27 18:00:30", " NOW ": "03-27 18:00:30", "jetzt": "03-27 18:00:30", "19:00": "03-27 18:00:30",
		"20:00": "03-27 19:00:00", "8pm": "03-27 19:00:00", "8:30 PM": "03-27 19:30:00", "um 20 Uhr": "03-27 19:00:00",
		"12am": "03-27 23:00:00", "18:00": "03-28 16:00:00", "tomorrow at 20:00": "03-28 18:00:00", "heute 20.15": "03-27 19:15:00",
		"in an hour": "03-27 19:00:30", "in einer halben Stunde": "03-27 18:30:30",
		"in 30m": "03-27 18:30:30", "in 1h30m": "03-27 19:30:30", "in 2 Stunden": "03-27 20:00:30", "in 1 day 5 s": "03-28 18:00:35",
		"2027-04-02 20:00": "04-02 18:00:00", "2027-04-02T20:00": "04-02 18:00:00", "2.4.2027, 20:00": "04-02 18:00:00",
		"2.4. 20:00": "04-02 18:00:00", "2027-04-02T20:00:00Z": "04-02 20:00:00",
		"friday 8pm": "04-02 18:00:00", "am Fr um 20 Uhr": "04-02 18:00:00", "sat 18:00": "04-03 16:00:00", "Samstag, 20:00": "03-27 19:00:00",
		"20:00 UTC": "03-27 20:00:00", "tomorrow 8pm EST": "03-29 00:00:00", "2027-04-02 20:00 +05:30": "04-02 14:30:00",
		"8pm tomorrow": "03-28 18:00:00", "20:00:30": "03-27 19:00:30", "2:30": "03-28 01:00:00", // The clocks skip it.
		"next friday 8pm": "04-02 18:00:00", "next saturday 8pm": "04-03 18:00:00", "this saturday 8pm": "03-27 19:00:00",
		"Apr 8 8pm": "04-08 18:00:00", "April 8th, 2027 at 8 p.m.": "04-08 18:00:00", "Thu, 8 Apr 20:00": "04-08 18:00:00",
		"Donnerstag, den 8. April um 20 Uhr": "04-08 18:00:00", "nächsten Freitag 20 Uhr": "04-02 18:00:00", "heute Abend um 20 Uhr": "03-27 19:00:00",
		"saturday at 7:30 pm Eastern": "03-27 23:30:00", "8pm next friday New York time": "04-03 00:00:00", "8pm on May 1": "05-01 18:00:00",
		"sunday noon (Pacific Standard Time)": "03-28 19:00:00", "tomorrow 9 am": "03-28 07:00:00",
		"<t:1806696000:F>": "04-02 20:00:00", "<t:1806696000>": "04-02 20:00:00",
	} {
		got, err := ParseStart(text, now)
		if err != nil || got.UTC().Format("01-02 15:04:05") != want {
			t.Errorf("%q is %v, %v; want %s UTC", text, got.UTC(), err, want)
		}
	}
	for want, texts := range map[error][]string{
		errStartUnreadable: {"soon", "25:00", "20:61", "13pm", "20", "in", "in -5m", "31.4. 20:00", "2027-04-02", "4/2 20:00", "s 20:00", "20:00 Atlantis", "Fri Apr 8 8pm", "Apr 31 8pm", "next 8"},
		ErrStartPast:       {"today 18:00", "27.3. 18:00", "2026-04-02 20:00", "<t:5:R>"},
		ErrStartFar:        {"in 999999 days", "2029-01-01 20:00", "1.1. 20:00", "<t:999999999999>"},
	} {
		for _, text := range texts {
			if got, err := ParseStart(text, now); !errors.Is(err, want) {
				t.Errorf("%q is %v, %v; want %v", text, got, err, want)
			}
		}
	}
}

func TestAPartOfTheDayChoosesTheHour(t *testing.T) {
	friday := time.Date(2027, 1, 8, 18, 0, 0, 0, time.UTC)
	for want, texts := range map[string][]string{
		"Fri 8 19:30": {"in 1h30", "in 1 h 30", "1h30", "heute Abend um halb 8"},
		"Fri 8 20:00": {
			"tonight at 8", "8 tonight", "heute Abend um 8", "friday night 8:00", "this evening at 8", "8 o'clock tonight", "abends um 8", "Freitagabend 8 Uhr",
			"tonight 8pm", "tonight 20:00", "at 8 in the evening", "20h", "um 20", "in 2h", "tonight at 9 CET",
		},
		"Fri 8 20:30":  {"tonight 8:30", "20h30", "heute 20:30h"},
		"Sat 9 00:00":  {"midnight", "tonight at midnight", "friday midnight", "um Mitternacht", "tonight at 12", "heute Nacht um 12"},
		"Sat 9 01:00":  {"tonight at 1", "tonight 1am", "heute Nacht 1 Uhr"},
		"Sat 9 08:00":  {"tomorrow morning at 8", "morgen früh um 8", "Samstag Morgen 8 Uhr", "morgen 8 Uhr", "8 Uhr morgens"},
		"Sat 9 14:00":  {"in 20h", "tomorrow afternoon at 2", "morgen Nachmittag um 2"},
		"Sat 9 20:00":  {"Sonnabend 20 Uhr", "Sonnabendabend um 8", "morgen Abend 8 Uhr", "Sat 20h", "tomorrow night at 8", "morgen um 8 Uhr abends", "Samstag 8 Uhr am Abend", "tomorrow at 20", "Jan 9 at 8 in the evening"},
		"Sun 10 19:30": {"übermorgen 19:30", "the day after tomorrow 7:30pm", "übermorgen Abend 7:30"},
	} {
		for _, text := range texts {
			if got, err := ParseStart(text, friday); err != nil || got.UTC().Format("Mon 2 15:04") != want {
				t.Errorf("%q is %v, %v; want %s", text, got.UTC(), err, want)
			}
		}
	}
	for _, text := range []string{"tonight", "tomorrow at 8", "tonight 8am", "tomorrow morning 8pm", "Jan 20", "tomorrow evening"} {
		if got, err := ParseStart(text, friday); !errors.Is(err, errStartUnreadable) {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	late := friday.Add(6*time.Hour + 30*time.Minute)
	if got, err := ParseStart("tonight at 1", late); err != nil || got.Sub(late) != 30*time.Minute {
		t.Errorf("just after midnight, one o'clock tonight is %v, %v", got, err)
	}
}

func TestWhatIsNoTimeOfDay(t *testing.T) {
	for _, text := range []string{"", "Uhr", "Europe", "UTC+15", "24:00", "12:60", "13pm"} {
		if _, ok := ParseTimeOfDay(text); ok {
			t.Errorf("%q was accepted", text)
		}
	}
}

// A weekday and a month are known by their place in the list.
func TestEachLanguageHasAllWeekdaysAndMonths(t *testing.T) {
	for _, words := range languages {
		days, names := splitEntries(words[weekdays]), splitEntries(words[months])
		if len(days)+len(names) > 0 && (len(days) != 7 || len(names) != 12) {
			t.Errorf("these are not seven and twelve: %q, %q", days, names)
		}
	}
}

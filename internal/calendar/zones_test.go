package calendar

import (
	"testing"
	"time"
)

func zoneNamed(t *testing.T, name string) *time.Location {
	t.Helper()
	zone, ok := FindZone(name)
	if !ok {
		t.Fatalf("there is no zone %q", name)
	}
	return zone
}

// A zone is stored by its name.
func TestAZoneIsFoundAgainByItsName(t *testing.T) {
	summer := time.Date(2027, 7, 1, 0, 0, 0, 0, time.UTC)
	for text, want := range map[string]string{"CET": "+02:00", "gmt": "+00:00", "UTC+2": "+02:00", "GMT -3:30": "-03:30", "+0545": "+05:45"} {
		if got := summer.In(zoneNamed(t, zoneNamed(t, text).String())).Format("-07:00"); got != want {
			t.Errorf("%s is at %s, want %s", text, got, want)
		}
	}
	for _, name := range ZonesLike("") {
		if got := zoneNamed(t, name).String(); got != name {
			t.Errorf("%s finds %s", name, got)
		}
	}
}

func TestWhatIsNoZone(t *testing.T) {
	for _, text := range []string{"", "Local", "Europe", "erlin", "../etc/passwd", "UTC+15", "12:00"} {
		if _, ok := FindZone(text); ok {
			t.Errorf("%q was accepted", text)
		}
	}
}

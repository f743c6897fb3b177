package calendar

import (
	"cmp"
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // Windows and bare containers have none.
)

// Package time cannot list its zones.
//
//go:embed zones.txt
var zoneList string

// commonZones are suggested first.
var commonZones = []string{
	"UTC", "America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Sao_Paulo",
	"Europe/London", "Europe/Berlin", "Europe/Vienna", "Europe/Zurich", "Europe/Paris", "Europe/Athens",
	"Europe/Moscow", "Africa/Lagos", "Africa/Johannesburg", "Asia/Dubai", "Asia/Kolkata", "Asia/Singapore",
	"Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
}

var zoneNames = sync.OnceValue(func() []string {
	names := slices.Clone(commonZones)
	for _, line := range strings.Split(strings.TrimSpace(zoneList), "\n")[1:] {
		words := strings.Fields(line)
		for _, place := range words[1:] {
			if name := words[0] + "/" + place; !slices.Contains(commonZones, name) {
				names = append(names, name)
			}
		}
	}
	return names
})

var spacing = strings.NewReplacer(" ", "", "_", "")

func squeeze(text string) string { return strings.ToLower(spacing.Replace(text)) }

// ZonesLike returns the names of the time zones that contain some text, the common ones first.
func ZonesLike(text string) []string {
	text = squeeze(text)
	unlike := func(name string) bool { return !strings.Contains(squeeze(name), text) }
	return slices.DeleteFunc(slices.Clone(zoneNames()), unlike)
}

// zoneAliases are what people call their zone. They say "CET" in summer too, so each stands for a place.
var zoneAliases = map[string]string{
	"gmt": "UTC", "etc/utc": "UTC", "bst": "London", "wien": "Vienna", "zürich": "Zurich",
	"cet": "Berlin", "cest": "Berlin", "mez": "Berlin", "mesz": "Berlin", "centraleuropean": "Berlin",
	"eastern": "New_York", "central": "Chicago", "mountain": "Denver", "pacific": "Los_Angeles",
	"uk": "London", "british": "London", "ist": "Kolkata", "jst": "Tokyo", "aest": "Sydney", "aedt": "Sydney",
	"et": "New_York", "est": "New_York", "edt": "New_York", "ct": "Chicago", "cst": "Chicago", "cdt": "Chicago",
	"mt": "Denver", "mst": "Denver", "mdt": "Denver", "pt": "Los_Angeles", "pst": "Los_Angeles", "pdt": "Los_Angeles",
}

var offsetForm = regexp.MustCompile(`^(?:utc|gmt)?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$`)

// FindZone returns the zone with a name such as "Europe/Berlin", "new york", "CET" or "UTC+2".
// It also finds a zone by what its String method returns.
func FindZone(text string) (*time.Location, bool) {
	if m := offsetForm.FindStringSubmatch(squeeze(text)); m != nil {
		sign, hours, minutes := m[1], m[2], cmp.Or(m[3], "00")
		offset, err := time.ParseDuration(sign + hours + "h" + minutes + "m")
		name := "UTC" + sign + TimeOfDay(offset.Abs().Minutes()).String()
		return time.FixedZone(name, int(offset.Seconds())), err == nil
	}
	place := "/" + squeeze(cmp.Or(zoneAliases[squeeze(text)], text))
	for _, name := range zoneNames() {
		if strings.HasSuffix("/"+squeeze(name), place) {
			zone, err := time.LoadLocation(name)
			return zone, err == nil
		}
	}
	return nil, false
}

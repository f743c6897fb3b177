package game

import "testing"

func TestASharpSIsTwoLettersOfAKey(t *testing.T) {
	spellings := []string{"Straße", "STRASSE", "strasse", "STRAẞE"}
	for _, hosts := range spellings {
		r := Exhibited(KeyOf(hosts))
		if r.Key != "STRASSE" {
			t.Errorf("%s is kept as %s", hosts, r.Key)
		}
		for _, players := range spellings {
			if answer, fits := r.ReadAnswer(players); !fits || !r.Accepts(answer) {
				t.Errorf("%s is no answer to %s", players, hosts)
			}
		}
	}
}

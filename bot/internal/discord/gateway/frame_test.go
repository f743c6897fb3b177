package gateway

import "testing"

func TestEventsAreRelayedUndecodedInAnyLayout(t *testing.T) {
	for sent, want := range map[string]string{
		`{"t":"READY","s":1,"op":0,"d":{"t":"x"}}`:  `{"t":"raw:READY","s":1,"op":0,"d":{"t":"x"}}`,
		`{"d":{"t":"x"},"op":0,"s":1,"t":"READY"}`:  `{"op":0,"s":1,"t":"raw:READY","d":{"t":"x"}}`,
		`{"op": 0, "s": 1, "t": "READY", "d": 7}`:   `{"op":0,"s":1,"t":"raw:READY","d":7}`,
		`{"t":null,"s":null,"op":11,"d":{"t":"x"}}`: `{"t":null,"s":null,"op":11,"d":{"t":"x"}}`,
	} {
		if f, err := readFrame([]byte(sent)); err != nil || string(f.relayed) != want {
			t.Errorf("%s is relayed as %s, %v", sent, f.relayed, err)
		}
	}
}

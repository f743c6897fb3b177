package gateway

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// undecodedPrefix goes before an event's name, so that discordgo hands the event on as it is. Its
// own decoding would take a third of the bot's CPU time for structs that nothing reads, and panics
// on an empty server where we cannot recover.
const undecodedPrefix = "raw:"

// frame is a message from the gateway.
type frame struct {
	Op       int             `json:"op"`
	Sequence int64           `json:"s"`
	Name     string          `json:"t"`
	Data     json.RawMessage `json:"d"`
	interval time.Duration   // of heartbeats, in a Hello
	relayed  []byte          // what discordgo is given
}

// readFrame fails if the frame ends the link.
func readFrame(data []byte) (f frame, err error) {
	if at := eventNameAt(data); at > 0 {
		return frame{Op: opDispatch, relayed: slices.Concat(data[:at], []byte(undecodedPrefix), data[at:])}, nil
	}
	f = frame{Op: -1, Data: json.RawMessage("null"), relayed: data}
	if json.Unmarshal(data, &f) != nil || f.Op < 0 {
		return f, errors.New("the gateway sent a frame that cannot be read")
	}
	switch f.Op {
	case opDispatch:
		f.relayed = fmt.Appendf(nil, `{"op":%d,"s":%d,"t":%q,"d":%s}`, f.Op, f.Sequence, undecodedPrefix+f.Name, f.Data)
	case opReconnect:
		err = errReconnect
	case opInvalidSession:
		err = errSessionInvalid
		if string(f.Data) == "true" { // The session can be resumed.
			err = errReconnect
		}
	case opHello:
		var hello struct {
			Interval int64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(f.Data, &hello) != nil || hello.Interval <= 0 {
			err = errors.New("the gateway named no heartbeat interval")
		}
		f.interval = time.Duration(hello.Interval) * time.Millisecond
	}
	return f, err
}

// eventNameAt returns where an event's name begins if that is before its data, and otherwise 0.
// Only events have names, so most frames need not be parsed.
func eventNameAt(data []byte) int {
	const key = `"t":"`
	before, _, found := bytes.Cut(data, []byte(key))
	if !found || bytes.LastIndexByte(before, '{') != 0 {
		return 0
	}
	return len(before) + len(key)
}

package gateway

import (
	"net/url"
	"reflect"
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"example.com/sudokubot/bot/internal/discord/rest"
)

// The library tells of these two things only in its log, which all Sessions of a process share.
const (
	lineIdentify   = "Identify Packet: \n%#v"
	lineReadFailed = "error reading from gateway %s websocket, %s"
)

// links holds each running link, under the pointer in its Session's Identify.Shard.
var links sync.Map

// setUpLibrary takes over the library's log, and prints none of it: it holds tokens and whole events.
var setUpLibrary = sync.OnceFunc(func() {
	discordgo.APIVersion = rest.Version
	discordgo.Logger = func(_, _ int, line string, values ...any) {
		switch line {
		case lineIdentify:
			beforeIdentify(reflect.ValueOf(values[0]).FieldByName("Data").Interface().(discordgo.Identify))
		case lineReadFailed:
			if closed, ok := values[1].(*websocket.CloseError); ok {
				afterClose(values[0].(string), closed)
			}
		}
	}
})

// beforeIdentify cuts the socket under an Identify that has no permit. The library answers each
// op 9 with one, at once and without limit.
func beforeIdentify(packet discordgo.Identify) {
	found, _ := links.Load(packet.Shard)
	if l, ok := found.(*link); ok && !l.identify() {
		l.cut(errSessionInvalid)
	}
}

// afterClose hands a close code to the links that it is surely for, since the log names only the
// address. Any other link tries to resume, and Open then says if Discord refuses.
func afterClose(address string, closed *websocket.CloseError) {
	gateway, err := url.Parse(address)
	if err != nil {
		return
	}
	var there []*link
	for _, found := range links.Range {
		if l := found.(*link); l.host.Load() == gateway.Host {
			there = append(there, l)
		}
	}
	oneBot := !slices.ContainsFunc(there, func(l *link) bool { return l.session.Token != there[0].session.Token })
	if len(there) == 1 || (oneBot && refusal(closed) != nil) {
		for _, l := range there {
			l.cut(closed)
		}
	}
}

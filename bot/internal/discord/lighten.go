package discord

import (
	"example.com/sudokubot/bot/internal/chat"
)

// maxUploads bounds the bytes of the files in replies, which pile up in an outage.
const maxUploads = 16 << 20

// lighten returns the text form of a reply while too many files are waiting to be sent. Replies that have no such
// form get more room, and are then turned away.
func (d *dispatcher) lighten(req chat.Request, reply chat.Reply) (_ chat.Reply, sent func()) {
	var size int64
	for _, f := range reply.Files {
		size += int64(cap(f.Data))
	}
	switch {
	case d.uploads.TryAcquire(size):
		return reply, func() { d.uploads.Release(size) }
	case reply.Fallback != "":
		return reply.WithoutFiles(), func() {}
	case d.spareUploads.TryAcquire(size):
		return reply, func() { d.spareUploads.Release(size) }
	}
	return d.apology(req, Busy), func() {}
}

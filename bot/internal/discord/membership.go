package discord

import (
	"time"

	"example.com/sudokubot/bot/internal/chat"
)

const noticeTimeout = time.Minute

// membership tells the handler that the bot is in a server, or was removed from it. Notices go
// one at a time: their order matters, and thousands arrive on connecting. It never waits.
func (d *dispatcher) membership(notice chat.Request) {
	notice.At = time.Now()
	d.mu.Lock()
	d.notices = append(d.notices, notice)
	first := len(d.notices) == 1
	d.mu.Unlock()
	if first {
		d.spawn(func() { d.notify(notice) })
	}
}

func (d *dispatcher) notify(req chat.Request) {
	for more := true; more; req, more = d.nextNotice() {
		if plan, ok := d.plan(req); ok {
			d.run(req, plan, noticeTimeout)
		}
	}
}

func (d *dispatcher) nextNotice() (chat.Request, bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.notices = d.notices[1:]
	if len(d.notices) == 0 {
		d.notices = nil
		return chat.Request{}, false
	}
	return d.notices[0], true
}

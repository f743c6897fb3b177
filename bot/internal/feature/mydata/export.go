package mydata

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
)

// verbExport sends whoever presses it the rest of their export. Its argument counts the rows that they have.
const verbExport route.Verb = "export-from"

const (
	// fileRoom is the size at which a file ends. Discord takes 10 MiB.
	fileRoom = 8 << 20
	// exportsAtOnce leaves the database's connections to others.
	exportsAtOnce = 1
	exportName    = "sudokubot-mydata"
)

var errFileFull = errors.New("the file is full")

// export is one file of a person's data: JSON, which is zipped if it is too large, and then split if it still is.
type export struct {
	user   chat.UserID
	zipped bool
	// skip counts the rows in earlier files. rows counts those in this one, and more says that there are others.
	skip, rows int
	more       bool
}

// exportPerson only measures the file. It is written when it is its turn to be sent.
func (c *commands) exportPerson(ctx context.Context, req *route.Call) (chat.Reply, error) {
	e := export{user: req.User.ID}
	e.skip, _ = strconv.Atoi(req.Args.At(0))
	size, err := c.write(ctx, &e, io.Discard)
	if err == nil && e.more {
		e.zipped = true
		size, err = c.write(ctx, &e, io.Discard)
	}
	if err != nil || e.rows == 0 {
		return chat.Reply{Text: req.Say.Text(locale.NothingStored)}, err
	}
	file := chat.File{Name: exportName + ".json", Size: size, Load: func(ctx context.Context) ([]byte, error) {
		data := bytes.NewBuffer(make([]byte, 0, size))
		_, err := c.write(ctx, new(e), data)
		return data.Bytes(), err
	}}
	if e.zipped {
		file.Name = exportName + ".zip"
	}
	message := chat.Reply{
		Text: req.Say.Text(locale.Exported), Fallback: req.Say.Text(locale.ExportElsewhere), Files: []chat.File{file},
	}
	if e.more {
		next := chat.Button{Label: req.Say.Text(locale.NextPartButton), ID: verbExport.ID(strconv.Itoa(e.skip + e.rows))}
		message.Text, message.Rows = req.Say.Text(locale.ExportedInParts), chat.ButtonRows(next)
	}
	return message, nil
}

// counter counts what is written through it.
type counter struct {
	io.Writer
	size int64
}

func (c *counter) Write(data []byte) (int, error) {
	c.size += int64(len(data))
	return c.Writer.Write(data)
}

func (c *commands) write(ctx context.Context, e *export, to io.Writer) (size int64, err error) {
	if err := c.exports.Acquire(ctx, 1); err != nil {
		return 0, err
	}
	defer c.exports.Release(1)
	file := &counter{Writer: to}
	full := func() bool { return file.size >= fileRoom }
	if !e.zipped {
		err = c.writeJSON(ctx, e, file, full)
		return file.size, err
	}
	archive := zip.NewWriter(file)
	entry, err := archive.Create(exportName + ".json")
	if err == nil {
		err = errors.Join(c.writeJSON(ctx, e, entry, full), archive.Close())
	}
	return file.size, err
}

// writeJSON writes row by row, until the file is full.
func (c *commands) writeJSON(ctx context.Context, e *export, to io.Writer, full func() bool) error {
	e.rows, e.more = 0, false
	seen, current := 0, ""
	err := c.Store.Export(ctx, e.user, func(table string, r store.Record) error {
		if seen++; seen <= e.skip {
			return nil
		}
		if full() {
			return errFileFull
		}
		before := ","
		if current == "" {
			before = fmt.Sprintf("{\"user_id\": %q, \"tables\": {\n%q: [", e.user, table)
		} else if table != current {
			before = fmt.Sprintf("\n],\n%q: [", table)
		}
		current = table
		e.rows++
		row, err := json.MarshalIndent(r, "", " ")
		if err == nil {
			_, err = fmt.Fprintf(to, "%s\n%s", before, row)
		}
		return err
	})
	if e.more = errors.Is(err, errFileFull); err != nil && !e.more {
		return err
	}
	_, err = io.WriteString(to, "\n]}}\n")
	return err
}

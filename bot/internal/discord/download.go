package discord

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/discord/rest"
)

const (
	downloadTimeout = 20 * time.Second
	maxDownloadSize = 64 << 20 // whatever limit the caller gives
	maxRedirects    = 3
)

var errForeignHost = errors.New("the address is not one of Discord's attachment hosts")

// downloader fetches attachments. It never has the bot's token.
type downloader struct {
	origins []string
	http    *http.Client
}

func newDownloader(api *url.URL, transport http.RoundTripper) *downloader {
	d := &downloader{origins: []string{"https://cdn.discordapp.com", "https://media.discordapp.net", origin(api)}}
	d.http = &http.Client{
		Transport: transport,
		Timeout:   downloadTimeout,
		CheckRedirect: func(req *http.Request, via []*http.Request) error {
			if len(via) > maxRedirects {
				return errors.New("too many redirects")
			}
			return d.check(req.URL)
		},
	}
	return d
}

func origin(u *url.URL) string { return strings.ToLower(u.Scheme + "://" + u.Host) }

func (d *downloader) check(u *url.URL) error {
	if u.User != nil || !slices.Contains(d.origins, origin(u)) {
		return errForeignHost
	}
	return nil
}

func (d *downloader) attachment(a discordgo.MessageAttachment) chat.Attachment {
	return chat.Attachment{
		Name:        a.Filename,
		ContentType: a.ContentType,
		Size:        int64(a.Size),
		Fetch: func(ctx context.Context, limit int64) ([]byte, error) {
			data, err := d.fetch(ctx, a, min(limit, maxDownloadSize))
			if err != nil {
				return nil, fmt.Errorf("download an attachment: %w", rest.WithoutURL(err))
			}
			return data, nil
		},
	}
}

func (d *downloader) fetch(ctx context.Context, a discordgo.MessageAttachment, limit int64) ([]byte, error) {
	if int64(a.Size) > limit {
		return nil, chat.ErrTooLarge
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, a.URL, nil)
	if err != nil {
		return nil, err
	}
	if err := d.check(req.URL); err != nil {
		return nil, err
	}
	req.Header.Set("User-Agent", rest.UserAgent)
	resp, err := d.http.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("HTTP %d", resp.StatusCode)
	}
	if resp.ContentLength > limit {
		return nil, chat.ErrTooLarge
	}
	size := limit
	if resp.ContentLength > 0 {
		size = resp.ContentLength
	}
	// Room for it all at once, since a buffer that grows takes several times as much.
	data := bytes.NewBuffer(make([]byte, 0, size+2*bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(resp.Body, size+1)); err != nil {
		return nil, err
	}
	if int64(data.Len()) > size {
		return nil, chat.ErrTooLarge
	}
	return data.Bytes(), nil
}

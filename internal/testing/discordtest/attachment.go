package discordtest

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

const (
	maxFiles        = 10
	maxFileBytes    = 10 << 20
	maxRequestBytes = 25 << 20
)

// File is something that a user attaches.
type File struct {
	Name        string
	ContentType string // found from the data if empty
	Data        []byte
}

// Attachment is a file that the stand-in hosts.
type Attachment struct {
	ID          ID     `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	ContentType string `json:"content_type"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
	ProxyURL    string `json:"proxy_url"`
	Spoiler     bool   `json:"-"`
	Data        []byte `json:"-"`
}

// Download records that an attachment was fetched.
type Download struct {
	Filename string
	// Authorized tells that the request carried an Authorization header, which leaks the token.
	Authorized bool
}

// Downloads lists the attachments fetched so far.
func (s *Server) Downloads() []Download {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.downloads)
}

func (s *Server) hostFile(ch *Channel, f File) Attachment {
	id, now := s.newID(), s.cfg.Now()
	address := fmt.Sprintf("http://%s/attachments/%v/%v/%s?ex=%x&is=%x&hm=%x",
		s.host, ch.ID, id, url.PathEscape(f.Name), now.Add(24*time.Hour).Unix(), now.Unix(), uint64(id))
	s.files[id] = Attachment{
		ID: id, Filename: f.Name, ContentType: cmp.Or(f.ContentType, http.DetectContentType(f.Data)),
		Size: len(f.Data), URL: address, ProxyURL: address, Data: f.Data, Spoiler: strings.HasPrefix(f.Name, "SPOILER_"),
	}
	return s.files[id]
}

func (s *Server) dropFiles(files []Attachment) {
	for _, f := range files {
		delete(s.files, f.ID)
	}
}

func (s *Server) serveAttachment(w http.ResponseWriter, req *http.Request) {
	s.downloading.RLock()
	defer s.downloading.RUnlock()
	s.mu.Lock()
	file, found := s.files[parseID(req.PathValue("id"))]
	if found {
		s.downloads = append(s.downloads, Download{file.Filename, req.Header.Get("Authorization") != ""})
	}
	s.mu.Unlock()
	if _, signature, _ := strings.Cut(file.URL, "?"); !found || req.URL.RawQuery != signature {
		s.refuse(w, req, deny(http.StatusNotFound, 0, "no such attachment, or its signature is missing"))
		return
	}
	w.Header().Set("Content-Type", file.ContentType)
	_, _ = w.Write(file.Data) // the client may have gone
}

// upload is the part files[index] of a multipart request.
type upload struct {
	File
	index ID
}

func (c *call) readMultipart() error {
	parts, err := c.MultipartReader()
	if err != nil {
		return err
	}
	c.body = []byte("{}")
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if part.FormName() == "payload_json" {
			c.body = data
			continue
		}
		var index uint64
		if _, err := fmt.Sscanf(part.FormName(), "files[%d]", &index); err != nil || part.FileName() == "" {
			return fmt.Errorf("part %q is neither payload_json nor files[n] with a file name", part.FormName())
		}
		c.uploads = append(c.uploads, upload{File{Name: part.FileName(), Data: data}, ID(index)})
	}
}

func checkUploads(uploads []upload) *denial {
	if slices.ContainsFunc(uploads, func(u upload) bool { return len(u.Data) > maxFileBytes }) {
		return fileTooLarge
	}
	return nil
}

// attachmentRef names an upload by its index, or a file to keep by its ID.
type attachmentRef struct {
	ID          ID     `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
	Spoiler     bool   `json:"is_spoiler"`
}

// keptFiles gives what remains of old: everything, unless the body lists attachments.
func (b *messageBody) keptFiles(old []Attachment) ([]Attachment, *denial) {
	if !b.Attachments.set {
		return slices.Clone(old), nil
	}
	var kept []Attachment
	for _, ref := range b.Attachments.value {
		if d := checkLength("attachments.description", ref.Description, 0, 1024); d != nil {
			return nil, d
		}
		if i := slices.IndexFunc(old, func(a Attachment) bool { return a.ID == ref.ID }); i >= 0 {
			kept = append(kept, old[i])
		} else if !slices.ContainsFunc(b.uploads, func(u upload) bool { return u.index == ref.ID }) {
			return nil, invalid("attachments", "%v is neither an upload nor a file of the message", ref.ID)
		}
	}
	return kept, nil
}

func (s *Server) hostUpload(ch *Channel, u upload, refs []attachmentRef) Attachment {
	var ref attachmentRef
	if i := slices.IndexFunc(refs, func(r attachmentRef) bool { return r.ID == u.index }); i >= 0 {
		ref = refs[i]
	}
	file := s.hostFile(ch, File{Name: cmp.Or(ref.Filename, u.Name), Data: u.Data})
	file.Description, file.Spoiler = ref.Description, file.Spoiler || ref.Spoiler
	return file
}

package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/sudokubot/internal/locale"
)

//go:embed page/index.html page/*.css page/*.js page/*.svg worker/worker.js
var source embed.FS

var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

// file is one file of the page, ready to send.
type file struct {
	contentType, caching string
	plain, packed        []byte
}

func newFile(name, caching string, data []byte) file {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // Neither this level nor a buffer can fail.
	_, _ = w.Write(data)
	_ = w.Close()
	return file{contentType: contentTypes[path.Ext(name)], caching: caching, plain: data, packed: packed.Bytes()}
}

func (f file) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h, body := w.Header(), f.plain
	h.Set("Content-Type", f.contentType)
	h.Set("Cache-Control", f.caching)
	h.Set("Vary", "Accept-Encoding")
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		body = f.packed
	}
	_, _ = w.Write(body) // The browser may have gone.
}

// pageFiles returns the page by the patterns of its paths. All but the HTML is in a folder that is
// named after its content, so it can be cached for good.
var pageFiles = sync.OnceValue(func() map[string]file {
	const index = "page/index.html"
	names, _ := fs.Glob(source, "page/*") // All that is read here is embedded.
	hash, contents := sha256.New(), map[string][]byte{}
	var scripts, bases []string
	for _, name := range names {
		if name != index {
			contents[path.Base(name)], _ = source.ReadFile(name)
			hash.Write(contents[path.Base(name)])
			bases = append(bases, path.Base(name))
		}
		if path.Ext(name) == ".js" {
			scripts = append(scripts, path.Base(name))
		}
	}
	words := pageWords()
	markup, _ := source.ReadFile(index)
	hash.Write(slices.Concat(markup, words)) // The worker keeps these too, until the folder changes.
	folder := fmt.Sprintf("v%.4x", hash.Sum(nil))
	files := map[string]file{}
	for name, data := range contents {
		files["/"+folder+"/"+name] = newFile(name, "public, max-age=31536000, immutable", data)
	}
	var html bytes.Buffer
	err := template.Must(template.ParseFS(source, index)).Execute(&html, struct {
		Folder  string
		Scripts []string
		Words   json.RawMessage
	}{folder, scripts, words})
	if err != nil {
		panic(err)
	}
	files["/{$}"] = newFile(index, "no-cache", html.Bytes())
	files["/worker.js"] = newFile("worker.js", "no-cache", worker(folder, bases))
	return files
})

// worker returns the service worker that keeps the files of a folder.
func worker(folder string, names []string) []byte {
	script, _ := source.ReadFile("worker/worker.js")
	list, _ := json.Marshal(names)
	return fmt.Appendf(nil, "const folder = %q, files = %s;\n%s", folder, list, script)
}

// pageWords has every language, since the page must speak before it knows whose link it has.
func pageWords() json.RawMessage {
	words := map[locale.Language]map[string]string{}
	for _, language := range locale.Languages() {
		words[language] = locale.For(string(language)).PageWords()
	}
	data, _ := json.Marshal(words) // It holds nothing but text.
	return data
}

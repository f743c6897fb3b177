package rest

import (
	"bytes"
	"encoding/json"
	"mime"
	"net/http"
	"net/url"
	"path"

	"github.com/bwmarrin/discordgo"

	"example.com/sudokubot/bot/internal/chat"
)

// Call is one request to the API.
type Call struct {
	Method string
	URL    string // one of the library's endpoints
	Body   any    // sent as JSON, or as a form if it is url.Values
	Files  []chat.File
	// Bucket names the calls that share a rate limit, if that is not those with the same method and URL.
	Bucket string
	// With, if set, takes the place of the bot's token.
	With *Credential
	// Once marks a call that would take effect twice if it were repeated after a lost answer.
	Once bool
}

// Credential is a secret other than the bot's token. Its calls have a rate limit of their own.
type Credential struct {
	secret, authorization string
	bucket                bucket
}

// Secret is a credential in a call's URL or body, such as an interaction's token.
func Secret(secret string) *Credential { return &Credential{secret: secret, bucket: newBucket()} }

// Bearer is a user's access token.
func Bearer(token string) *Credential {
	return &Credential{secret: token, authorization: "Bearer " + token, bucket: newBucket()}
}

// authorize is a [discordgo.RequestOption].
func (c *Credential) authorize(cfg *discordgo.RequestConfig) {
	switch {
	case c == nil:
	case c.authorization == "":
		cfg.Request.Header.Del("Authorization")
	default:
		cfg.Request.Header.Set("Authorization", c.authorization)
	}
}

// Get is the call that reads an endpoint.
func Get(endpoint string) Call { return Call{Method: http.MethodGet, URL: endpoint} }

// Encode returns the body as it is sent.
func (c Call) Encode() (contentType string, body []byte, err error) {
	if c.Body == nil {
		return "", nil, nil
	}
	if form, ok := c.Body.(url.Values); ok {
		return "application/x-www-form-urlencoded", []byte(form.Encode()), nil
	}
	if len(c.Files) == 0 {
		body, err = json.Marshal(c.Body)
		return "application/json", body, err
	}
	files := make([]*discordgo.File, len(c.Files))
	for i, f := range c.Files {
		files[i] = &discordgo.File{
			Name:        UploadName(f),
			ContentType: mime.TypeByExtension(path.Ext(f.Name)),
			Reader:      bytes.NewReader(f.Data),
		}
	}
	return discordgo.MultipartBodyWithJSON(c.Body, files)
}

// UploadName marks a spoiler in the name too, which is what older clients go by.
func UploadName(f chat.File) string {
	if f.Spoiler {
		return "SPOILER_" + f.Name
	}
	return f.Name
}

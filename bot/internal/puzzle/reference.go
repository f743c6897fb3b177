package puzzle

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/sudokubot/bot/internal/chat"
	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/bot/internal/work"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/variant"
)

// A reference is a position in a control's id. It is one of:
//
//	the digits as one decimal number, and a bit for each entry if there are any, in base64
//	"~" and a key: the row that keeps the position
//
// The digits of a 9x9 take 46 characters, or 60 with entries. Those of a smaller grid follow its size and "!".
const (
	storedPrefix = "~"
	sizeSign     = "!"
	largestInID  = 9
)

// storedPosition names its parts, which a Position's own JSON would merge.
type storedPosition struct {
	Puzzle       *variant.Puzzle
	Entries      variant.Grid
	Marks, Notes variant.Marks
	Emptied      variant.Cells `json:",omitzero"`
	Hidden       variant.Grid  `json:",omitzero"`
	Zeros        variant.Cells `json:",omitzero"`
}

// Refer returns the reference of a position. It needs no store for digits alone in a small, usual grid.
func (s *Service) Refer(ctx context.Context, p variant.Position) (string, error) {
	if p.Rows <= largestInID && p.IsBare() && p == (variant.Position{Puzzle: p.Puzzle, Entries: p.Entries}) {
		return pack(p) + referenceSuffix(ctx), nil
	}
	return s.keep(ctx, p)
}

func (s *Service) keep(ctx context.Context, p variant.Position) (string, error) {
	data, err := encode(p)
	if err != nil {
		return "", err
	}
	key, err := s.Keep(ctx, data)
	return storedPrefix + key + referenceSuffix(ctx), err
}

func encode(p variant.Position) ([]byte, error) {
	var data bytes.Buffer
	packer := gzip.NewWriter(&data)
	stored := storedPosition{p.Puzzle, p.Entries, p.Marks, p.Notes, p.Emptied, p.Hidden, p.Zeros}
	err := errors.Join(json.NewEncoder(packer).Encode(stored), packer.Close())
	return data.Bytes(), err
}

func decode(data []byte) (p variant.Position, ok bool) {
	var stored storedPosition
	unpacker, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil || json.NewDecoder(unpacker).Decode(&stored) != nil || stored.Puzzle == nil {
		return p, false
	}
	return variant.Position{
		Puzzle: stored.Puzzle, Entries: stored.Entries, Zeros: stored.Zeros, Hidden: stored.Hidden,
		Marks: stored.Marks, Notes: stored.Notes, Emptied: stored.Emptied,
	}, true
}

// Keep stores what does not fit in a control's id, within the caller's quota, and returns its key.
func (s *Service) Keep(ctx context.Context, data []byte) (string, error) {
	caller := work.CallerOf(ctx)
	by := store.Actor{Server: chat.ServerID(caller.Server), User: chat.User{ID: chat.UserID(caller.User)}, At: s.Now()}
	return s.Store.Keep(ctx, by, data)
}

// Recall returns the position behind a reference.
func (s *Service) Recall(ctx context.Context, req *route.Call, reference string) (p variant.Position, err error) {
	key, isStored := strings.CutPrefix(strings.TrimSuffix(reference, picturedSuffix), storedPrefix)
	if !isStored {
		if p, ok := unpack(key); ok {
			return p, nil
		}
		return p, req.Refuse(locale.Outdated)
	}
	data, err := s.Store.Kept(ctx, key, s.Now())
	if errors.Is(err, store.ErrNotFound) {
		return p, req.Refuse(locale.Expired)
	} else if err != nil {
		return p, err
	}
	if p, ok := decode(data); ok {
		return p, nil
	}
	return p, req.Refuse(locale.Outdated)
}

// packedBytes returns the room for so many digits, of which each takes a little under 10/3 bits,
// and for as many bits.
func packedBytes(cells int) (digits, entries int) { return (cells*10/3+1)/8 + 1, (cells + 7) / 8 }

func pack(p variant.Position) string {
	digitBytes, entryBytes := packedBytes(p.Rows * p.Rows)
	number, _ := new(big.Int).SetString(strings.ReplaceAll(p.Digits().Line(p.Size), ".", "0"), 10)
	data := number.FillBytes(make([]byte, digitBytes))
	if entered := p.Entries.Filled().Minus(p.Givens.Filled()); !entered.Empty() {
		data = append(data, make([]byte, entryBytes)...)
		for _, c := range p.SceneCells(entered) {
			data[digitBytes+int(c)/8] |= 1 << (c % 8)
		}
	}
	text := base64.RawURLEncoding.EncodeToString(data)
	if p.Rows < largestInID {
		return strconv.Itoa(p.Rows) + sizeSign + text
	}
	return text
}

func unpack(text string) (p variant.Position, ok bool) {
	side := largestInID
	if size, rest, smaller := strings.Cut(text, sizeSign); smaller {
		side, _ = strconv.Atoi(size)
		text = rest
	}
	if side < 1 || side > largestInID {
		return p, false
	}
	digitBytes, entryBytes := packedBytes(side * side)
	data, _ := base64.RawURLEncoding.DecodeString(text)
	if len(data) != digitBytes && len(data) != digitBytes+entryBytes {
		return p, false
	}
	line := fmt.Sprintf("%0*d", side*side, new(big.Int).SetBytes(data[:digitBytes]))
	digits, err := variant.ParseGrid(line, variant.Square(side))
	p = variant.BarePuzzle(side, digits).Start()
	entered := slices.Concat(data[digitBytes:], make([]byte, entryBytes))
	for c := range p.Cells().All() {
		if i := p.SceneCell(c); entered[i/8]>>(i%8)&1 != 0 {
			p.Givens[c], p.Entries[c] = 0, digits[c]
		}
	}
	return p, err == nil
}

package puzzle

import (
	"context"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"math/big"
	"slices"
	"strings"

	"example.com/sudokubot/bot/internal/route"
	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/locale"
	"example.com/sudokubot/solver/grid"
)

// A reference is a position in a control's id. It is one of:
//
//	46 characters: the digits, as one decimal number in base64
//	60 characters: the digits, then a bit for each cell that holds an entry
//	"." and a key: the row that keeps those 45 bytes, and 2 for each cell's marks
//
// A row with notes has 2 more for each cell's notes. Above a cell's marks, a bit says "emptied".
const (
	digitBytes   = 34
	entryBytes   = 11
	markBytes    = 2 * 81
	emptiedBit   = 1 << 15
	storedPrefix = "."
)

// Refer returns the reference of a position. Only one with pencil marks needs the store.
func (d *Desk) Refer(ctx context.Context, p grid.Position) (string, error) {
	if p == p.Unmarked() {
		return base64.RawURLEncoding.EncodeToString(pack(&p)) + referenceSuffix(ctx), nil
	}
	key, err := d.Store.Keep(ctx, pack(&p), d.Now())
	return storedPrefix + key + referenceSuffix(ctx), err
}

// Recall returns the position behind a reference.
func (d *Desk) Recall(ctx context.Context, req *route.Call, reference string) (grid.Position, error) {
	reference = strings.TrimSuffix(reference, picturedSuffix)
	data, _ := base64.RawURLEncoding.DecodeString(reference)
	if key, stored := strings.CutPrefix(reference, storedPrefix); stored {
		var err error
		data, err = d.Store.Kept(ctx, key, d.Now())
		if errors.Is(err, store.ErrNotFound) {
			return grid.Position{}, req.Refuse(locale.Expired)
		} else if err != nil {
			return grid.Position{}, err
		}
	}
	p, ok := unpack(data)
	if !ok {
		return grid.Position{}, req.Refuse(locale.Outdated)
	}
	return p, nil
}

func pack(p *grid.Position) []byte {
	number, _ := new(big.Int).SetString(strings.ReplaceAll(p.Digits().String(), ".", "0"), 10)
	data := number.FillBytes(make([]byte, digitBytes))
	if *p == (grid.Position{Givens: p.Givens}) {
		return data
	}
	data = append(data, make([]byte, entryBytes)...)
	for c := range p.Entries.Filled().Minus(p.Givens.Filled()).All() {
		data[digitBytes+c/8] |= 1 << (c % 8)
	}
	marks := p.Marks
	for c := range p.Emptied.All() {
		marks[c] |= emptiedBit
	}
	if *p != p.Unmarked() {
		data, _ = binary.Append(data, binary.BigEndian, marks) // an array of integers always encodes
	}
	if p.HasNotes() {
		data, _ = binary.Append(data, binary.BigEndian, p.Notes)
	}
	return data
}

func unpack(data []byte) (p grid.Position, ok bool) {
	if !slices.Contains([]int{0, entryBytes, entryBytes + markBytes, entryBytes + 2*markBytes}, len(data)-digitBytes) {
		return p, false
	}
	digits := new(big.Int).SetBytes(data[:digitBytes]).String()
	var err error
	p.Givens, err = grid.Parse(strings.Repeat("0", max(0, 81-len(digits))) + digits)
	if err != nil {
		return p, false
	}
	data = append(data[digitBytes:], make([]byte, entryBytes+2*markBytes)...)
	for c := range p.Givens {
		if data[c/8]>>(c%8)&1 != 0 {
			p.Givens[c], p.Entries[c] = 0, p.Givens[c]
		}
		marks := grid.Digits(binary.BigEndian.Uint16(data[entryBytes+2*c:]))
		if marks&emptiedBit != 0 {
			p.Emptied = p.Emptied.With(grid.Cell(c))
		}
		p.Marks[c] = marks & grid.AllDigits
		p.Notes[c] = grid.Digits(binary.BigEndian.Uint16(data[entryBytes+markBytes+2*c:])) & grid.AllDigits
	}
	return p, true
}

package notation

import (
	"encoding/xml"
	"strings"
)

var xmlRoot = lazy(`<(ksudoku|Sudoku)[\s>]`)

// readSavedXML reads a game of KSudoku, or a list of cells that each name their place.
func readSavedXML(r *reader, text string) ([]reading, bool) {
	if !strings.Contains(text, "udoku") || r.number <= r.lookedAt {
		return nil, false
	}
	root := xmlRoot().FindStringSubmatch(text)
	if root == nil {
		return nil, false
	}
	document, more := r.document(func(line string) bool { return strings.Contains(line, "</"+root[1]+">") })
	if root[1] != "ksudoku" && !strings.Contains(document, "<Cell>") {
		return nil, false
	}
	r.skip(more)
	var save struct {
		Graph struct {
			Order int    `xml:"order,attr"`
			Kind  string `xml:"specific-type,attr"`
		} `xml:"game>puzzle>graph"`
		Values string `xml:"game>puzzle>values"`
		Cells  []struct {
			X      int    `xml:"x"`
			Y      int    `xml:"y"`
			Value  int    `xml:"value"`
			Origin string `xml:"origin"`
		} `xml:"Cell"`
	}
	err := xml.Unmarshal([]byte(document[max(0, strings.Index(document, "<"+root[1])):]), &save)
	switch {
	case err != nil:
	case save.Values != "":
		return []reading{readKSudoku(save.Graph.Order, save.Graph.Kind, save.Values)}, true
	case len(save.Cells) > 0:
		var cells []savedCell
		for _, c := range save.Cells {
			if c.Origin == "Calculated" { // by the app's solver, and not by the player
				c.Value = 0
			}
			cells = append(cells, savedCell{row: c.Y, column: c.X, digit: c.Value, given: true})
		}
		return []reading{readSavedCells(cells)}, true
	}
	return []reading{refusal(&Error{Cause: DamagedFile})}, true
}

// readKSudoku reads letters, of which b is 1 and j is 9.
func readKSudoku(order int, kind, values string) reading {
	switch {
	case kind != "" && kind != "Plain":
		return refusal(otherRules(strings.ToLower(kind)))
	case order != 9:
		return refusal(&Error{Cause: Size, Count: order})
	}
	return readCells(strings.Map(func(r rune) rune {
		if 'b' <= r && r <= 'j' {
			return r - 'b' + '1'
		}
		return r
	}, strings.TrimSpace(values)))
}

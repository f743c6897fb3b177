package explain

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// This file tells what clues rule out by their shape.

// alike tells what clues of one kind rule out by their shape alone.
func (t *teller) alike(parts []logic.Step) string {
	var clues []logic.Clue
	var removals []variant.Candidate
	for _, s := range parts {
		clues, removals = append(clues, s.Clues[0]), append(removals, s.Remove...)
	}
	values := vars{"Clues": t.clues(clues), "Value": clues[0].Value}
	if keys, digits := t.mottos(parts); len(keys) > 0 {
		values["Digits"], values["Highest"] = t.anyDigit(digits), t.before.Highest
		var told []string
		for _, key := range keys {
			told = append(told, t.say("deduce.motto."+key, values))
		}
		return sentences(sentences(told...), t.apart(parts...))
	}
	if len(parts) == 1 && clues[0].ID == variant.Arrow {
		return t.part(parts[0], longestStep)
	}
	if place := t.placeOnThermos(parts); place != "" {
		return sentences(place, t.so(removals))
	}
	if own := t.byOwnWords(parts[0]); len(parts) == 1 && own.text != "" {
		return sentences(own.text, t.so(own.unsaid), t.apart(parts...))
	}
	rule := sentences(t.rule(clues[0]), t.position(parts[0]))
	if len(parts) > 1 {
		rule = t.say("clue.all."+string(clues[0].ID), values)
	}
	return sentences(rule, t.so(removals), t.apart(parts...))
}

// mottos returns the keys of the well-known sentences that cover some bookkeeping, and the digits that go.
func (t *teller) mottos(parts []logic.Step) (keys []string, digits variant.Digits) {
	for _, s := range parts {
		if !s.IsMotto(t.before.Highest) || s.Clues[0].ID == variant.Whisper && s.Technique != logic.WhisperMiddle {
			return nil, 0
		}
		for _, gone := range s.Remove {
			digits |= gone.Digit.Set()
		}
	}
	if id := parts[0].Clues[0].ID; id != variant.Thermo {
		return []string{string(id)}, digits
	}
	if digits.Has(1) && digits.Has(t.before.Highest) {
		return []string{"ends"}, digits
	}
	if digits.Has(t.before.Highest) {
		keys = append(keys, "tip")
	}
	if digits.Has(1) {
		keys = append(keys, "bulb")
	}
	return keys, digits
}

// position says how a line carries an effect to cells that are not next to its cause.
func (t *teller) position(s logic.Step) string {
	k, line := s.Clues[0], s.Clues[0].Cells
	if k.ID == variant.Whisper && 2*k.Value > int(t.before.Highest) && !neighbourly(line, s.Because, losing(s)) {
		return sentences(t.say("deduce.reason.take-turns", nil), t.distance(s))
	}
	if k.ID == variant.SlowThermo {
		return t.say("deduce.reason.no-repeats", nil)
	}
	if k.ID == variant.Entropic || k.ID == variant.Modular {
		return sentences(t.say("deduce.reason."+string(k.ID), vars{"Nine": t.before.Highest == 9}), t.distance(s))
	}
	if k.ID == variant.Parity {
		return t.distance(s)
	}
	return ""
}

// distance counts along a line from the one cell that a step rests on to the one that it is about.
func (t *teller) distance(s logic.Step) string {
	line, cell := s.Clues[0].Cells, cmp.Or(t.asked, losing(s))
	if s.Because.Len() != 1 || cell.Len() != 1 || neighbourly(line, s.Because, cell) {
		return ""
	}
	from, to := slices.Index(line, s.Because.First()), slices.Index(line, cell.First())
	count := max(to-from, from-to)
	if isLoop := line[0] == line[len(line)-1]; isLoop {
		count = min(count, len(line)-1-count)
	}
	return t.say("deduce.reason.along", vars{"Cell": line[to], "From": line[from], "Count": count})
}

// neighbourly reports whether each of some cells is next to one of some causes on a line, if there are any.
func neighbourly(line []variant.Cell, causes, cells variant.Cells) bool {
	for i, c := range line {
		if causes.Has(c) {
			cells = cells.Minus(variant.CellsOf(line[max(i-1, 0):min(i+2, len(line))]...))
		}
	}
	return cells.Empty() || causes.Empty()
}

package explain

import (
	"cmp"
	"slices"

	"example.com/sudokubot/solver/variant"
	"example.com/sudokubot/solver/variant/logic"
)

// thermo counts from both ends of a thermometer to the one cell that a step is about.
func (t *teller) thermo(s logic.Step) argument {
	const short, mostListed = 3, 5
	k, cells := s.Clues[0], cmp.Or(t.asked, losing(s))
	if len(k.Cells) == int(t.before.Highest) {
		text := t.say("deduce.thermo.full", vars{"Clue": t.name(k), "Highest": len(k.Cells)})
		return argument{text: text, isWhole: true}
	}
	i := slices.Index(k.Cells, cells.First())
	isPlain := len(k.Cells) <= short && s.Because.Empty() ||
		s.Because.Len() == 1 && s.Because.And(t.before.Open()).Empty() && neighbourly(k.Cells, s.Because, cells)
	if cells.Len() > 1 || i < 0 || isPlain {
		return argument{}
	}
	lost, fromTip := lostBy(s, cells), slices.Clone(k.Cells[i:])
	slices.Reverse(fromTip)
	told, allowed := []string{t.rule(k)}, t.before.AllDigits()
	for end, line := range [][]variant.Cell{k.Cells[:i+1], fromTip} {
		text, room := t.countAlong(line, end == 1)
		if own := t.before.Marks[cells.First()]; own&^room != 0 && (lost&^room != 0 || !t.asked.Empty()) {
			told, allowed = append(told, text), allowed&room
		}
	}
	others := allowed &^ t.before.Marks[cells.First()]
	if !t.asked.Empty() && others != 0 && others.Len() < mostListed && others&^t.seenBy(cells) == 0 {
		told = append(told, t.lacking(cells, others))
	}
	if lost&allowed != 0 {
		return argument{}
	}
	if t.asked.Empty() {
		return argument{text: sentences(told...), unsaid: t.settling(s)}
	}
	return argument{text: sentences(told...), isWhole: true}
}

// placeOnThermos says how near an end the one digit must be that some thermometers lose by their shape.
func (t *teller) placeOnThermos(parts []logic.Step) string {
	d, highest := int(parts[0].Remove[0].Digit), int(t.before.Highest)
	nearBulb, nearTip := true, true
	for _, s := range parts {
		line := s.Clues[0].Cells
		for _, gone := range s.Remove {
			i := slices.Index(line, gone.Cell)
			if s.Clues[0].ID != variant.Thermo || int(gone.Digit) != d {
				return ""
			}
			nearBulb, nearTip = nearBulb && i >= d, nearTip && len(line)-i > highest-d+1
		}
	}
	switch {
	case nearBulb:
		return t.say("deduce.thermo.first", vars{"Digit": d, "Count": d})
	case nearTip:
		return t.say("deduce.thermo.last", vars{"Digit": d, "Count": highest - d + 1})
	}
	return ""
}

// countAlong goes from an end of a thermometer to the last of some cells, and returns the digits left for that.
func (t *teller) countAlong(line []variant.Cell, down bool) (text string, room variant.Digits) {
	room = t.before.AllDigits()
	nearest, key := variant.Digits.First, "up"
	if down {
		nearest, key = variant.Digits.Last, "down"
	}
	from, limit := -1, variant.Digit(0)
	for i, c := range line[:len(line)-1] {
		d := nearest((t.before.Marks[c] | t.digits[c].Set()) & room)
		if d != nearest(room) || t.digits[c] != 0 {
			from, limit = i, d
		}
		if room &= d.Set() - 1; !down {
			room = t.before.AllDigits() &^ (d.Set()<<1 - 1)
		}
	}
	values := vars{"Cell": line[len(line)-1], "N": len(line) - 2 - from, "Limit": nearest(room)}
	if from < 0 {
		return t.say("deduce.thermo."+key, values), room
	}
	values["From"], values["Digit"], values["Placed"] = line[from], limit, t.digits[line[from]] != 0
	values["N"] = len(line) - 1 - from
	if room.Len() == 1 && !t.asked.Empty() {
		return t.say("deduce.thermo."+key+"-to-end", values), room // Its limit would be the answer.
	}
	return t.say("deduce.thermo."+key+"-from", values), room
}

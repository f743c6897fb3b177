package plea

import (
	"strings"
	"testing"
)

const puzzle = "1..45...94.....1....91...4624.5.86...6.2...7.91.36..2..34....6.6.1.43...8.2...3.4"

var examples = map[Wish]string{
	Bare: `| puzzle: | ? | <@123456789012345678> | ED=7.1/1.2/1.2 | board = | https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54+x1p7rjtn/nQaCR3PgIm9hk0UM6zR4rssX0QAOwD26gMbawMHQFcALhD0W1IAG4BDADYm4iG3ij2ALNiA`,
	Solve: `solve | Solve! | /solve | please solve this | can you solve this for me? | solve this evil one from the paper | I give up, solve it |
		no hints, just solve it | I can't do it, please solve it | I want you to solve it | what's the solution? | give me the answer please |
		I'm stuck, can you solve it? | could you solve it without guessing? | solve and explain | I can't solve it, can you solve it? |
		Lösen | löse das bitte | Kannst du dieses schwere Rätsel lösen? | Zeig mir die Lösung | keine Tipps, einfach lösen | Wie lautet die Lösung?`,
	Hint: `hint | Tipp | don't solve it, just a hint | no spoilers | solve, no spoilers | I'm stuck | any tips? | how do I solve this | how to solve? |
		don’t solve | do not solve | never solve it | I can't solve it | let me solve it | I'd like to solve it | help me solve it | teach me to solve this |
		can you help me solve it | solve r1c2 | solve one cell | solve the top left box | solve it but don't tell me | solve it? no | no solution please |
		I have no clue | explain the next step | explain without spoiling it | I'm trying to solve this | can I solve this? | don't check, just a nudge |
		I don't want you to solve it | don't, I repeat, do not solve it | what's the answer for r4c5 | can you show me how to solve it | help |
		anything but the solution, I'm stuck | solve it? I'd rather not | will solve it later |
		Wie löse ich das? | bitte nicht lösen | löse es nicht | Ich will es selbst lösen | Ich kann das nicht lösen | keine Lösung bitte | Hilfe |
		Kannst du mir zeigen, wie man das löst? | Ich komme nicht weiter | Kannst du mir sagen, wie ich das lösen kann? | Hilf mir, es zu lösen |
		Ich versuche, das zu lösen | I need help, to solve this is hard | without the full answer | Ich schaffe es nicht, das zu lösen`,
	Check: `check | Prüfen | did I make a mistake? | I can't find my error | is my solution right? | don't solve, only check | is there no mistake? |
		check it, no spoilers | is this the solution? | Habe ich einen Fehler gemacht? | Stimmt das so? | Ist meine Lösung richtig? | is this solvable?`,
	Explain: `explain | Erklären | walk me through it`,
	Rate:    `rate | how hard is this? | Wie schwer ist das?`,
	Unclear: `look at this | please | 🙏 | box 5? | помогите | 助けて | je suis bloqué | my attempt`,
}

func TestHear(t *testing.T) {
	for want, list := range examples {
		for said := range strings.SplitSeq(list, "|") {
			said = strings.TrimSpace(said)
			for _, message := range []string{said + " " + puzzle, "<@1> ```text\n" + puzzle + "\n```\n" + said} {
				if got := Hear(message).Wish; got != want {
					t.Errorf("%q is heard as %s, want %s", said, got, want)
					break
				}
			}
		}
	}
}

func TestTheWordsOfAFormAreNoPlea(t *testing.T) {
	for _, form := range []string{
		strings.ReplaceAll(puzzle, ".", "x"),
		strings.Repeat("Row 1: 1 x x | 4 5 x | x x 9\n", 9),
		"int grid[9][9] = {{1, null, None}}",
		"3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9",
		"#A Someone\n" + puzzle,
		"1️⃣⬜⬜4️⃣5️⃣",
		"00015097c6c3 " + puzzle + "  2.3",
	} {
		if got := Hear(form).Wish; got != Bare {
			t.Errorf("%q is heard as %s", form, got)
		}
	}
}

package phrase

import (
	"fmt"
	"strings"
	"testing"
)

const puzzle = "1..45...94.....1....91...4624.5.86...6.2...7.91.36..2..34....6.6.1.43...8.2...3.4"

var examples = map[Wish]string{
	Bare: `| puzzle: | ? | <@123456789012345678> | ED=7.1/1.2/1.2 | board = | https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54+x1p7rjtn/nQaCR3PgIm9hk0UM6zR4rssX0QAOwD26gMbawMHQFcALhD0W1IAG4BDADYm4iG3ij2ALNiA`,
	Solve: `solve | Solve! | /solve | please solve this | can you solve this for me? | solve this evil one from the paper | I give up, solve it |
		no hints, just solve it | I can't do it, please solve it | I want you to solve it | what's the solution? | give me the answer please |
		I'm stuck, can you solve it? | could you solve it without guessing? | solve and explain | I can't solve it, can you solve it? |
		Lösen | löse das bitte | Kannst du dieses schwere Rätsel lösen? | Zeig mir die Lösung | keine Tipps, einfach lösen | Wie lautet die Lösung? |
		please solve this one for me, thanks | solve this sudoku from today's paper | kannst du das bitte lösen? | solve it 🙏 | solve puzzle 12 |
		hey, could you solve this for me? Thank you! | this is too hard, solve it | I've been stuck for hours, just solve it | solve the rest |
		solve the whole thing | can someone solve this? | ok so solve it | solve it <:pray:123456789012345678> | solution please | solve this 9x9 |
		solve this sukaku | löse dieses Sukaku | solve this windoku |
		Ich gebe auf, löse es | löse das Sudoku aus der Zeitung von heute | Ich komme nicht weiter, bitte lösen. Vielen Dank! | Lösung bitte |
		my mom sent me this, can you solve it | just solve it already | solve this, it's driving me crazy | löse das, ich krieg es nicht hin`,
	Hint: `hint | Tipp | don't solve it, just a hint | no spoilers | solve, no spoilers | I'm stuck | any tips? | how do I solve this | how to solve? |
		don’t solve | do not solve | never solve it | I can't solve it | let me solve it | I'd like to solve it | help me solve it | teach me to solve this |
		can you help me solve it | solve r1c2 | solve one cell | solve the top left box | solve it but don't tell me | solve it? no | no solution please |
		I have no clue | explain the next step | explain without spoiling it | I'm trying to solve this | can I solve this? | don't check, just a nudge |
		I don't want you to solve it | don't, I repeat, do not solve it | what's the answer for r4c5 | can you show me how to solve it | help |
		anything but the solution, I'm stuck | solve it? I'd rather not | will solve it later |
		Wie löse ich das? | bitte nicht lösen | löse es nicht | Ich will es selbst lösen | Ich kann das nicht lösen | keine Lösung bitte | Hilfe |
		Kannst du mir zeigen, wie man das löst? | Ich komme nicht weiter | Kannst du mir sagen, wie ich das lösen kann? | Hilf mir, es zu lösen |
		Ich versuche, das zu lösen | I need help, to solve this is hard | without the full answer | Ich schaffe es nicht, das zu lösen |
		solve two cells | solve 3 cells please | solve the left column | solve the 7s for me | can you solve one 5 for me | löse zwei Felder |
		löse nur die Fünfen | could you solve this up to where I need an x-wing | solve the 7's | solve a few | solve r12c3 | löse die 5er, nur die |
		explain why I'm stuck | can you explain how to start | erklär mir, wie ich anfangen soll | explain what to look for | explain the trick |
		I'm stuck, normal rules apply | you can't solve this | box 5? | solve a 5 for me | what can I rule out next?`,
	Check: `check | Prüfen | did I make a mistake? | I can't find my error | is my solution right? | don't solve, only check | is there no mistake? |
		check it, no spoilers | is this the solution? | Habe ich einen Fehler gemacht? | Stimmt das so? | Ist meine Lösung richtig? | is this solvable? |
		explain what I did wrong | erklär mir meinen Fehler | passt das so? | does this look ok? | hab ich mich irgendwo verschrieben? | looking good? |
		is this solution ok? | is it the solution? | is this the full solution? | ist die Lösung ok? | hier ist die Lösung |
		explain my mistake | sieht das gut aus? | ist das so in Ordnung? | any typos? | hab ich einen Tippfehler? | does this break the rules? | is this okay? |
		did I mistype something | alles gut bisher? | haut das hin?`,
	Explain: `explain | Erklären | walk me through it | explain this one step by step please | can you explain how to solve this? | explain the solution |
		erklär mir den Lösungsweg | kannst du mir das erklären? | erklär mir, wie man das löst`,
	Rules: `explain the rules | erklär mir die Regeln | what are the rules? | rules? | Welche Regeln gelten hier? | I don't understand the rules`,
	Rate: `rate | how hard is this? | Wie schwer ist das? | Can you solve this? Just yes or no | Kannst du das lösen? Nur ja oder nein |
		can you solve this? I only want to know if it's possible | Is anyone able to solve this without guessing? | can anyone solve this without guessing? |
		is it possible to solve this? | can it be solved? | kannst du das überhaupt lösen? | kann man das ohne zu raten lösen?`,
	Unclear: `look at this | please | 🙏 | помогите | 助けて | je suis bloqué | my attempt | I give up |
		first correct answer wins | please test, no spoilers | wer zuerst richtig löst, gewinnt |
		solve it in private please | solve but hide it | would you solve this with a swordfish or is there something easier | solve one | solve 5 | solve r4 |
		solve the sevens | solve the easy ones | solve e5 | solve 50% | solve it 🤫 | solve it quietly | solve it and DM me | löse es verdeckt | löse eins | solve it tomorrow`,
}

func TestWhatARequestAsksFor(t *testing.T) {
	for want, texts := range examples {
		for said := range strings.SplitSeq(texts, "|") {
			said = strings.TrimSpace(said)
			for _, message := range []string{said + " " + puzzle, "<@1> ```text\n" + puzzle + "\n```\n" + said} {
				if got := Read(message).Wish; got != want {
					t.Errorf("%q is read as %s, want %s", said, got, want)
					break
				}
			}
		}
	}
}

func TestTheWordsOfAFormAskForNothing(t *testing.T) {
	for _, form := range []string{
		strings.ReplaceAll(puzzle, ".", "x"),
		strings.Repeat("Row 1: 1 x x | 4 5 x | x x 9\n", 9),
		"int grid[9][9] = {{1, null, None}}",
		"3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9",
		"#A Someone\n" + puzzle,
		"Sudoku 12\n" + puzzle,
		"1️⃣⬜⬜4️⃣5️⃣",
		"00015097c6c3 " + puzzle + "  2.3",
	} {
		if got := Read(form).Wish; got != Bare {
			t.Errorf("%q is read as %s", form, got)
		}
	}
}

func TestAnOrderIsReadBesideAnyForm(t *testing.T) {
	for _, form := range []string{
		strings.Join(strings.Split(puzzle, ""), " "),
		strings.Join(strings.Split(strings.ReplaceAll(puzzle, ".", "0"), ""), ", "),
		strings.Repeat("530070000\n", 9),
		strings.Repeat("5 3 x | x 7 x | x x x\n", 9),
		strings.Repeat("1.AB..FG.3..CE.9\n", 16),
		"12.. ..12 2... ...3",
	} {
		for _, message := range []string{"solve " + form, "please solve this:\n" + form, form + " solve it"} {
			if got := Read(message).Wish; got != Solve {
				t.Errorf("%q is read as %s", message, got)
			}
		}
		if got := Read("solve the 7s " + form).Wish; got != Hint {
			t.Errorf("a part of %q is read as %s", form, got)
		}
	}
}

func TestTheLabelsOfAGridAskForNoRow(t *testing.T) {
	for _, label := range []string{"Row %d: ", "Zeile %d: ", "Reihe %d ", "line %d = ", "r%d: ", "Column %d: ", "Box %d\n"} {
		for _, row := range []string{"53..7....\n", "5 3 x | x 7 x | x x x\n", "530070000 "} {
			form := ""
			for i := range 9 {
				form += fmt.Sprintf(label, i+1) + row
			}
			for said, want := range map[string]Wish{
				"": Bare, "solve\n": Solve, "löse ": Solve, "solve row 5\n": Hint, "solve row 1....\n": Hint,
			} {
				if got := Read(said + form).Wish; got != want {
					t.Errorf("%q is read as %s, want %s", said+form, got, want)
				}
			}
		}
	}
	if got := Read("solve row 1, row 2, row 3, row 4 " + puzzle).Wish; got != Hint {
		t.Errorf("a list of rows is read as %s", got)
	}
}

func TestAQuestionAboutUniqueness(t *testing.T) {
	for said, want := range map[string]bool{
		"I think this killer has two valid solutions, or have I missed a rule?": true,
		"does this have more than one solution?":                                true,
		"is there a second solution?":                                           true,
		"Hat das mehrere Lösungen?":                                             true,
		"gibt es nur eine Lösung?":                                              true,
		"I get two solutions, where is my mistake?":                             false,
		"is my solution right?":                                                 false,
	} {
		if got := Read(said + " " + puzzle).AsksIfUnique(); got != want {
			t.Errorf("%q: %t, want %t", said, got, want)
		}
	}
}

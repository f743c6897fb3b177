package notation

import (
	"fmt"
	"strings"
	"testing"

	"example.com/sudokubot/solver/grid"
)

// bareSukaku has no placed digit: each cell may hold that of the solution, or the next.
func bareSukaku() (p grid.Position) {
	for c, d := range grid.MustParse(solution) {
		p.Marks[c] = d.Set() | (d%9 + 1).Set()
	}
	return p
}

func expectSukaku(t *testing.T, text string) {
	t.Helper()
	if got, errs := readAll(text); len(got) != 1 || len(errs) > 0 || got[0].Position != bareSukaku() {
		t.Errorf("read %.90q from\n%s", results(text), text)
	}
}

func TestASukakuMayHaveLabels(t *testing.T) {
	for _, blank := range []string{".", "0"} {
		cells := blanked(sukakuOf(bareSukaku()), blank)
		for _, label := range []string{"r¶: ", "R¶ ", "Row ¶ ", "Zeile ¶:", "¶ ", "¶. ", "¶) ", "¶ | ", "¶\t", "§ ", "§: "} {
			for _, gap := range []string{"", " "} {
				var rows []string
				for i := range 9 {
					name := strings.NewReplacer("¶", fmt.Sprint(i+1), "§", string(rune('A'+i))).Replace(label)
					rows = append(rows, name+strings.TrimSpace(grouped(cells[81*i:81*(i+1)], 9, gap)))
				}
				expectSukaku(t, strings.Join(rows, "\r\n"))
				expectSukaku(t, strings.Join(rows, "\n\n")+".")
				expectSukaku(t, strings.Join(rows, " "))
			}
		}
	}
}

func TestTheSolutionAfterASukakuIsNoPuzzle(t *testing.T) {
	cells := sukakuOf(bareSukaku())
	for _, form := range []string{cells, grouped(cells, 9, " "), grouped(cells, 81, " ")} {
		for _, gap := range []string{" ", "\t", ",", " solution: ", "\n"} {
			expectSukaku(t, strings.TrimSpace(form)+gap+solution)
		}
	}
}

func TestAnIncompleteSukakuIsOneError(t *testing.T) {
	cells := sukakuOf(bareSukaku())
	expect(t, grouped(cells[9:], 9, "\n"), "cell-count 80")
	expect(t, grouped(cells[81:], 81, "\n"), "row-count 8")
}

func TestNineLabelledClassicsStayAList(t *testing.T) {
	var list string
	for i := range 9 {
		list += fmt.Sprintf("%d: %s\n", i+1, []string{puzzle, other}[i%2])
	}
	if got, errs := readAll(list); len(got) != 9 || len(errs) > 0 {
		t.Errorf("read %.90q", results(list))
	}
}

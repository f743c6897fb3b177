package e2e

import (
	"slices"
	"testing"

	"example.com/sudokubot/internal/testing/discordtest"
)

func TestARacesFormNamesItsRowsAndTakesAPicture(t *testing.T) {
	t.Parallel()
	n := startNight(newWorld(t, discordtest.Config{}), "race", nil)
	player := n.AddUser("bo").In(n.thread)
	pressed, err := player.Press(n.puzzle, "Answer")
	n.check(err)
	ack, err := pressed.Ack(n.ctx)
	n.check(err)
	form := ack.Modal
	wantText(t, form.Inputs()[0].Label, "Rows 8 and 9")
	picture := discordtest.File{Name: "mine.png", ContentType: "image/png", Data: readBytes(t, "bot/testdata/pictures/nearly-full.png")}
	wantText(t, n.answer(player.SubmitFile(form, picture)).Content, "1 cell of your answer is still open")
	wantText(t, n.answer(player.Submit(form, map[string]string{"grid": nightSolution[63:]})).Content, "Correct")
}

func TestAnAnswerInTheOpenIsRemovedIfTheBotMay(t *testing.T) {
	t.Parallel()
	w := newWorld(t, discordtest.Config{})
	w.expectRefusals = true
	n := startNight(w, "race", nil)
	player := n.AddUser("bo")
	stands := func(posted discordtest.Message) bool {
		return slices.ContainsFunc(n.thread.Messages(), func(m discordtest.Message) bool { return m.ID == posted.ID })
	}
	first := player.In(n.thread).Say(nightSolution)
	n.await(n.thread, player.Mention(), "Please delete")
	n.channel.SetBotPermissions(discordtest.DefaultPermissions | discordtest.ManageMessages)
	second := player.In(n.thread).Say(nightSolution[63:])
	n.await(n.thread, player.Mention(), "I removed")
	if !stands(first) || stands(second) {
		t.Errorf("the first stands: %v; the second: %v", stands(first), stands(second))
	}
}

package discordtest

import "testing"

func TestFatalIdentifies(t *testing.T) {
	r := newRig(t, Config{DenyMessageContent: true})
	for code, d := range map[string]object{
		"4004": {"token": "wrong", "intents": 1},
		"4013": {"token": r.token, "intents": 1 << 40},
		"4014": {"token": r.token, "intents": allMessages},
	} {
		d["properties"] = object{}
		r.dial(opIdentify, d)
		r.hear("close " + code)
	}
	r.equal(len(r.Refusals()), "3")
}

func TestResumeReplaysWhatWasMissed(t *testing.T) {
	r := newRig(t, Config{})
	id := r.connect(allMessages)
	r.Disconnect(4000)
	r.hear("close 4000")
	r.ada.Say("missed")
	r.dial(opResume, object{"token": r.token, "session_id": id, "seq": 2})
	r.hear("missed")
	r.hear("RESUMED")
	r.equal(r.Gateway(), "{1 1 1 0}")
	r.dial(opResume, object{"token": r.token, "session_id": id, "seq": 99})
	r.hear("close 4007")
	r.dial(opResume, object{"token": r.token, "session_id": id, "seq": 2})
	r.hear(`"op":9`)
}

func TestContentNeedsItsIntent(t *testing.T) {
	r := newRig(t, Config{})
	r.connect(4609)
	r.ada.Say("secret")
	r.hear(`"content":""`)
	r.ada.Say(r.Bot().Mention() + " mentioned")
	r.hear("mentioned")
	r.ada.user.In(r.ada.user.DM()).Say("direct")
	r.hear("direct")
}

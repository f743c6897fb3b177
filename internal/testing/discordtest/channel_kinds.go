package discordtest

const (
	channelStage = 13
	channelForum = 15
)

// AddForum makes a channel that holds only threads.
func (g *Guild) AddForum(name string) *Channel { return g.addOfKind(name, channelForum) }

// AddStage makes a stage channel, which takes messages but no threads.
func (g *Guild) AddStage(name string) *Channel { return g.addOfKind(name, channelStage) }

func (g *Guild) addOfKind(name string, kind int) *Channel {
	ch := g.AddChannel(name)
	ch.srv.mu.Lock()
	defer ch.srv.mu.Unlock()
	ch.kind = kind
	return ch
}

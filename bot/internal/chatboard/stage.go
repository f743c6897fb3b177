package chatboard

import (
	"hash/maphash"

	lru "github.com/hashicorp/golang-lru/v2"

	"example.com/sudokubot/bot/internal/store"
	"example.com/sudokubot/internal/coach"
	"example.com/sudokubot/solver/variant"
)

// Pick chooses a stage of a hint, counted from 0. Seen is the one last shown, or else -1.
type Pick func(hint coach.Help, seen int) int

// Further picks the next stage.
func Further(_ coach.Help, seen int) int { return seen + 1 }

// SeenStages has the stage that each recent game's hint has reached. If one is lost, its hint starts again.
type SeenStages = lru.Cache[store.GameID, seenStage]

type seenStage struct {
	board uint64
	stage int
}

// NewSeenStages returns an empty memory.
func NewSeenStages() *SeenStages {
	const mostGames = 4096
	seen, _ := lru.New[store.GameID, seenStage](mostGames) // It fails only for a size below 1.
	return seen
}

func (b *Boards) stageSeen(g store.Game) int {
	if last, known := b.Seen.Get(g.ID); known && last.board == hashOf(g) {
		return last.stage
	}
	return -1
}

func (b *Boards) noteSeen(g store.Game, stage int) {
	b.Seen.Add(g.ID, seenStage{hashOf(g), stage})
}

var seed = maphash.MakeSeed()

// hashOf leaves out the notes, as they change no hint.
func hashOf(g store.Game) uint64 {
	p := g.Position()
	return maphash.Comparable(seed, variant.Position{Entries: p.Entries, Zeros: p.Zeros, Marks: p.Marks})
}

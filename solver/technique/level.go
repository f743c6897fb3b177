package technique

// Level is how far up the ladder logic may go. Each level includes those below.
type Level uint8

// The levels of logic.
const (
	Singles  Level = iota + 1 // naked and hidden singles
	Basic                     // locked candidates, naked and hidden subsets
	Advanced                  // the common named patterns, and unbranched chains
	All                       // the rare patterns, and forcing chains and nets
)

var levelNames = []string{"singles", "basic", "advanced", "all"}

// Levels returns the levels in ascending order.
func Levels() []Level { return []Level{Singles, Basic, Advanced, All} }

// String returns the level's name, or nothing for the zero Level.
func (l Level) String() string {
	if l < Singles || l > All {
		return ""
	}
	return levelNames[l-Singles]
}

// Package technique finds the deductions that people make. A finder reads a board and yields
// steps as data; it changes nothing and words nothing.
package technique

import (
	"iter"
	"slices"

	"example.com/sudokubot/solver/grid"
	"example.com/sudokubot/solver/internal/chain"
)

// ID names a technique, in the command line and in JSON too.
type ID string

// The techniques.
const (
	FullHouse    ID = "full-house"
	HiddenSingle ID = "hidden-single"
	NakedSingle  ID = "naked-single"
	Pointing     ID = "pointing"
	Claiming     ID = "claiming"
	NakedPair    ID = "naked-pair"
	NakedTriple  ID = "naked-triple"
	NakedQuad    ID = "naked-quad"
	HiddenPair   ID = "hidden-pair"
	HiddenTriple ID = "hidden-triple"
	HiddenQuad   ID = "hidden-quad"

	XWing              ID = "x-wing"
	Skyscraper         ID = "skyscraper"
	TwoStringKite      ID = "two-string-kite"
	TurbotFish         ID = "turbot-fish"
	XYWing             ID = "xy-wing"
	Swordfish          ID = "swordfish"
	XYZWing            ID = "xyz-wing"
	RemotePair         ID = "remote-pair"
	WWing              ID = "w-wing"
	EmptyRectangle     ID = "empty-rectangle"
	UniqueRectangle    ID = "unique-rectangle"
	BUG                ID = "bug"
	HiddenRectangle    ID = "hidden-rectangle"
	AvoidableRectangle ID = "avoidable-rectangle"
	FinnedXWing        ID = "finned-x-wing"
	SimpleColouring    ID = "simple-colouring"
	Jellyfish          ID = "jellyfish"
	FinnedSwordfish    ID = "finned-swordfish"
	MultiColouring     ID = "multi-colouring"
	XChain             ID = "x-chain"
	XYChain            ID = "xy-chain"
	FinnedJellyfish    ID = "finned-jellyfish"
	SueDeCoq           ID = "sue-de-coq"
	AIC                ID = "aic"
	ALSXZ              ID = "als-xz"
	ALSXYWing          ID = "als-xy-wing"
	ALSChain           ID = "als-chain"
	GroupedAIC         ID = "grouped-aic"
	DeathBlossom       ID = "death-blossom"
	WXYZWing           ID = "wxyz-wing"
	Medusa             ID = "medusa"

	FrankenFish ID = "franken-fish"
	MutantFish  ID = "mutant-fish"
	Exocet      ID = "exocet"
	MSLS        ID = "msls"
	Tridagon    ID = "tridagon"
	Template    ID = "template"
)

// Technique is a rung of the ladder.
type Technique struct {
	ID     ID
	Family Family
	Level  Level
	// NeedsUnique is set if the technique is sound only in a puzzle with one solution.
	NeedsUnique bool
	find        finder
	// thorough, if set, also finds what is too large to offer unasked.
	thorough finder
}

// A function that makes a hot finder is marked go:noinline. Inlined into the ladder, its closure
// would lose the inlining of its own loops, and allocate in each.
type finder func(*grid.Board, *Budget) iter.Seq[Step]

// quick adapts a finder whose work is too little to count.
func quick(find func(*grid.Board) iter.Seq[Step]) finder {
	return func(b *grid.Board, _ *Budget) iter.Seq[Step] { return find(b) }
}

// ladder holds every technique, the easiest for people first.
var ladder = []Technique{
	{ID: FullHouse, Family: SingleFamily, Level: Singles, find: quick(fullHouses)},
	{ID: HiddenSingle, Family: SingleFamily, Level: Singles, find: quick(hiddenSingles)},
	{ID: NakedSingle, Family: SingleFamily, Level: Singles, find: quick(nakedSingles)},
	{ID: Pointing, Family: IntersectionFamily, Level: Basic, find: lockedCandidates(Pointing, boxesIntoLines)},
	{ID: Claiming, Family: IntersectionFamily, Level: Basic, find: lockedCandidates(Claiming, linesIntoBoxes)},
	{ID: NakedPair, Family: NakedSubsetFamily, Level: Basic, find: nakedSubsets(NakedPair, 2)},
	{ID: HiddenPair, Family: HiddenSubsetFamily, Level: Basic, find: hiddenSubsets(HiddenPair, 2)},
	{ID: NakedTriple, Family: NakedSubsetFamily, Level: Basic, find: nakedSubsets(NakedTriple, 3)},
	{ID: HiddenTriple, Family: HiddenSubsetFamily, Level: Basic, find: hiddenSubsets(HiddenTriple, 3)},
	{ID: NakedQuad, Family: NakedSubsetFamily, Level: Basic, find: nakedSubsets(NakedQuad, 4)},
	{ID: HiddenQuad, Family: HiddenSubsetFamily, Level: Basic, find: hiddenSubsets(HiddenQuad, 4)},
	{ID: XWing, Family: FishFamily, Level: Advanced, find: basicFish(XWing, 2)},
	{ID: Skyscraper, Family: ChainFamily, Level: Advanced, find: skyscrapers()},
	{ID: TwoStringKite, Family: ChainFamily, Level: Advanced, find: kites()},
	{ID: TurbotFish, Family: ChainFamily, Level: Advanced, find: turbotFish()},
	{ID: XYWing, Family: WingFamily, Level: Advanced, find: wings(XYWing, 2)},
	{ID: Swordfish, Family: FishFamily, Level: Advanced, find: basicFish(Swordfish, 3)},
	{ID: XYZWing, Family: WingFamily, Level: Advanced, find: wings(XYZWing, 3)},
	{ID: RemotePair, Family: RemotePairFamily, Level: Advanced, find: simplestFirst(remotePairs)},
	{ID: WWing, Family: ChainFamily, Level: Advanced, find: simplestFirst(wWings)},
	{ID: EmptyRectangle, Family: ChainFamily, Level: Advanced, find: emptyRectangles()},
	{ID: UniqueRectangle, Family: RectangleFamily, Level: Advanced, NeedsUnique: true, find: simplestFirst(uniqueRectangles)},
	{ID: BUG, Family: GraveFamily, Level: Advanced, NeedsUnique: true, find: simplestFirst(bugs)},
	{ID: HiddenRectangle, Family: RectangleFamily, Level: Advanced, NeedsUnique: true, find: simplestFirst(hiddenRectangles)},
	{ID: AvoidableRectangle, Family: RectangleFamily, Level: Advanced, NeedsUnique: true, find: simplestFirst(avoidableRectangles)},
	{ID: FinnedXWing, Family: FishFamily, Level: Advanced, find: finnedFish(FinnedXWing, 2)},
	{ID: SimpleColouring, Family: ColouringFamily, Level: Advanced, find: simplestFirst(simpleColouring)},
	{ID: Jellyfish, Family: FishFamily, Level: Advanced, find: basicFish(Jellyfish, 4)},
	{ID: FinnedSwordfish, Family: FishFamily, Level: Advanced, find: finnedFish(FinnedSwordfish, 3)},
	{ID: MultiColouring, Family: ColouringFamily, Level: Advanced, find: multiColouring()},
	{ID: XChain, Family: ChainFamily, Level: Advanced, find: xChains.find},
	{ID: XYChain, Family: ChainFamily, Level: Advanced, find: xyChains.find},
	{ID: FinnedJellyfish, Family: FishFamily, Level: Advanced, find: finnedFish(FinnedJellyfish, 4)},
	{ID: SueDeCoq, Family: SueDeCoqFamily, Level: Advanced, find: simplestFirst(sueDeCoq)},
	{ID: WXYZWing, Family: BentSetFamily, Level: Advanced, find: simplestFirst(wxyzWings)},
	{ID: Medusa, Family: MedusaFamily, Level: Advanced, find: simplestFirst(medusas)},
	{ID: AIC, Family: ChainFamily, Level: Advanced, find: plainChains.find},
	{ID: ALSXZ, Family: ChainFamily, Level: Advanced, find: setFinder((*setSearch).xz, (*setSearch).xzStep)},
	{ID: ALSXYWing, Family: ChainFamily, Level: Advanced, find: setFinder((*setSearch).xyWing, (*setSearch).xyWingStep)},
	{ID: ALSChain, Family: ChainFamily, Level: Advanced, find: setChains.find},
	{ID: GroupedAIC, Family: ChainFamily, Level: Advanced, find: groupedChains.find},
	{ID: DeathBlossom, Family: BlossomFamily, Level: Advanced, find: deathBlossoms},
	{ID: FrankenFish, Family: ComplexFishFamily, Level: All, find: complexFish(FrankenFish, 4)},
	{ID: MutantFish, Family: ComplexFishFamily, Level: All, find: complexFish(MutantFish, 4), thorough: complexFish(MutantFish, 6)},
	{ID: Tridagon, Family: TridagonFamily, Level: All, find: tridagons},
	{ID: MSLS, Family: SectorFamily, Level: All, find: sectorSets},
	{ID: Exocet, Family: ExocetFamily, Level: All, find: simplestFirst(exocets)},
	{ID: Nishio, Family: ForcingFamily, Level: All, find: forcingChains(chain.Nishio)},
	{ID: Template, Family: TemplateFamily, Level: All, find: quick(templates), thorough: quick(crossedTemplates)},
	{ID: CellForcingChain, Family: ForcingFamily, Level: All, find: forcingChains(chain.StaticCells)},
	{ID: HouseForcingChain, Family: ForcingFamily, Level: All, find: forcingChains(chain.StaticHouses)},
	{ID: TridagonForcingChain, Family: TridagonFamily, Level: All, find: tridagonChains},
	{ID: DynamicForcingChain, Family: ForcingFamily, Level: All, find: forcingChains(chain.Dynamic, chain.Plus)},
	{ID: NestedForcingChain, Family: ForcingFamily, Level: All, find: forcingChains(chain.NestedChains, chain.NestedStatic, chain.NestedDynamic, chain.NestedTwice)},
}

// Ladder returns the techniques up to a level, the easiest first.
func Ladder(upTo Level) []Technique {
	return slices.DeleteFunc(slices.Clone(ladder), func(t Technique) bool { return t.Level > upTo })
}

// Lookup returns the technique with an id.
func Lookup(id ID) (Technique, bool) {
	i := slices.IndexFunc(ladder, func(t Technique) bool { return t.ID == id })
	if i < 0 {
		return Technique{}, false
	}
	return ladder[i], true
}

// Find yields every instance of the technique that changes the board, the simplest first. It
// stops early if the budget runs out. The board must not change while it yields.
func (t Technique) Find(b *grid.Board, budget *Budget) iter.Seq[Step] { return t.find(b, budget) }

// Thorough returns the technique for someone who asks for it by name. It may find larger instances.
func (t Technique) Thorough() Technique {
	if t.thorough != nil {
		t.find = t.thorough
	}
	return t
}

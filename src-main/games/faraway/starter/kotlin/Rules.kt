// Which moves are legal, and what a move does. A view is never changed: `apply` returns a new one.

const val ROUNDS = 8
private const val HAND_SIZE = 3

val View.mover get() = players[checkNotNull(toMove) { "The game is over." }]

private fun oneOrNone(cards: List<Int>): List<Int?> = if (cards.isEmpty()) listOf(null) else cards

fun legal(view: View): List<Move> = when (view.phase) {
    Phase.KEEP -> view.mover.hand.subsets(HAND_SIZE).map(::Keep)
    Phase.EXPLORE -> view.mover.hand.map(::Explore)
    Phase.COLLECT -> oneOrNone(view.offer).flatMap { kept -> oneOrNone(view.centre).map { Collect(kept, it) } }
    Phase.OVER -> emptyList()
}

/** The view after a move, which is trusted to be legal. Where that hangs on a secret, [guess] must come first. */
fun apply(view: View, move: Move): View {
    check("closed" !in view.variants) { "The hands and decks are hidden. Call guess first." }
    val moved = when (move) {
        is Keep -> keep(view, move)
        is Explore -> view.withMover(view.mover.copy(hasChosen = true, chosen = move.card))
        is Collect -> collect(view, move)
    }
    val next = view.order.getOrNull(view.turnsTaken + 1)
    val after = if (next == null) endPhase(moved) else moved.copy(toMove = next)
    return after.copy(offer = offerIn(after))
}

/** A region that is higher than the one before draws one sanctuary, and one more for each clue. */
fun offerIn(view: View): List<Int> {
    if (view.toMove == null || view.phase != Phase.COLLECT || view.round == 1) return emptyList()
    val (previous, newest) = view.mover.regions.takeLast(2)
    if (height(newest) < height(previous)) return emptyList()
    val clues = symbolsOn(view.mover.regions + view.mover.sanctuaries).count { it == "clue" }
    return (view.ownDecks?.get(view.toMove) ?: view.sanctuaryDeck).take(1 + clues)
}

private val View.turnsTaken get() = order.indexOfFirst { it == toMove }

private fun View.withMover(changed: Player) =
    copy(players = players.mapIndexed { seat, player -> if (seat == toMove) changed else player })

private fun keep(view: View, move: Keep): View {
    val (kept, returned) = view.mover.hand.partition { it in move.cards }
    val overtaken = if (view.dialect.returnsFirst == view.toMove) view.turnsTaken * returned.size else 0
    val deck = view.regionDeck.dropLast(overtaken) + returned + view.regionDeck.takeLast(overtaken)
    return view.withMover(view.mover.copy(hand = kept)).copy(regionDeck = deck)
}

private fun collect(view: View, move: Collect): View {
    // The cards drawn go under the deck, but for the one that is kept.
    fun List<Int>.afterDraw(count: Int) = (drop(count) + take(count)).filter { it != move.sanctuary }
    val drawn = view.offer.size
    val player = view.mover.copy(
        hand = view.mover.hand + listOfNotNull(move.region),
        sanctuaries = view.mover.sanctuaries + listOfNotNull(move.sanctuary)
    )
    return view.withMover(player).copy(
        centre = view.centre.filter { it != move.region },
        sanctuaryDeck = view.sanctuaryDeck.afterDraw(drawn),
        // In a seat's own deck, what the others draw and do not keep stays where it is.
        ownDecks = view.ownDecks?.mapIndexed { seat, deck -> deck?.afterDraw(if (seat == view.toMove) drawn else 0) }
    )
}

private fun endPhase(view: View): View = when {
    view.phase == Phase.KEEP -> beginRound(if (view.willReshuffle) reshuffle(view) else view, 1)
    view.phase == Phase.EXPLORE -> reveal(view)
    view.round < ROUNDS -> beginRound(view, view.round + 1)
    else -> view.copy(phase = Phase.OVER, toMove = null)
}

private fun reshuffle(view: View): View {
    val order = checkNotNull(view.reshuffle) { "The deck's new order is hidden. Call guess first." }
    return view.copy(regionDeck = order.filter { it in view.regionDeck }, willReshuffle = false, reshuffle = null)
}

private fun reveal(view: View): View {
    val players = view.players.map {
        val card = checkNotNull(it.chosen) { "A face-down card is hidden. Call guess first." }
        Player(it.hand - card, it.regions + card, it.sanctuaries)
    }
    val order = view.order.sortedBy { height(players[it].regions.last()) }
    return view.copy(phase = Phase.COLLECT, players = players, order = order, toMove = order.first())
}

private fun beginRound(view: View, round: Int): View {
    val size = if (round < ROUNDS) view.players.size + 1 else 0
    // Even a program that refills from the bottom lays its first centre from the top.
    val isFromBottom = round > 1 && view.dialect.refill == "bottom"
    return view.copy(
        round = round,
        phase = Phase.EXPLORE,
        toMove = view.order.first(),
        centre = (if (isFromBottom) view.regionDeck.asReversed() else view.regionDeck).take(size),
        regionDeck = if (isFromBottom) view.regionDeck.dropLast(size) else view.regionDeck.drop(size)
    )
}

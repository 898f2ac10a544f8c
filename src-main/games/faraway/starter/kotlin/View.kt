// The view and the moves, and how they are read from what Spieltisch sends.

/** With `closed`, each card of the decks and of the other hands is this, until [guess] fills it in. */
const val HIDDEN = -1

enum class Phase { KEEP, EXPLORE, COLLECT, OVER }

/** How another program in a network game departs from the rules. The defaults are the rules. */
data class Dialect(
    /** The end of the deck from which the centres of rounds 2 to 7 come: `top` or `bottom`. */
    val refill: String = "top",
    /** `drawn`, or `any` if that program may keep any sanctuary of the deck. */
    val sanctuaries: String = "drawn",
    /** The seats that draw their sanctuaries from [View.ownDecks]. */
    val uncycled: List<Int> = emptyList(),
    /** The seat whose returned starting cards go under the deck before all others. */
    val returnsFirst: Int? = null
)

data class Player(
    /** A chosen card stays here until all are revealed. */
    val hand: List<Int>,
    /** In the order laid. */
    val regions: List<Int> = emptyList(),
    val sanctuaries: List<Int> = emptyList(),
    val hasChosen: Boolean = false,
    /** With `closed`: the cards of this hand that everybody saw it take. */
    val taken: List<Int> = emptyList(),
    /** Never sent. [guess] and [apply] note the face-down card here. */
    val chosen: Int? = null
)

data class View(
    val round: Int,
    val phase: Phase,
    val order: List<Int>,
    val toMove: Int?,
    val players: List<Player>,
    val centre: List<Int>,
    /** The sanctuaries that the player to move draws. They are still in their deck. */
    val offer: List<Int>,
    /** Top first. See [Dialect] for the end from which it is dealt. */
    val regionDeck: List<Int>,
    val sanctuaryDeck: List<Int>,
    /** Whether [regionDeck] is shuffled after the last `keep`. */
    val willReshuffle: Boolean,
    /** Any of `below`, `stars` and `closed`. */
    val variants: List<String>,
    val dialect: Dialect,
    /** By seat: the sanctuary deck as an `uncycled` seat has it, or null. */
    val ownDecks: List<List<Int>?>?,
    /** With `closed`: the centre cards that have left the game. */
    val discarded: List<Int>,
    /** Never sent. [guess] notes the deck's coming order here. */
    val reshuffle: List<Int>? = null
)

sealed class Move
data class Keep(val cards: List<Int>) : Move()
data class Explore(val card: Int) : Move()
data class Collect(val sanctuary: Int?, val region: Int?) : Move()

private fun readCards(json: Any?): List<Int> = json?.items().orEmpty().map { it as Int? ?: HIDDEN }

private fun readDialect(json: Any?) = Dialect(
    refill = json["refill"] as String,
    sanctuaries = json["sanctuaries"] as String,
    uncycled = json["uncycled"]?.ints().orEmpty(),
    returnsFirst = json["returnsFirst"] as Int?
)

private fun readPlayer(json: Any?) = Player(
    hand = readCards(json["hand"]),
    regions = readCards(json["regions"]),
    sanctuaries = readCards(json["sanctuaries"]),
    hasChosen = json["hasChosen"] == true,
    taken = readCards(json["taken"])
)

fun readView(json: Any?) = View(
    round = json["round"] as Int,
    phase = Phase.values().first { it.name.equals(json["phase"] as String, ignoreCase = true) },
    order = json["order"].ints(),
    toMove = json["toMove"] as Int?,
    players = json["players"].items().map(::readPlayer),
    centre = readCards(json["centre"]),
    offer = readCards(json["offer"]),
    regionDeck = readCards(json["regionDeck"]),
    sanctuaryDeck = readCards(json["sanctuaryDeck"]),
    willReshuffle = json["willReshuffle"] == true,
    variants = json["variants"]?.strings().orEmpty(),
    dialect = json["dialect"]?.let(::readDialect) ?: Dialect(),
    ownDecks = json["ownDecks"]?.items()?.map { it?.ints() },
    discarded = readCards(json["discarded"])
)

fun readMove(json: Any?): Move = when (json["type"]) {
    "keep" -> Keep(json["cards"].ints())
    "explore" -> Explore(json["card"] as Int)
    else -> Collect(json["sanctuary"] as Int?, json["region"] as Int?)
}

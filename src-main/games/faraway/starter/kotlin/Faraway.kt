// The cards, the view and the scoring of Faraway.
import java.io.File

const val ROUNDS = 8
private val BIOMES = listOf("biome_red", "biome_green", "biome_blue", "biome_yellow")

/** [types] are the symbols for which it gives its fame. With none, it gives it once. */
data class Quest(val fame: Int, val needs: Map<String, Int>, val types: List<String>)

/** [number] is printed on a region, and 0 on a sanctuary. [symbols] are named as in a quest's types. */
data class Card(val id: Int, val number: Int, val symbols: List<String>, val quest: Quest?)

/** A chosen card stays in [hand] until all are revealed. [regions] are in the order laid. */
data class Player(val hand: List<Int>, val regions: List<Int>, val sanctuaries: List<Int>, val hasChosen: Boolean)

data class View(
    val round: Int,
    /** keep, explore or collect. */
    val phase: String,
    val order: List<Int>,
    val players: List<Player>,
    val centre: List<Int>,
    /** The sanctuaries that the player to move draws. */
    val offer: List<Int>,
    /** From the top. */
    val regionDeck: List<Int>,
    val sanctuaryDeck: List<Int>,
    val willReshuffle: Boolean
)

sealed class Move
data class Keep(val cards: List<Int>) : Move()
data class Explore(val card: Int) : Move()
data class Collect(val sanctuary: Int?, val region: Int?) : Move()

val CARDS: List<Card> = run {
    val jar = File(Card::class.java.protectionDomain.codeSource.location.toURI())
    readJson(jar.resolveSibling("cards.json").readText()).items().map(::readCard)
}

fun fameOf(card: Card, seen: List<String>): Int {
    val quest = card.quest ?: return 0
    fun count(symbol: String) = seen.count { it == symbol }
    return quest.fame * when {
        quest.needs.any { (wonder, needed) -> count(wonder) < needed } -> 0
        quest.types.isEmpty() -> 1
        quest.types[0] == "biome_all" -> BIOMES.map(::count).sorted().first()
        else -> quest.types.map(::count).sum()
    }
}

/** A region sees itself, the regions laid after it and the sanctuaries. A sanctuary sees everything. */
fun score(regions: List<Int>, sanctuaries: List<Int>): Int {
    val seen = sanctuaries.flatMap { CARDS[it].symbols }.toMutableList()
    var fame = 0
    for (card in regions.asReversed()) {
        seen += CARDS[card].symbols
        fame += fameOf(CARDS[card], seen)
    }
    return fame + sanctuaries.map { fameOf(CARDS[it], seen) }.sum()
}

private fun readWonders(json: Any?) = (json as Map<*, *>).entries.associate { "wonders_${it.key}" to it.value as Int }

private fun readCard(json: Any?): Card {
    val wonders = readWonders(json["wonders"]).flatMap { (wonder, count) -> List(count) { wonder } }
    val others = listOfNotNull(
        "biome_${json["biome"]}",
        "clue".takeIf { json["clue"] == true },
        "night".takeIf { json["time"]["night"] == true }
    )
    val quest = json["quest"]?.let {
        Quest(it["fame"] as Int, readWonders(it["prerequisites"]), it["types"].items().map { type -> type as String })
    }
    return Card(json["id"] as Int, json["time"]["duration"] as Int, wonders + others, quest)
}

fun readView(json: Any?) = View(
    round = json["round"] as Int,
    phase = json["phase"] as String,
    order = json["order"].ints(),
    players = json["players"].items().map {
        Player(it["hand"].ints(), it["regions"].ints(), it["sanctuaries"].ints(), it["hasChosen"] == true)
    },
    centre = json["centre"].ints(),
    offer = json["offer"].ints(),
    regionDeck = json["regionDeck"].ints(),
    sanctuaryDeck = json["sanctuaryDeck"].ints(),
    willReshuffle = json["willReshuffle"] == true
)

fun readMove(json: Any?): Move = when (json["type"]) {
    "keep" -> Keep(json["cards"].ints())
    "explore" -> Explore(json["card"] as Int)
    else -> Collect(json["sanctuary"] as Int?, json["region"] as Int?)
}

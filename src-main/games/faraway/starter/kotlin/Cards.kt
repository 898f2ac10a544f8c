// What is printed on the cards. Everywhere else a card is its id, which is its place in CARDS.
import java.io.File

val WONDERS = listOf("wonders_mineral", "wonders_animal", "wonders_plant")
val BIOMES = listOf("biome_red", "biome_green", "biome_blue", "biome_yellow")
private val BOXES = mapOf("base" to 0..112, "below" to 113..129, "stars" to 130..144)

data class Quest(
    val fame: Int,
    /** How often each symbol must be in sight. */
    val needs: Map<String, Int>,
    /** The symbols for which it gives its fame. With none, it gives it once. */
    val types: List<String>,
    /** How many sanctuaries its fame costs. Only with `stars`. */
    val sacrifice: Int
)

data class Card(
    val isSanctuary: Boolean,
    /** As printed on a region; 0 on a sanctuary. */
    val number: Int,
    /** Only with `stars`. */
    val isMeteor: Boolean,
    /** Wonders, a biome, `clue` and `night`, each as often as it is printed. */
    val symbols: List<String>,
    val quest: Quest?
)

val CARDS: List<Card> = run {
    val jar = File(Card::class.java.protectionDomain.codeSource.location.toURI())
    readJson(jar.resolveSibling("cards.json").readText()).items().map(::readCard)
}

/** What orders the regions. A meteor is just higher than the region whose number it shares. */
fun height(region: Int): Double = CARDS[region].number + if (CARDS[region].isMeteor) 0.5 else 0.0

fun symbolsOn(cards: List<Int>): List<String> = cards.flatMap { CARDS[it].symbols }

fun cardsInPlay(variants: List<String>): List<Int> =
    BOXES.filterKeys { it == "base" || it in variants }.values.flatten()

/** The file calls a wonder `plant` here and `wonders_plant` in a quest's types. We use the long name. */
private fun readCounts(json: Any?): Map<String, Int> = (json as Map<*, *>).entries
    .associate { (name, count) -> (if ("wonders_$name" in WONDERS) "wonders_$name" else "$name") to count as Int }
    .filterValues { it > 0 }

private fun readQuest(json: Any?) = Quest(
    fame = json["fame"] as Int,
    needs = readCounts(json["prerequisites"]),
    types = json["types"].strings(),
    sacrifice = json["sacrifice"] as Int? ?: 0
)

private fun readCard(json: Any?): Card {
    val counts = readCounts(json["wonders"]) + mapOf(
        "biome_${json["biome"]}" to 1,
        "clue" to (json["clues"] as Int? ?: if (json["clue"] == true) 1 else 0),
        "night" to if (json["time"]["night"] == true) 1 else 0
    )
    return Card(
        isSanctuary = json["sanctuary"] == true,
        number = json["time"]["duration"] as Int,
        isMeteor = json["meteor"] == true,
        symbols = counts.flatMap { (symbol, count) -> List(count) { symbol } },
        quest = json["quest"]?.let(::readQuest)
    )
}

// The fame of a row, and who wins.

data class GameResult(val winner: Int, val scores: List<Int>)

fun fameOf(card: Int, seen: List<String>): Int {
    val quest = CARDS[card].quest ?: return 0
    fun count(symbol: String) = seen.count { it == symbol }
    return quest.fame * when {
        quest.needs.any { (symbol, needed) -> count(symbol) < needed } -> 0
        quest.types.isEmpty() -> 1
        quest.types[0] == "biome_all" -> BIOMES.map(::count).lowest()
        quest.types[0] == "wonders_all" -> WONDERS.map(::count).lowest()
        else -> quest.types.map(::count).sum()
    }
}

/** A region sees itself, the regions laid after it and the sanctuaries. A sanctuary sees everything. */
fun score(regions: List<Int>, sanctuaries: List<Int>): Int {
    // A meteor is in sight from the start, and so is each region whose number ends in the same digit.
    val digits = regions.filter { CARDS[it].isMeteor }.map { CARDS[it].number % 10 }

    /** The fame of the first [left] regions, and of the sanctuaries still held. */
    fun wayBack(left: Int, held: List<Int>): Int {
        val faceUp = regions.filterIndexed { i, card -> i >= left - 1 || CARDS[card].number % 10 in digits }
        val seen = symbolsOn(faceUp + held)
        if (left == 0) return held.map { fameOf(it, seen) }.sum()
        val fame = fameOf(regions[left - 1], seen)
        val price = CARDS[regions[left - 1]].quest?.sacrifice ?: 0
        if (price == 0) return fame + wayBack(left - 1, held)
        // The player pays with the sanctuaries that are missed least, or declines.
        val paid = held.subsets(price).map { given -> fame + wayBack(left - 1, held - given) }
        return (paid + wayBack(left - 1, held)).highest()
    }

    return wayBack(regions.size, sanctuaries)
}

/** Null until the game is over. The most fame wins, and a tie goes to the lowest region. */
fun result(view: View): GameResult? {
    if (view.phase != Phase.OVER) return null
    val scores = view.players.map { score(it.regions, it.sanctuaries) }
    val lowest = view.players.map { it.regions.map(::height).lowest() }
    val ranking = scores.indices.sortedWith(compareBy({ -scores[it] }, { lowest[it] }))
    return GameResult(ranking.first(), scores)
}

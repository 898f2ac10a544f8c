// Answers each line of input with what the Kotlin template's rules make of it.
import kotlin.random.Random

private fun jsonOf(move: Move) = when (move) {
    is Keep -> mapOf("type" to "keep", "cards" to move.cards)
    is Explore -> mapOf("type" to "explore", "card" to move.card)
    is Collect -> mapOf("type" to "collect", "sanctuary" to move.sanctuary, "region" to move.region)
}

private fun jsonOf(player: Player) = with(player) {
    mapOf(
        "hand" to hand, "regions" to regions, "sanctuaries" to sanctuaries, "hasChosen" to hasChosen,
        "taken" to taken, "chosen" to chosen
    )
}

private fun jsonOf(dialect: Dialect) = with(dialect) {
    mapOf("refill" to refill, "sanctuaries" to sanctuaries, "uncycled" to uncycled, "returnsFirst" to returnsFirst)
}

private fun jsonOf(view: View) = with(view) {
    mapOf(
        "round" to round, "phase" to phase.name.map(Character::toLowerCase).joinToString(""), "order" to order,
        "toMove" to toMove, "players" to players.map { jsonOf(it) }, "centre" to centre, "offer" to offer,
        "regionDeck" to regionDeck, "sanctuaryDeck" to sanctuaryDeck, "willReshuffle" to willReshuffle,
        "variants" to variants, "dialect" to dialect.takeIf { it != Dialect() }?.let { jsonOf(it) },
        "ownDecks" to ownDecks, "discarded" to discarded, "reshuffle" to reshuffle
    )
}

/** No bot is sent the secrets, so the template does not read them. */
private fun readWithSecrets(json: Any?): View {
    val view = readView(json)
    val players = view.players.zip(json["players"].items()) { it, sent -> it.copy(chosen = sent["chosen"] as Int?) }
    return view.copy(players = players, reshuffle = json["reshuffle"]?.ints())
}

private fun replyTo(question: Any?): Any? {
    val view = readWithSecrets(question["view"])
    question["seed"]?.let { return jsonOf(guess(view, Random(it as Int))) }
    return mapOf(
        "legal" to legal(view).map { jsonOf(it) },
        "after" to question["move"]?.let { jsonOf(apply(view, readMove(it))) },
        "result" to result(view)?.let { mapOf("winner" to it.winner, "scores" to it.scores) }
    )
}

// With two `main`s, kotlinc gives the jar none. The spare parameter hides this one, and saves a second build.
object Probe {
    @JvmStatic
    @JvmOverloads
    fun main(args: Array<String>, spare: Int = 0) = generateSequence(::readLine).forEach {
        println(writeJson(try { replyTo(readJson(it)) } catch (error: IllegalStateException) { error.message }))
    }
}

import kotlin.random.Random

const val SAMPLES = 50

fun Player.after(move: Move) = when (move) {
    is Keep -> copy(hand = move.cards)
    is Explore -> copy(regions = regions + move.card, hand = hand - move.card)
    is Collect -> copy(sanctuaries = sanctuaries + listOfNotNull(move.sanctuary), hand = hand + listOfNotNull(move.region))
}

fun worth(view: View, seat: Int, move: Move): Double {
    val me = view.players[seat].after(move)
    val missing = ROUNDS - me.regions.size
    val dice = Random(view.round) // The same for every move, so that luck favours none.
    return List(SAMPLES) {
        val cards = me.hand + view.regionDeck.shuffled(dice).take(maxOf(missing - 1, 0))
        score(me.regions + cards.shuffled(dice).take(missing), me.sanctuaries)
    }.average()
}

fun choose(view: View, seat: Int, legal: List<Move>): Move =
    legal.map { it to worth(view, seat, it) }.sortedByDescending { it.second }.first().first

fun answer(turn: Any?): String {
    val legal = turn["legal"].items()
    val isKnown = turn["game"] == "faraway" && !(turn["view"] as Map<*, *>).containsKey("variants")
    val move = if (!isKnown) legal.random() else {
        val moves = legal.map(::readMove)
        legal[moves.indexOf(choose(readView(turn["view"]), turn["seat"] as Int, moves))]
    }
    return writeJson(mapOf("type" to "move", "id" to turn["id"], "move" to move))
}

/** Has the JVM load and compile the code, while no turn's time is running. */
fun rehearse() {
    val player = """{"hand":[0,20,40],"regions":[],"sanctuaries":[]}"""
    val view = """{"round":1,"phase":"explore","order":[0,1],"players":[$player,$player],"centre":[],"offer":[],
        "regionDeck":${(41..67).toList()},"sanctuaryDeck":[]}"""
    val turn = """{"id":0,"game":"faraway","seat":0,"view":$view,"legal":[{"type":"explore","card":0}]}"""
    repeat(5) { answer(readJson(turn)) }
}

fun main() {
    rehearse()
    for (line in generateSequence(::readLine)) {
        val message = readJson(line)
        when (message["type"]) {
            "hello" -> println(writeJson(mapOf("type" to "ready", "protocol" to 1, "name" to "My Kotlin bot")))
            "turn" -> println(answer(message))
        }
    }
}

// The protocol. The main thread thinks, and another reads the input, so that a `stop` is heard meanwhile.
import java.util.concurrent.LinkedBlockingQueue
import kotlin.concurrent.thread
import kotlin.random.Random

/** For each turn, unless the time ends first. */
private const val GUESSES = 500

/** The rest is for the last play-out and the answer's way back. */
private const val BUDGET_SHARE = 0.8

private class Message(line: String) {
    private val arrived = System.nanoTime()
    val json = readJson(line)

    @Volatile
    var isStopped = false

    fun ageMs() = (System.nanoTime() - arrived) / 1e6
}

private val END = Message("{}")

private fun listen(inbox: LinkedBlockingQueue<Message>) {
    var turn: Message? = null
    try {
        for (message in generateSequence(::readLine).map(::Message)) {
            if (message.json["type"] == "turn") turn = message
            if (message.json["type"] == "stop" && message.json["id"] == turn?.json?.get("id")) turn?.isStopped = true
            inbox.put(message)
        }
    } finally {
        turn?.isStopped = true
        inbox.put(END)
    }
}

private fun answer(turn: Message, guesses: Int, dice: Random): String {
    val json = turn.json
    val legal = json["legal"].items()
    val move = if (json["game"] != "faraway") legal.random(dice) else {
        val moves = legal.map(::readMove)
        val limitMs = BUDGET_SHARE * (json["budgetMs"] as Number).toDouble()
        val mustStop = { turn.isStopped || turn.ageMs() > limitMs }
        legal[moves.indexOf(choose(readView(json["view"]), json["seat"] as Int, moves, guesses, dice, mustStop))]
    }
    return writeJson(mapOf("type" to "move", "id" to json["id"], "move" to move))
}

/** Has the JVM load and compile the code, while no turn's time is running. */
private fun rehearse() {
    val players = listOf("[0,20,40]", "[1,21,41]").map { """{"hand":$it,"regions":[],"sanctuaries":[]}""" }
    val view = """{"round":1,"phase":"explore","order":[0,1],"toMove":0,"players":$players,"centre":[2,22,42],
        "offer":[],"regionDeck":${(43..67).toList()},"sanctuaryDeck":${(68..112).toList()}}"""
    val legal = listOf(0, 20, 40).map { """{"type":"explore","card":$it}""" }
    val turn = """{"id":0,"game":"faraway","seat":0,"budgetMs":1000,"view":$view,"legal":$legal}"""
    answer(Message(turn), GUESSES, Random(0))
}

fun main(args: Array<String>) {
    val guesses = args.firstOrNull()?.toInt() ?: GUESSES
    rehearse()
    val inbox = LinkedBlockingQueue<Message>()
    thread(isDaemon = true) { listen(inbox) }
    var dice: Random = Random.Default
    for (message in generateSequence { inbox.take() }.takeWhile { it != END }) {
        when (message.json["type"]) {
            "hello" -> {
                (message.json["seed"] as Number?)?.let { dice = Random(it.toLong()) }
                println(writeJson(mapOf("type" to "ready", "protocol" to 1, "name" to "My Kotlin bot")))
            }
            "turn" -> println(answer(message, guesses, dice))
        }
    }
}
